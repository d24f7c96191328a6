// Whether memory grows with use. Every throw is animated in full.
import { execFileSync } from "node:child_process";
import { setTimeout as sleep } from "node:timers/promises";
import { DIST } from "../support/server.js";
import { pageOf } from "./peers.js";
import { rounded } from "./timing.js";
import { visit, withSite } from "./visit.js";

/** The resident memory of the processes that run and draw pages, which is where a canvas's pixels are. */
async function residentBytes(page) {
  const devtools = await page.context().browser().newBrowserCDPSession();
  const { processInfo } = await devtools.send("SystemInfo.getProcessInfo");
  const ids = processInfo.filter(({ type }) => ["renderer", "GPU"].includes(type)).map(({ id }) => id);
  const sizes = execFileSync("ps", ["-o", "rss=", "-p", ids.join()], { encoding: "utf8" });
  return sizes.match(/\d+/g).reduce((sum, kibibytes) => sum + kibibytes * 1024, 0);
}

/** Runs `step` in the page until it has been run each of `counts` times, and notes the memory at each. */
function growth(what, folder, options, counts, step) {
  const measure = async ({ page, devtools }) => {
    const rows = [];
    let done = 0;
    for (const count of counts) {
      for (; done < count; done++) await page.evaluate(step);
      for (let pass = 0; pass < 3; pass++) await sleep(1000).then(() => devtools.send("HeapProfiler.collectGarbage"));
      const [heap, dom] = await Promise.all(
        ["Runtime.getHeapUsage", "Memory.getDOMCounters"].map((method) => devtools.send(method)),
      );
      const wasm = await page.evaluate(() => window.memory?.buffer.byteLength);
      rows.push({
        after: `${count} ${what}`,
        "processes, MB": rounded((await residentBytes(page)) / 1e6),
        "wasm, MB": wasm && rounded(wasm / 1e6),
        "JS heap, MB": rounded(heap.usedSize / 1e6),
        nodes: dom.nodes,
        listeners: dom.jsEventListeners,
      });
    }
    return rows;
  };
  return withSite(folder, (site) => visit(site, options, measure));
}

async function rollAgain() {
  const button = window.find(window.find("[data-result]") ? ".side-button:nth-child(2)" : ".main-button");
  button.click();
  await window.until(() => window.find(".stage canvas"));
  await window.until(
    () => !window.find(".stage canvas") && window.find(".side-button:nth-child(2)[aria-disabled=false]"),
  );
}

async function addAndRemoveWidget() {
  const element = document.body.insertBefore(document.createElement("splatter-dice"), document.body.firstChild);
  element.roll();
  await window.until(() => window.find(".stage canvas"));
  await window.until(() => !window.find(".stage canvas"));
  element.remove();
}

export async function memory() {
  return [
    ...(await growth("throws of dice-box", await pageOf("dice-box"), {}, [10], () => window.roll(10).then(() => {}))),
    ...(await growth("battles", DIST, {}, [10, 50, 100], rollAgain)),
    ...(await growth("widgets", DIST, { path: "embed.html" }, [10, 50, 100], addAndRemoveWidget)),
  ];
}
