// How smoothly a slow phone throws the dice, and how soon it answers a tap.
import { setTimeout as sleep } from "node:timers/promises";
import { linkTo } from "../support/links.js";
import { DIST } from "../support/server.js";
import { COSTLIEST } from "./limits.js";
import { pageOf } from "./peers.js";
import { rounded } from "./timing.js";
import { fiveTimes, visit, withSite } from "./visit.js";

const OURS = "Flag & Splatter";
const FRAME_MS = 1000 / 60;

/** Runs in the page. Marks the tap and the moment when the dice lie still, and gives the longest task up to the result. */
async function timeRoll(count) {
  const { pause } = window;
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
  window.longTasks.length = 0;
  performance.mark("tap");
  // A peer that is still rolling after five seconds has shown enough.
  await Promise.race([window.roll(count), pause(5000)]);
  performance.mark("still");
  // Ours counts its dice after that, and then shows the verdict.
  await pause(1000);
  return Math.max(0, ...window.longTasks);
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
      for (const name of density === 1 && dice === 40 ? [OURS, "dice-box", "dice-box-threejs"] : [OURS]) {
        const measured = await withSite(await pageOf(name), (site) =>
          fiveTimes(() => visit(site, { deviceScaleFactor: density }, (visited) => dropFrames(visited, name, dice))),
        );
        rows.push({ dice, density, name, ...measured });
      }
    }
  }
  return rows;
}

/** Runs in the page. Takes a unit away and puts it back, twice, with time between for the odds to be worked on. */
async function tapStepper(field) {
  window.longTasks.length = 0;
  for (const direction of ["less", "more", "less", "more"]) {
    window.find(`[aria-label="${field}, ${direction}"]`).click();
    await window.pause(1500);
  }
  return { "tasks over 50 ms": window.longTasks.length, "longest, ms": Math.max(0, ...window.longTasks) };
}

export async function stepper() {
  const rows = [];
  for (const [name, wanted, field] of [
    ["the costliest boxed muster", "Boxed", "Attacker: Artillery"],
    ["Axis & Allies, 100 a side", "Axis", "Attacker: Infantry"],
  ]) {
    const tap = async ({ page, slowDown }) => {
      await sleep(1000);
      await slowDown();
      return page.evaluate(tapStepper, field);
    };
    const options = { path: linkTo(COSTLIEST[name]), wanted };
    rows.push({ name, ...(await withSite(DIST, (site) => fiveTimes(() => visit(site, options, tap)))) });
  }
  return rows;
}
