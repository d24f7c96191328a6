// How the element loads, and how it sits in someone else's page.
import { cpSync, readFileSync, renameSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { App } from "../support/app.js";
import { expect, snippets, test } from "../support/publisher.js";
import { DIST } from "../support/server.js";

test.use({ reducedMotion: "reduce" });

const WITH_FALLBACK = '<splatter-dice><a href="/">Roll the dice</a></splatter-dice>';

test("the loader is at most 3 KB, and fetches nothing until an element nears the viewport", async ({
  app,
  page,
  publisher,
  site,
}) => {
  expect(gzipSync(readFileSync(join(DIST, "splatter-dice.js"))).length).toBeLessThanOrEqual(3000);
  await publisher.show(`${publisher.script}<div style="height:5000px"></div>${WITH_FALLBACK}`, {
    waitUntil: "networkidle",
  });
  expect(site.requests).toEqual(["splatter-dice.js"]);
  await page.evaluate(() => scrollTo(0, 4000));
  await expect(app.main).toBeAttached();
});

test("a cached loader survives a new deploy", async ({ app, page, publisher, site }) => {
  site.alter = (_, reply) => Object.assign(reply.headers, { "Cache-Control": "max-age=3600" });
  await publisher.show(publisher.script + WITH_FALLBACK);
  await expect(app.main).toBeVisible();

  site.folder = test.info().outputPath("deploy");
  cpSync(DIST, site.folder, { recursive: true });
  const current = join(site.folder, "element/current.json");
  renameSync(join(current, "..", JSON.parse(readFileSync(current)).roller, ".."), join(current, "../next"));
  writeFileSync(current, '{"roller": "next/roller.js"}');
  site.requests.length = 0;
  await page.goto("about:blank");
  await publisher.show(publisher.script + WITH_FALLBACK);
  await app.roll();
  expect(site.requests).toContain("element/next/roller_bg.wasm");
  expect(site.requests).not.toContain("splatter-dice.js");
});

test("a wrong MIME type for the wasm does no harm", async ({ app, publisher, site }) => {
  site.alter = (file, reply) =>
    file.endsWith(".wasm") && Object.assign(reply.headers, { "Content-Type": "text/plain" });
  await publisher.show(publisher.script + WITH_FALLBACK);
  await app.roll();
  await expect(app.verdict).toContainText(/wins|holds/);
});

for (const [cause, { attributes = "", alter = () => {}, headers, error }] of Object.entries({
  "the wasm is missing": {
    alter: (file, reply) => file.endsWith(".wasm") && Object.assign(reply, { status: 404 }),
    error: ["not-loaded", ""],
  },
  "the page forbids wasm": { headers: { "Content-Security-Policy": "script-src *" }, error: ["not-loaded", undefined] },
  "the game is unknown": { attributes: 'game="chess"', error: ["unknown-game", "game"] },
  "the battle is not JSON": { attributes: "battle={oops}", error: ["not-json", "battle"] },
  "the faces do not fit": { attributes: "faces={}", error: ["too-few-faces", "faces.attacker.light"] },
  "the game file is empty": { attributes: "src=empty.json", error: ["not-json", "game"] },
  "the game file is too large": { attributes: "src=large.json", error: ["too-large", "src"] },
})) {
  test(`if ${cause}, the fallback link stays and it fires splatter-error`, async ({ page, publisher, site }) => {
    site.alter = alter;
    const files = { "large.json": " ".repeat(3e6) };
    await publisher.show(publisher.script + WITH_FALLBACK.replace(">", ` ${attributes}>`), { headers, files });
    await expect.poll(publisher.heard).toEqual([{ name: "error", detail: error }]);
    await expect(page.getByRole("link", { name: "Roll the dice" })).toBeVisible();
    publisher.forgive(/404|Content Security Policy/);
  });
}

test("the page does not shift as the roller loads, nor as the script does once its room is reserved", async ({
  app,
  page,
  publisher,
  site,
}) => {
  for (const [late, style] of [
    ["roller_bg.wasm", ""],
    ["splatter-dice.js", "display:block;height:640px"],
  ]) {
    let release;
    const released = new Promise((resolve) => {
      release = resolve;
    });
    site.alter = (file) => file.endsWith(late) && released;
    const element = WITH_FALLBACK.replace(">", ` style="${style}">`);
    await publisher.show(`${publisher.script}${element}<p id="after">After</p>`, {
      waitUntil: style ? "commit" : "load",
    });
    await expect(page.getByRole("link")).toBeVisible();
    const before = await page.locator("#after").boundingBox();
    release();
    await expect(app.main).toBeVisible();
    expect(await page.locator("#after").boundingBox()).toEqual(before);
  }
});

test("hostile CSS changes not a pixel, and the roller's own leaks nothing", async ({ app, page, publisher }) => {
  const hostile = `html { font-size: 62.5%; --die: 300px; --page: red; --ink: red; --side: red; --serif: cursive; }
    * { color: lime !important; font: italic 900 40px/5 cursive !important; letter-spacing: 9px !important; word-spacing: 2em;
      text-transform: uppercase !important; text-align: right; text-indent: 3em; white-space: pre; direction: rtl;
      text-shadow: 2px 2px red; cursor: wait; box-sizing: content-box; fill: red; stroke: red; list-style: square; }
    button, div, span, svg, h1, input, .die, .roller { display: none !important; }`;
  const look = async (css) => {
    const frame = "splatter-dice { position: fixed; top: 0; left: 0; width: 360px; }";
    await publisher.show(
      `<style>${frame}${css}</style>${publisher.script}${snippets("docs/widget.md", "html")[1]}<p class="notice">Mine</p>`,
    );
    await expect(app.verdict).toBeVisible();
    return page.locator("splatter-dice").screenshot();
  };
  const clean = await look("");
  await expect(page.locator("body > .notice")).toHaveCSS("padding", "0px");
  expect(await page.evaluate(() => [document.styleSheets.length, document.adoptedStyleSheets.length])).toEqual([1, 0]);
  expect((await look(hostile)).equals(clean)).toBe(true);
});

test("a reset that makes it inline leaves it its height", async ({ app, page, publisher }) => {
  await publisher.show(`<style>body * { all: unset; }</style>${WITH_FALLBACK}${publisher.script}`);
  await app.roll();
  expect((await page.locator(".roller").boundingBox()).height).toBe(640);
});

test("themes, and the docs' custom properties and parts", async ({ app, page, publisher }) => {
  await publisher.show(`<style>${snippets("docs/widget.md", "css")[0]}</style>${publisher.script}${WITH_FALLBACK}`);
  await app.roll();
  await expect(app.main).toHaveCSS("background-color", "rgb(23, 85, 154)");
  await expect(app.verdict).toHaveCSS("text-transform", "uppercase");
  for (const [theme, system, scheme] of [
    ["auto", "dark", "dark"],
    ["auto", "light", "light"],
    ["dark", "light", "dark"],
    ["light", "dark", "light"],
  ]) {
    await page.emulateMedia({ colorScheme: system });
    await page.locator("splatter-dice").evaluate((element, theme) => element.setAttribute("theme", theme), theme);
    await expect(page.locator(".roller")).toHaveCSS("color-scheme", scheme);
  }
});

test("it fits a container of 280 px in every game", async ({ app, page, publisher }) => {
  await publisher.show(`${publisher.script}<div style="width:280px">${WITH_FALLBACK}</div>`);
  for (const game of ["Boxed game", "Melee", "Design-diary"]) {
    await app.chooseGame(game);
    expect(await app.scrolling("Width")).toEqual([]);
    await app.roll();
    expect(await app.scrolling("Width")).toEqual([]);
  }
  expect((await page.locator(".roller").boundingBox()).width).toBe(280);
});

test("the docs' iframe works in its sandbox, and posts its height and its rolls", async ({ page, publisher, site }) => {
  site.alter = (_, reply) => delete reply.headers["Access-Control-Allow-Origin"];
  const listener = `${snippets("docs/widget.md", "js")[0]}; window.posts = []; addEventListener("message", ({ data }) => posts.push(data));`;
  await publisher.show(`${publisher.located(snippets("docs/widget.md", "html")[2])}<script>${listener}</script>`, {
    headers: { "Content-Security-Policy": "script-src 'unsafe-inline'" },
  });
  const framed = new App(page.frameLocator("iframe"));
  await framed.tap("More options");
  await expect.poll(async () => Number(await page.locator("iframe").getAttribute("height"))).toBeGreaterThan(1000);
  await page.locator("iframe").evaluate((frame) => frame.style.setProperty("height", "480px"));
  await framed.tap(/^Roll/);
  await expect(framed.main).toHaveText("New battle");
  await expect(framed.main).toBeInViewport();
  const posts = await page.evaluate(() => window.posts);
  expect(posts).toContainEqual({
    source: "flag-and-splatter",
    type: "roll",
    report: expect.objectContaining({ game: "bt-boxed" }),
  });

  await page.goto(`${site.url}embed.html#game=chess`);
  await expect(page.getByRole("status")).toContainText('unknown game "chess"');
});

test("false or 0 in the iframe's address leaves a flag off", async ({ page, site }) => {
  for (const [value, isOn] of Object.entries({ "": true, true: true, false: false, 0: false })) {
    await page.goto(`${site.url}embed.html?locked=${value}&no-odds=${value}`);
    await expect(page.getByRole("button", { name: /^Roll/ })).toBeVisible();
    await expect(page.locator("splatter-dice[locked]")).toHaveCount(Number(isOn));
    await expect(page.locator("splatter-dice[no-odds]")).toHaveCount(Number(isOn));
  }
});

test("both of the builder's snippets give what its preview shows", async ({ app, page, publisher, context }) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  await app.open();
  await app.menu("Embed in a page");
  const preview = new App(page.locator(".preview"));
  await preview.field("Defender: Artillery").fill("4");
  await preview.tap("Roll 14 dice");
  const verdict = await preview.verdict.textContent();
  for (const name of ["Lock the forces", "Open on the last roll"]) await app.switch(name).tap();
  await app.tap("Dark");
  await expect(preview.main).toHaveText("Roll again");
  await app.expectAccessible();
  const copied = [];
  for (const name of ["Copy the HTML", "Copy the iframe"]) {
    await app.tap(name);
    copied.push(await page.evaluate(() => navigator.clipboard.readText()));
  }
  expect(await app.battles()).toEqual([]);

  await publisher.show(copied.join(""));
  await page.locator("iframe").scrollIntoViewIfNeeded();
  for (const place of [page, page.frameLocator("iframe")]) {
    await expect(new App(place).verdict).toHaveText(verdict);
    await expect(new App(place).main).toHaveText("Roll again");
    await expect(place.locator(".roller")).toHaveAttribute("data-theme", "dark");
  }
});

test("the demo's three widgets run, and say what its text says", async ({ app, page }) => {
  await page.goto(`${app.url}demo.html`);
  const widgets = await page.locator("splatter-dice").all();
  for (const widget of widgets) await widget.scrollIntoViewIfNeeded();
  await expect(new App(widgets[0]).verdict).toHaveText("Attacker wins 4 – 3");
  await expect(new App(widgets[1]).main).toHaveText("Roll 8 dice");
  await expect(new App(widgets[2]).button(/^Odds/)).toContainText("Attacker 38%");
  await app.expectAccessible();
  expect(await app.scrolling("Width")).toEqual([]);
});

test("roll() tries again after the network has failed, and Escape on a page stays inside", async ({
  app,
  page,
  publisher,
  site,
}) => {
  site.alter = (file, reply) => file.endsWith(".wasm") && Object.assign(reply, { status: 503 });
  await publisher.show(`${publisher.script}${WITH_FALLBACK}<script>onkeydown = () => console.log("heard")</script>`);
  await expect.poll(publisher.heard).toMatchObject([{ name: "error" }]);
  publisher.forgive(/503/);
  site.alter = () => {};
  expect(await page.locator("splatter-dice").evaluate((element) => element.roll())).toMatchObject({ game: "bt-diary" });
  await app.tap("Rules");
  await expect(page.getByRole("heading", { name: "Rules" })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.main).toBeVisible();
});
