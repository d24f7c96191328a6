// What is downloaded up to the first roll, after gzip.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { expect, test } from "../support/app.js";
import { DIST } from "../support/server.js";

test.use({ reducedMotion: "reduce" });

const DIARY_CAP = 396_000;
const OTHER_CAP = 552_000;
const ENGINE_CAP = 188_000;

/** Each game, by its id and its name in the picker, with the mechanism that it may load. */
const GAMES = [
  ["bt-diary", "Design-diary", undefined],
  ["bt-boxed", "Boxed game", "track"],
  ["coleman-melee", "Melee", "contest"],
  ["sw-armada", "Star Wars: Armada", "pool"],
  ["risk", "Risk", "advanced"],
];
const MECHANISMS_AND_PAGES = /(track|contest|pool|advanced|pages|workshop)\.wasm$/;

const gzipped = (file) => gzipSync(readFileSync(join(DIST, file)), { level: 9 }).length;

async function expectFirstRoll(app, site, address, mechanism) {
  site.requests.length = 0;
  await app.page.goto(address);
  await app.roll();
  const files = [...new Set(site.requests)];
  const total = files.reduce((sum, file) => sum + gzipped(file), 0);
  console.log(`${total} bytes in ${files.length} files: ${test.info().title}`);
  const loaded = new Set(files.flatMap((file) => MECHANISMS_AND_PAGES.exec(file)?.[1] ?? []));
  expect([...loaded]).toEqual(mechanism ? [mechanism] : []);
  expect(total).toBeLessThanOrEqual(mechanism ? OTHER_CAP : DIARY_CAP);
}

for (const [id, name, mechanism] of GAMES) {
  test(`the first roll of ${id} in the app stays under its cap`, async ({ app, site, stranger }) => {
    let address = app.url;
    if (mechanism) {
      await stranger.open();
      await stranger.page.getByRole("heading", { level: 1 }).getByRole("button").click();
      await stranger.button(new RegExp(`^${name}`)).click();
      for (const button of ["Menu", "Share these forces"]) await stranger.button(button).click();
      address = await stranger.field("Link").inputValue();
    }
    await expectFirstRoll(app, site, address, mechanism);
  });

  test(`the first roll of ${id} in the widget stays under its cap`, ({ app, site }) =>
    expectFirstRoll(app, site, `${app.url}embed.html?game=${id}`, mechanism));
}

test("the engine alone stays under its cap", () => {
  const sizes = ["splatter.js", "bindings.js", "splatter_bg.wasm"].map((file) => gzipped(`lib/${file}`));
  expect(sizes.reduce((a, b) => a + b)).toBeLessThanOrEqual(ENGINE_CAP);
});
