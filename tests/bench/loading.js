// What is downloaded up to the first roll, and how long a slow phone waits for it.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { App } from "../support/app.js";
import { linkToGame } from "../support/links.js";
import { DIST } from "../support/server.js";
import { importBattles } from "./history.js";
import { pageOf } from "./peers.js";
import { fiveTimes, visit, withSite } from "./visit.js";

/** Each game's id, and a pattern for its heading in English and French. */
const GAMES = {
  "bt-diary": "Bayonets",
  "coleman-melee": "Coleman",
  "sw-armada": "Armada",
  "bt-boxed": "Boxed|boîte",
  risk: "Risk",
};

/** The app opens on the diary game, and on any other from a link. */
const inApp = (game) => ({ path: game === "bt-diary" ? "" : linkToGame(game), wanted: GAMES[game] });

const firstRoll = (site, options) =>
  visit(site, options, async ({ page }) => {
    await page.evaluate(() => window.roll(2));
    // What the result shows may come a little after it.
    await page.waitForTimeout(500);
    return site.bytes;
  });

export async function bytes() {
  const rows = [];
  for (const peer of ["dice-box-threejs", "rpg-dice-roller", "dice-box"]) {
    rows.push({ name: peer, app: await withSite(await pageOf(peer), (site) => firstRoll(site, {})) });
  }
  await withSite(DIST, async (site) => {
    for (const game of Object.keys(GAMES)) {
      rows.push({
        name: game,
        app: await firstRoll(site, inApp(game)),
        "app in French": await firstRoll(site, { ...inApp(game), locale: "fr" }),
        widget: await firstRoll(site, { path: `embed.html?game=${game}` }),
      });
    }
  });
  const engine = ["splatter.js", "bindings.js", "splatter_bg.wasm"].map(
    (file) => gzipSync(readFileSync(join(DIST, "lib", file)), { level: 9 }).length,
  );
  return [...rows, { name: "our engine alone", app: engine.reduce((a, b) => a + b) }];
}

const timeVisits = (site, options) =>
  fiveTimes(() => visit(site, { isSlow: true, ...options }, ({ readyAt }) => ({ "ready, ms": Math.round(readyAt) })));

export async function firstVisit() {
  const rows = [{ name: "dice-box", ...(await withSite(await pageOf("dice-box"), (site) => timeVisits(site, {}))) }];
  for (const game of ["bt-diary", "bt-boxed"]) {
    rows.push({ name: game, ...(await withSite(DIST, (site) => timeVisits(site, inApp(game)))) });
  }
  return rows;
}

/** The browser is started again on the profile of an earlier visit, which ours leaves with 500 battles. */
export async function returnVisit() {
  const firstVisits = {
    "dice-box": ({ page }) => page.waitForTimeout(2000),
    "Flag & Splatter": async ({ page }) => {
      await new App(page, page.url()).install();
      await importBattles(page, 500);
    },
  };
  const rows = [];
  for (const [name, firstVisit] of Object.entries(firstVisits)) {
    const options = { profile: mkdtempSync(join(tmpdir(), "profile-")), hasWorker: true };
    await withSite(await pageOf(name), async (site) => {
      await visit(site, options, firstVisit);
      rows.push({ name, ...(await timeVisits(site, options)) });
    });
    rmSync(options.profile, { recursive: true });
  }
  return rows;
}
