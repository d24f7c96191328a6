// How the app's work grows with the number of saved battles. The CPU is not slowed.
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { App } from "../support/app.js";
import { vectors } from "../support/engine.js";
import { linkTo } from "../support/links.js";
import { DIST } from "../support/server.js";
import { fiveTimes, visit, withSite } from "./visit.js";

/** The digits of a key's time count down to this. */
const END_OF_TIME = 2 ** 44 - 1;

/** Fights 25 diary battles and 25 boxed ones, each with other forces, and gives them as they are stored. */
async function fight({ page }) {
  const app = new App(page, page.url());
  for (const { battle } of ["diary-odds", "boxed-odds"].flatMap((name) => vectors(name).slice(0, 25))) {
    await page.goto("about:blank");
    await page.goto(app.url + linkTo(battle));
    await app.button(/^Roll/).waitFor();
    await page.waitForTimeout(200);
    await app.roll();
    while (await app.button(/^Auto-play/).isVisible()) await app.tap(/^Auto-play/).then(() => app.settled());
  }
  return app.battles();
}

let fought;

/** The text of an export that has `count` battles, a minute apart. They are the same 50 over and over. */
async function exportOf(count) {
  fought ??= await withSite(DIST, (site) => visit(site, { reducedMotion: "reduce" }, fight));
  const entries = Array.from({ length: count }, (_, index) => {
    const time = fought.at(-1).time - index * 60_000;
    const key = `battle/${(END_OF_TIME - time).toString(16).padStart(11, "0")}00000000`;
    return [key, { ...fought[index % fought.length], time }];
  });
  return JSON.stringify({ application: "flag-and-splatter", format: 2, entries: Object.fromEntries(entries) });
}

/** The milliseconds from the start of `act` until `selector` matches something whose text has `text` in it. */
async function timeUntil(page, act, selector, text = "") {
  // The buttons ignore taps for a moment after they have changed.
  await page.waitForTimeout(500);
  const isThere = ([selector, text]) => window.all(selector).some((found) => found.textContent.includes(text));
  if (await page.evaluate(isThere, [selector, text])) throw new Error(`${selector} is there before it is asked for`);
  const began = await page.evaluate(() => Object.assign(window, { longTasks: [] }).performance.now());
  await act();
  return page.evaluate(
    async ([began, selector, text]) => {
      await window.until(() => window.all(selector).some((found) => found.textContent.includes(text)));
      return Math.round(performance.now() - began);
    },
    [began, selector, text],
  );
}

const press = (page, name) =>
  page.evaluate(
    (name) =>
      window
        .all("button")
        .findLast((button) => button.textContent.startsWith(name))
        .click(),
    name,
  );

const longestTask = (page) => page.evaluate(() => window.pause(100).then(() => Math.max(0, ...window.longTasks)));

/** Imports `count` battles from the Backup page, which it leaves open. Gives the time that the import took. */
export async function importBattles(page, count) {
  const folder = mkdtempSync(join(tmpdir(), "export-"));
  const file = join(folder, "export.json");
  writeFileSync(file, await exportOf(count));
  await new App(page).menu("History", "Backup");
  const pick = () => page.getByLabel("Import a file").setInputFiles(file);
  const time = await timeUntil(page, pick, "[role=status]", "Imported ");
  rmSync(folder, { recursive: true });
  return time;
}

async function everyday(page, app) {
  await page.goto("about:blank");
  await page.goto(app.url, { waitUntil: "commit" });
  const start = await page.evaluate(() => window.until(() => window.roll).then(() => Math.round(performance.now())));
  // The last battle's verdict is in the page already, but hidden.
  const roll = await timeUntil(page, () => press(page, "Roll"), "[data-result] .verdict h2");
  await app.settled();
  await app.tap("New battle");
  await app.menu();
  return { start, roll, History: await timeUntil(page, () => press(page, "History"), ".battle-line") };
}

async function measure({ page }, count) {
  const app = new App(page, page.url());
  const withTask = async (time) => `${time} (longest task ${await longestTask(page)})`;
  const imported = await withTask(await importBattles(page, count));
  const exported = await withTask(await timeUntil(page, () => press(page, "Export"), "[role=status]", "Exported"));
  const often = await fiveTimes(() => everyday(page, app));
  await app.closePages();
  await app.menu("History");
  const luck = await withTask(await timeUntil(page, () => press(page, "Luck"), "h2", "All battles"));
  return { battles: count, ...often, Luck: luck, export: exported, import: imported };
}

export function savedBattles() {
  return withSite(DIST, async (site) => {
    const rows = [];
    for (const count of [500, 5000, 50_000]) {
      rows.push(await visit(site, { reducedMotion: "reduce" }, (visited) => measure(visited, count)));
    }
    return rows;
  });
}
