// A visit to a roller's page from a phone, for the benchmarks that need a browser.
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { serve } from "../support/server.js";
import { median } from "./timing.js";

const BITS_A_MS = 1600;
const LATENCY_MS = 150;
const SLOWDOWN = 4;

/** Runs in the page. It gives ours the peers' `window.roll`, and notes the wasm's memory and each long task. */
function harness(hasWorker) {
  if (!hasWorker) delete Navigator.prototype.serviceWorker;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.memory ??= made.instance.exports.memory;
    return made;
  };
  window.longTasks = [];
  new PerformanceObserver((list) => window.longTasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  window.all = (selector) => [
    ...(document.querySelector("#roller, splatter-dice")?.shadowRoot?.querySelectorAll(selector) ?? []),
  ];
  window.find = (selector) => window.all(selector)[0];
  window.pause = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));
  window.until = async (holds) => {
    const limit = performance.now() + 120_000;
    while (!holds()) {
      if (performance.now() > limit) throw new Error(`two minutes passed without ${holds}`);
      await window.pause(10);
    }
  };
  // It ends when the dice have reached their rows.
  const roll = () =>
    new Promise((still) => {
      const result = window.find(".result");
      const check = () => result.querySelector(".tray .felt:not([data-rolling])") && still();
      new MutationObserver(check).observe(result, {
        subtree: true,
        childList: true,
        attributeFilter: ["data-rolling"],
      });
      window.find(".main-button").click();
    });
  // The first game is drawn before the game of a link, and the button then ignores taps for a moment.
  const isReady = () =>
    window.find(".main-button[aria-disabled=false]") && (window.wanted ?? /^/).test(window.find("h1").textContent);
  window.until(isReady).then(() => Object.assign(window, { roll }));
}

/** Serves a folder with gzip. The server does the throttling, since DevTools' misses what a worker fetches. */
async function host(folder) {
  const [site, packed] = [await serve({ folder, prefix: "/" }), new Map()];
  let freeAt = 0;
  Object.assign(site, { bytes: 0, isSlow: false });
  site.alter = async (file, reply) => {
    const asked = performance.now();
    packed.set(file, packed.get(file) ?? gzipSync(reply.body, { level: site.isSlow ? 6 : 9 }));
    Object.assign(reply, {
      body: packed.get(file),
      headers: { ...reply.headers, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" },
    });
    site.bytes += reply.body.length;
    freeAt = Math.max(freeAt, asked + LATENCY_MS) + (reply.body.length * 8) / BITS_A_MS;
    if (site.isSlow) await sleep(freeAt - performance.now());
  };
  return site;
}

/**
 * Starts a browser, opens `path`, and calls `use` once the page can roll the game whose heading matches `wanted`.
 * With no `profile`, it is a first visit.
 */
export async function visit(site, { isSlow = false, path = "", wanted, profile = "", hasWorker, ...options }, use) {
  const context = await chromium.launchPersistentContext(profile, {
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader"],
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    ...options,
  });
  const [page] = context.pages();
  const devtools = await context.newCDPSession(page);
  const slowDown = () => devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript((wanted) => Object.assign(window, { wanted: wanted && new RegExp(wanted) }), wanted);
  await page.addInitScript(harness, hasWorker);
  // A browser is busy for a moment after it has started.
  await sleep(1000);
  Object.assign(site, { isSlow, bytes: 0 });
  if (isSlow) await slowDown();
  await page.goto(site.url + path, { waitUntil: "commit" });
  const readyAt = await page.evaluate(() => window.until(() => window.roll).then(() => performance.now()));
  const outcome = await use({ page, devtools, slowDown, readyAt });
  await context.close();
  return outcome;
}

/** The median and the worst of each figure, over five runs of `measure`. */
export async function fiveTimes(measure) {
  const runs = [];
  while (runs.length < 5) runs.push(await measure());
  const figures = Object.keys(runs[0]).map((key) => {
    const values = runs.map((run) => run[key]);
    return [key, `${median(values)} (${Math.max(...values)})`];
  });
  return Object.fromEntries(figures);
}

/** Calls `use` with a server of `folder`, and then stops that. */
export async function withSite(folder, use) {
  const site = await host(folder);
  return use(site).finally(site.close);
}
