// `cargo xtask film` runs this. It films one throw of the release build, for the README.
import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { chromium, expect } from "@playwright/test";
import gifenc from "gifenc";
import { PNG } from "pngjs";
import { App } from "../support/app.js";
import { ROOT, serve } from "../support/server.js";
import { holdTime } from "../support/time.js";

const VIEWPORT = { width: 840, height: 540 };
const FRAME_MS = 30;
const THROW_MS = 1320;
const UNCHANGED = 255;

async function film(page, url) {
  const app = new App(page, url);
  const frames = [];
  const shoot = async (delay) => frames.push({ delay, pixels: PNG.sync.read(await page.screenshot()).data });
  await app.fixSeeds(3);
  await app.open();
  await app.button("Dismiss").click();
  await shoot(1000);
  await page.evaluate(holdTime);
  await app.main.click();
  await expect(page.locator(".stage")).toBeAttached();
  for (let time = 0; time < THROW_MS; time += FRAME_MS) {
    await page.evaluate((time) => window.goTo(time), time);
    await shoot(FRAME_MS);
  }
  await page.evaluate(() => window.releaseTime());
  await app.settled();
  await shoot(2500);
  return frames;
}

/** Each frame holds only the pixels that differ from the one before. */
function encode(frames) {
  const samples = [frames[0], frames[10], frames.at(-1)].map(({ pixels }) => pixels);
  const palette = gifenc.quantize(new Uint8Array(Buffer.concat(samples)), UNCHANGED);
  const gif = gifenc.GIFEncoder();
  let before = [];
  for (const { delay, pixels } of frames) {
    const colours = gifenc.applyPalette(new Uint8Array(pixels), palette);
    const changes = colours.map((colour, index) => (colour === before[index] ? UNCHANGED : colour));
    const options = { delay, transparent: true, transparentIndex: UNCHANGED, dispose: 1 };
    gif.writeFrame(changes, VIEWPORT.width, VIEWPORT.height, before.length ? options : { ...options, palette });
    before = colours;
  }
  gif.finish();
  return gif.bytes();
}

const site = await serve();
const browser = await chromium.launch({ executablePath: process.env.CHROMIUM });
try {
  const frames = await film(await browser.newPage({ viewport: VIEWPORT }), site.url);
  writeFileSync(join(ROOT, "docs/throw.gif"), encode(frames));
} finally {
  await browser.close();
  site.close();
}
