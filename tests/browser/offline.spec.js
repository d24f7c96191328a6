import { join } from "node:path";
import { chromium } from "@playwright/test";
import { App, expect, test } from "../support/app.js";
import { DIST, NEXT_VERSION, ROOT, serve } from "../support/server.js";
import { unpack } from "../support/zip.js";

test.use({ hasServiceWorker: true, reducedMotion: "reduce" });

const UPDATE = /^A new version is ready/;

/** A browser with a profile on disk, which can be closed and started again. */
async function launch(url) {
  const context = await chromium.launchPersistentContext(
    test.info().outputPath("profile"),
    test.info().project.use.launchOptions,
  );
  return { context, app: new App(await context.newPage(), url) };
}

async function expectVersion(app, version) {
  await app.menu("About");
  await expect(app.page.getByText(/^Version/)).toContainText(version === "next" ? / next\. Free/ : /\d\. Free/);
  await app.closePages();
}

const cacheNames = (app) => app.page.evaluate(() => caches.keys());

/** Looks for a new version, and gives the state in which its worker ends up. */
const tryUpdate = (app) =>
  app.page.evaluate(async () => {
    const registration = await navigator.serviceWorker.ready;
    const worker = (await registration.update()).installing ?? registration.waiting;
    if (worker?.state === "installing") await new Promise((changed) => worker.addEventListener("statechange", changed));
    return worker?.state;
  });

test("Chromium finds no reason not to install it", async ({ site }) => {
  const { context, app } = await launch(site.url);
  await app.install();
  const devtools = await context.newCDPSession(app.page);
  expect((await devtools.send("Page.getInstallabilityErrors")).installabilityErrors).toEqual([]);
  const { errors, data } = await devtools.send("Page.getAppManifest");
  expect(errors).toEqual([]);
  const icons = [
    ...JSON.parse(data).icons,
    { src: await app.page.locator("[rel=apple-touch-icon]").getAttribute("href"), sizes: "180x180" },
  ];
  expect(icons).toContainEqual(expect.objectContaining({ purpose: "maskable" }));
  for (const { src, sizes } of icons) {
    const png = await (await context.request.get(site.url + src)).body();
    expect(`${png.readUInt32BE(16)}x${png.readUInt32BE(20)}`).toBe(sizes);
  }
  await context.close();
});

test("the install button shows once the browser offers, and an iPhone gets a how-to", async ({ app, page }) => {
  await app.open();
  await app.menu();
  await expect(page.getByText(/Install the app|Add to Home Screen/)).toHaveCount(0);
  await page.evaluate(() => {
    const prompt = async () => Object.assign(window, { prompted: true });
    dispatchEvent(Object.assign(new Event("beforeinstallprompt"), { prompt }));
  });
  await app.tap("Install the app");
  expect(await page.evaluate(() => window.prompted)).toBe(true);

  await page.addInitScript(() => Object.assign(navigator, { standalone: false }));
  await page.reload();
  await expect(page.getByText(/Add to Home Screen/)).toBeVisible();
});

for (const prefix of ["/", "/games/dice/"]) {
  test(`after one visit to ${prefix}, a cold start has every game and screen with the server gone`, async () => {
    const site = await serve({ prefix });
    const first = await launch(site.url);
    await first.app.install();
    await first.context.close();
    site.close();

    const { context, app } = await launch(`${site.url}?from=home-screen`);
    await app.open();
    for (const game of ["Boxed game", "Melee", "Morale", "Design-diary"]) {
      await app.chooseGame(game);
      await app.roll();
      await expect(app.verdict).toHaveText(/win|runs|stand|tie/);
    }
    await app.tap("Share");
    const link = await app.field("Link").inputValue();
    await app.page.goto("about:blank");
    await app.page.goto(link);
    await expect(app.page.getByText(/^A link shows a roll/)).toBeVisible();
    await app.closePages();
    await app.menu("History", "Luck");
    await expect(app.page.getByText("won", { exact: false }).first()).toBeVisible();
    await app.closePages();
    await app.menu("Français");
    await app.page.getByRole("link", { name: "Atelier" }).tap();
    await app.page.getByRole("link", { name: "Test historique" }).tap();
    await expect(app.page.getByText("15 sur 26")).toBeVisible();
    await context.close();
  });
}

test("a new version waits, is offered between battles, and takes only its own caches", async ({ app, page, site }) => {
  await app.fixSeeds(5);
  await app.install();
  const others = ["someone-else", `flag-and-splatter ${new URL("/other/", site.url)} app/0/`];
  await page.evaluate((names) => Promise.all(names.map((name) => caches.open(name))), others);
  const [old] = await cacheNames(app);
  await app.beginBoxedBattle();

  site.folder = NEXT_VERSION;
  expect(await tryUpdate(app)).toBe("installed");
  await page.reload();
  await app.settled();
  await page.goBack();
  await expect(app.button("Resume battle")).toBeVisible();
  await expect(app.button(UPDATE)).toBeHidden();
  await expectVersion(app, "first");

  await app.tap("Resume battle");
  await app.settled();
  await app.tap(/^Auto-play/);
  await app.settled();
  await app.tap("New battle");
  await Promise.all([page.waitForEvent("load"), app.tap(UPDATE)]);
  await expectVersion(app, "next");
  expect(await app.battles()).toHaveLength(1);
  await expect.poll(() => cacheNames(app)).toEqual([...others, expect.not.stringContaining(old)]);
});

test("the first release, installed and in the middle of a battle, updates and finishes that battle", async () => {
  const folder = unpack(join(ROOT, "tests/fixtures/app-1.zip"), test.info().outputPath("release"));
  const site = await serve({ folder });
  const { context: oldContext, app: old } = await launch(site.url);
  await old.fixSeeds(5);
  await old.install();
  const [oldCache] = await cacheNames(old);
  await old.page.getByRole("heading", { level: 1 }).getByRole("button").tap();
  await old.tap(/^Boxed game/);
  await old.field("Attacker: Metropolitan").fill("6");
  await old.page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
  await old.roll();
  await expect(old.verdict).toHaveText("Attacker’s choice");
  const begun = await old.lastRecord();
  site.folder = DIST;
  expect(await tryUpdate(old)).toBe("installed");
  await oldContext.close();
  site.close();

  const { context, app } = await launch(site.url);
  await app.open();
  await expect(app.verdict).toHaveText("British to choose");
  await app.settled();
  await app.tap(/^Auto-play/);
  await app.settled();
  await expect(app.verdict).toHaveText(/^(British|French) (win|hold)/);
  const [battle, ...others] = await app.battles();
  expect(others).toEqual([]);
  expect(battle.record.battle).toEqual(begun.battle);
  expect(begun.throws.attacker.metropolitan).toHaveLength(6);
  expect(battle.record.throws).toMatchObject(begun.throws);
  await expect.poll(() => cacheNames(app)).toEqual([expect.not.stringContaining(oldCache)]);
  await context.close();
});

test("a tab that is still on the old version keeps all of its parts", async ({ app, site, context }) => {
  await app.install();
  const older = new App(await context.newPage(), site.url);
  await older.open();
  site.folder = NEXT_VERSION;
  await tryUpdate(app);
  await Promise.all([app.page.waitForEvent("load"), app.tap(UPDATE)]);
  await expectVersion(app, "next");
  await expectVersion(older, "first");
  await expect(older.button(UPDATE)).toBeVisible();
});

for (const [fault, alter] of Object.entries({
  "a file is missing": (file, reply) => file.endsWith("fr_roller.wasm") && Object.assign(reply, { status: 404 }),
  "a file is cut short": (file, reply) =>
    file.endsWith("app_bg.wasm") && Object.assign(reply, { body: reply.body.subarray(0, 9999) }),
  "the page is of another version": (file, reply) =>
    file === "index.html" && Object.assign(reply, { body: "<p>Log in</p>" }),
})) {
  test(`an update in which ${fault} leaves the old version working`, async ({ app, page, site, complaints }) => {
    await app.install();
    const before = await cacheNames(app);
    Object.assign(site, { folder: NEXT_VERSION, alter });
    expect(await tryUpdate(app)).toBe("redundant");
    expect(await cacheNames(app)).toEqual(before);
    site.close();
    await page.reload();
    await app.roll();
    await expectVersion(app, "first");
    expect(complaints.splice(0).filter((line) => !/fetch|integrity/i.test(line))).toEqual([]);
  });
}

test("a cache that something else has cleared is filled again", async ({ app, page }) => {
  await app.install();
  const names = await cacheNames(app);
  await page.evaluate(([name]) => caches.delete(name), names);
  await page.reload();
  await expect.poll(() => cacheNames(app), { timeout: 20_000 }).toEqual(names);
});
