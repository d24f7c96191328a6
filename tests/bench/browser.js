import { readFileSync } from "node:fs";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { gzipSync } from "node:zlib";
import { chromium } from "@playwright/test";
import { DIST, serve } from "../support/server.js";
import { pageOf } from "./peers.js";
import { median, rounded } from "./timing.js";

const OURS = "Flag & Splatter";
const BITS_A_MS = 1600;
const LATENCY_MS = 150;
const SLOWDOWN = 4;
const FRAME_MS = 1000 / 60;

/** Gives our page the peers' `window.roll`, and lets a test see each wasm's memory. */
function harness() {
  delete Navigator.prototype.serviceWorker;
  const instantiate = WebAssembly.instantiateStreaming;
  WebAssembly.instantiateStreaming = async (...given) => {
    const made = await instantiate(...given);
    window.memory ??= made.instance.exports.memory;
    return made;
  };
  window.find = (selector) => document.querySelector("#roller")?.shadowRoot?.querySelector(selector);
  window.until = async (holds) => {
    while (!holds()) await new Promise((later) => setTimeout(later, 10));
  };
  window
    .until(() => window.find(".main-button"))
    .then(() => {
      // It ends when the dice have reached their rows.
      window.roll = () =>
        new Promise((still) => {
          const result = window.find(".result");
          const check = () => result.querySelector(".tray .felt:not([data-rolling])") && still();
          new MutationObserver(check).observe(result, { subtree: true, attributeFilter: ["data-rolling"] });
          window.find(".main-button").click();
        });
    });
}

/** A first visit, in a new browser. The server does the throttling, since DevTools' misses what a worker fetches. */
async function visit(folder, { isSlow = false, path = "", ...options }, use) {
  const [site, packed] = [await serve({ folder, prefix: "/" }), new Map()];
  let [bytes, freeAt] = [0, 0];
  site.alter = async (file, reply) => {
    const asked = performance.now();
    packed.set(file, packed.get(file) ?? gzipSync(reply.body, { level: isSlow ? 6 : 9 }));
    Object.assign(reply, {
      body: packed.get(file),
      headers: { ...reply.headers, "Content-Encoding": "gzip", "Cache-Control": "max-age=600" },
    });
    bytes += reply.body.length;
    freeAt = Math.max(freeAt, asked + LATENCY_MS) + (reply.body.length * 8) / BITS_A_MS;
    if (isSlow) await sleep(freeAt - performance.now());
  };
  const browser = await chromium.launch({
    executablePath: process.env.CHROMIUM,
    args: ["--enable-unsafe-swiftshader"],
  });
  const page = await browser.newPage({
    viewport: { width: 360, height: 640 },
    isMobile: true,
    hasTouch: true,
    ...options,
  });
  const devtools = await page.context().newCDPSession(page);
  const slowDown = () => devtools.send("Emulation.setCPUThrottlingRate", { rate: SLOWDOWN });
  await page.addInitScript(harness);
  if (isSlow) await slowDown();
  await page.goto(site.url + path, { waitUntil: "commit" });
  const readyAt = await page.evaluate(
    (path) => window.until(() => path || window.roll).then(() => performance.now()),
    path,
  );
  const outcome = await use({ page, devtools, slowDown, readyAt, bytes: () => bytes });
  await browser.close();
  site.close();
  return outcome;
}

/** A row for each roller: the median and the worst of each figure over so many visits. */
async function each(names, visits, options, use) {
  const rows = [];
  for (const name of names) {
    const [folder, runs] = [await pageOf(name), []];
    while (runs.length < visits) runs.push(await visit(folder, options, (visited) => use(visited, name)));
    const figures = Object.keys(runs[0]).flatMap((key) => {
      const values = runs.map((run) => run[key]);
      return [[key, median(values)], ...(visits > 1 ? [[`worst ${key.split(",")[0]}`, Math.max(...values)]] : [])];
    });
    rows.push({ name, ...Object.fromEntries(figures) });
  }
  return rows;
}

export async function bytes() {
  const rows = await each([OURS, "dice-box-threejs", "rpg-dice-roller", "dice-box"], 1, {}, async ({ page, bytes }) => {
    await page.evaluate(() => window.roll(2));
    return { "bytes after gzip": bytes() };
  });
  const engine = ["splatter.js", "bindings.js", "splatter_bg.wasm"].map(
    (file) => gzipSync(readFileSync(join(DIST, "lib", file)), { level: 9 }).length,
  );
  return [...rows, { name: "our engine alone", "bytes after gzip": engine.reduce((a, b) => a + b) }];
}

export const firstVisit = () =>
  each([OURS, "dice-box"], 5, { isSlow: true }, ({ readyAt }) => ({ "ready, ms": Math.round(readyAt) }));

/** Runs in the page. Marks the tap and the moment when the dice lie still, and gives the longest task up to the result. */
async function timeRoll(count) {
  const tasks = [0];
  new PerformanceObserver((list) => tasks.push(...list.getEntries().map((task) => task.duration))).observe({
    type: "longtask",
  });
  const pause = (milliseconds) => new Promise((later) => setTimeout(later, milliseconds));
  // Ours begins each frame of its motion by clearing the canvas over the trays. A peer's dice move from the tap.
  const { clearRect } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.clearRect = function (...area) {
    if (this.canvas.closest(".stage")) {
      performance.mark("moving");
      CanvasRenderingContext2D.prototype.clearRect = clearRect;
    }
    clearRect.apply(this, area);
  };
  await pause(0);
  performance.mark("tap");
  // A peer that is still rolling after five seconds has shown enough.
  await Promise.race([window.roll(count), pause(5000)]);
  performance.mark("still");
  // Ours counts its dice after that, and then shows the verdict.
  await pause(1000);
  return Math.max(...tasks);
}

/** Counts the frames that the display drew, whichever thread made them, from the tap until the dice lie still. */
async function dropFrames({ page, slowDown }, name, count) {
  // The starting forces have two other pieces a side.
  for (const piece of name === OURS ? ["Attacker: Redcoats", "Defender: Regulars"] : []) {
    await page.getByRole("textbox", { name: piece }).fill(String(count / 2 - 2));
  }
  await sleep(500);
  await slowDown();
  const browser = page.context().browser();
  await browser.startTracing(page, { categories: ["viz", "blink.user_timing"] });
  const longest = await page.evaluate(timeRoll, count);
  const { traceEvents } = JSON.parse(await browser.stopTracing());
  const times = (event) => traceEvents.filter(({ name }) => name === event).map(({ ts }) => ts / 1000);
  const [[tap], [moving = tap], [still]] = ["tap", "moving", "still"].map(times);
  const dropped = (from) => {
    const drawn = times("Display::DrawAndSwap").filter((time) => time >= from && time < still).length;
    return rounded(Math.max(0, 100 * (1 - drawn / ((still - from) / FRAME_MS))));
  };
  return {
    "dropped in motion, %": dropped(moving),
    "dropped from the tap, %": dropped(tap),
    "tap to motion, ms": Math.round(moving - tap),
    "task over 50 ms": Math.round(longest),
  };
}

export async function frames() {
  const rows = [];
  for (const density of [1, 2]) {
    for (const dice of [10, 24, 40]) {
      const names = density === 1 && dice === 40 ? [OURS, "dice-box", "dice-box-threejs"] : [OURS];
      const measured = await each(names, 5, { deviceScaleFactor: density }, (visited, name) =>
        dropFrames(visited, name, dice),
      );
      rows.push(...measured.map((row) => ({ dice, density, ...row })));
    }
  }
  return rows;
}

/** Runs `step` until it has been run each of `counts` times, and notes the memory at each. */
function growth(what, options, counts, step) {
  return visit(DIST, { reducedMotion: "reduce", ...options }, async ({ page, devtools }) => {
    const rows = [];
    for (const [place, count] of counts.entries()) {
      await page.evaluate(step, count - (counts[place - 1] ?? 0));
      for (let pass = 0; pass < 3; pass++) await sleep(1000).then(() => devtools.send("HeapProfiler.collectGarbage"));
      const [heap, dom] = await Promise.all(
        ["Runtime.getHeapUsage", "Memory.getDOMCounters"].map((method) => devtools.send(method)),
      );
      const wasm = await page.evaluate(() => window.memory.buffer.byteLength);
      rows.push({
        after: `${count} ${what}`,
        "wasm, MB": rounded(wasm / 1e6),
        "JS heap, MB": rounded(heap.usedSize / 1e6),
        nodes: dom.nodes,
        listeners: dom.jsEventListeners,
      });
    }
    return rows;
  });
}

export async function memory() {
  const battles = await growth("battles", {}, [100, 1000, 2000], async (count) => {
    // The pause that guards against a double tap would make this take a quarter of an hour.
    window.realTimeout ??= setTimeout;
    window.setTimeout = (call, wait) => window.realTimeout.call(window, call, wait === 400 ? 0 : wait);
    for (let battle = 0; battle < count; battle++) {
      const button = window.find(window.find("[data-result]") ? ".side-button:nth-child(2)" : ".main-button");
      const before = window.find(".tray");
      button.click();
      await window.until(() => window.find(".tray") !== before && button.ariaDisabled === "false");
    }
  });
  const widgets = await growth("widgets", { path: "embed.html" }, [10, 100, 200], async (count) => {
    await customElements.whenDefined("splatter-dice");
    for (let widget = 0; widget < count; widget++) {
      const element = document.body.appendChild(document.createElement("splatter-dice"));
      await element.roll();
      element.remove();
    }
  });
  return [...battles, ...widgets];
}
