// A publisher's own app: made in the workshop, or described by hand in site.json.
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App, expect, spaceClicks, test } from "../support/app.js";
import { DIST, serve } from "../support/server.js";
import { openWorkshop } from "../support/workshop.js";
import { unpack } from "../support/zip.js";

test.use({ reducedMotion: "reduce" });

const NAME = `Ace's "<b>Dice</b>" & Co`;
const UPDATE = /^A new version is ready/;
const COINS = {
  format: 1,
  id: "coins",
  name: "Coins",
  sides: 1,
  dice: [
    {
      id: "coin",
      faces: [
        { id: "head", symbols: ["hit"] },
        { id: "tail", symbols: [] },
      ],
    },
  ],
  pieces: [{ id: "man", die: "coin" }],
  tallies: ["hits"],
  rules: [{ symbol: "hit", add: { hits: 1 } }],
  start: { attacker: { pieces: { man: 3 } } },
};

/** Has the server answer with these files in place of its own. */
function put(site, files) {
  site.alter = (file, reply) => {
    if (!(file in files)) return;
    Object.assign(reply, {
      status: 200,
      body: typeof files[file] === "string" ? files[file] : JSON.stringify(files[file]),
    });
  };
}

test("a game from the workshop becomes an app that installs, rolls offline and updates", async ({ app, page }) => {
  test.slow();
  await openWorkshop(app);
  await app.tap("Dice with symbols");
  await app.field("Name of the game").fill("Skirmish");
  await app.tap("Details");
  await app.switch("Give the two sides names and colours").tap();
  await app.field("Attacker: Name").fill("Raiders");
  await app.field("Defender: Name").fill("Monks");
  await app.tap("Publish as an app");
  await expect(app.field("Name of the app")).toHaveValue("Skirmish");
  await app.field("Name of the app").fill(NAME);
  await app.field("The public address that it will have").fill("ace.example/dice");
  await page.getByLabel("Choose an image for the icons").setInputFiles(join(DIST, "icons/192.png"));
  await expect(app.button("Remove the image")).toBeVisible();
  await page.getByLabel("Main button").fill("#ffeedd");
  await expect(page.getByText(/^The main button is hard to see/)).toBeVisible();
  await page.getByLabel("Main button").fill("#14532d");
  await expect(page.getByText(/^The main button stands out/)).toBeVisible();
  await app.expectAccessible();
  const folder = unpack(await app.download("Download the app"), test.info().outputPath("app"));

  const host = await serve({ folder, prefix: "/ace/dice/" });
  const { launchOptions } = test.info().project.use;
  const options = { ...launchOptions, hasTouch: true, reducedMotion: "reduce" };
  const context = await chromium.launchPersistentContext(test.info().outputPath("profile"), options);
  await context.addInitScript(spaceClicks);
  const theirs = new App(await context.newPage(), host.url);
  await theirs.install();
  await expect(theirs.page).toHaveTitle(NAME);
  await expect(theirs.page.locator("body")).toContainText(/Skirmish.*Raiders.*Monks/s);
  await expect(theirs.page.locator("body")).not.toContainText(/Splatter|Bayonets|boxed/i);
  await expect(theirs.main).toHaveCSS("background-color", "rgb(20, 83, 45)");
  const tag = (name) => theirs.page.locator(`meta[property="og:${name}"]`);
  await expect(tag("title")).toHaveAttribute("content", NAME);
  await expect(tag("image")).toHaveAttribute("content", "https://ace.example/dice/icons/512.png");

  const devtools = await context.newCDPSession(theirs.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  expect(JSON.parse((await devtools.send("Page.getAppManifest")).data).name).toBe(NAME);

  // With the server gone.
  host.alter = (_file, _reply, request) => request.socket.destroy();
  await theirs.open();
  await theirs.roll();
  await expect(theirs.verdict).toHaveText(/^(Raiders|Monks) (win|hold)/);
  await theirs.page.getByRole("heading", { level: 1 }).getByRole("button").tap();
  await expect(theirs.page.locator(".game-name")).toHaveText([/^Skirmish/]);
  await theirs.closePages();
  await theirs.menu("About");
  await expect(theirs.page.getByText(`${NAME} is made with Flag & Splatter.`)).toBeVisible();
  await expect(theirs.page.getByText(/Marc Rodrigue/).first()).toBeVisible();
  await expect(theirs.page.getByText(/MIT/)).toBeVisible();
  await theirs.closePages();

  host.alter = () => {};
  const path = join(folder, JSON.parse(readFileSync(join(folder, "site.json"), "utf8")).games[0]);
  const game = readFileSync(path, "utf8");
  writeFileSync(path, game.slice(0, 100));
  await theirs.open();
  await expect(theirs.page.getByText(/cannot be used.*games\/skirmish\..*json/).first()).toBeVisible();
  writeFileSync(path, game.replace('"Skirmish"', '"Ambush"'));
  await theirs.open();
  await theirs.tap("New battle");
  await Promise.all([theirs.page.waitForEvent("load"), theirs.tap(UPDATE)]);
  await expect(theirs.page.getByRole("heading", { level: 1 })).toContainText("Ambush");
  await theirs.roll();
  await theirs.menu("History");
  await expect(theirs.page.locator(".battle-line")).toHaveText([
    /(Raiders|Monks).*Ambush/,
    /(Raiders|Monks).*Skirmish/,
  ]);
  await context.close();
  host.close();
});

test("apps under one origin keep their own battles, and one with no id keeps the first database", async ({
  app,
  page,
  site,
}) => {
  await app.open();
  await app.roll();
  for (const id of ["north", "south"]) {
    put(site, { "site.json": { format: 1, id } });
    await app.open();
    await expect(app.button(/^Last roll/)).toBeHidden();
    await app.roll();
  }
  expect(await app.battles()).toHaveLength(1);
  const names = await page.evaluate(async () => (await indexedDB.databases()).map(({ name }) => name).sort());
  expect(names).toEqual(["flag-and-splatter", "flag-and-splatter/north", "flag-and-splatter/south"]);
});

test("site.json picks the games, the language and the links", async ({ app, page, site }) => {
  const config = { games: ["coins.json", "risk"], languages: ["fr"], home: "https://ace.example", workshop: false };
  put(site, { "site.json": { format: 1, name: NAME, ...config }, "coins.json": `\ufeff${JSON.stringify(COINS)}` });
  await app.open();
  await expect(app.main).toHaveText(/^Lancer/);
  await page.getByRole("heading", { level: 1 }).getByRole("button").tap();
  await expect(page.locator(".game-name")).toHaveText([/^Coins/, /^Risk/]);
  await app.tap("Retour");
  await app.menu();
  await expect(page.getByRole("link", { name: /ace\.example/ })).toHaveAttribute("href", "https://ace.example");
  await expect(page.getByRole("link", { name: "Atelier" })).toBeHidden();
  await expect(app.button("English")).toBeHidden();
});

for (const [fault, files, message] of [
  ["is not JSON", { "site.json": "{format: 1" }, /site\.json: .*line 1/],
  ["has a misspelt key", { "site.json": { format: 1, colours: {} } }, /site\.json: .*colours/],
  ["lists an unknown game", { "site.json": { format: 1, games: ["riskk"] } }, /site\.json: .*riskk/],
  ["lists a missing file", { "site.json": { format: 1, games: ["gone.json"] } }, /gone\.json: .*404/],
  [
    "lists a wrong file",
    { "site.json": { format: 1, games: ["a.json"] }, "a.json": { ...COINS, pieces: [{ id: "man", die: "d7" }] } },
    /a\.json: .*pieces\[0\]\.die/,
  ],
]) {
  test(`a site.json that ${fault} gets a message with the file and the cause`, async ({ page, site }) => {
    put(site, files);
    await page.goto(site.url);
    await expect(page.locator("#status")).toHaveText(message);
  });
}

test("the iframe takes games, and opens on the first", async ({ app, page, site }) => {
  put(site, { "coins.json": COINS });
  await page.goto(`${site.url}embed.html?games=coins.json%20risk`);
  await app.roll();
  await page.getByRole("heading", { level: 1 }).getByRole("button", { name: /Coins/ }).tap();
  await expect(page.locator(".game-name")).toHaveText([/^Coins/, /^Risk/]);
  await page.locator(".game-name").last().tap();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Risk");
});
