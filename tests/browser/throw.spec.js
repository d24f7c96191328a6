// The dice on the table and in motion. Time is held, so no test depends on the machine's speed.
import { App, expect, fixedSeed } from "../support/app.js";
import { engine } from "../support/engine.js";
import { test } from "../support/publisher.js";
import { holdTime, inkOf } from "../support/time.js";
import { importFile, openWorkshop } from "../support/workshop.js";

const AT_REST = 850;
const IN_ROWS = 1090;

const goTo = (page, time) => page.evaluate((time) => window.goTo(time), time);
const ink = (page, parent) => page.locator(`${parent} canvas`).evaluate(inkOf);

// Reading a canvas back more than once would make Chromium complain on its console.
test.beforeEach(({ page }) =>
  page.addInitScript(() => {
    const { getContext } = HTMLCanvasElement.prototype;
    HTMLCanvasElement.prototype.getContext = function (kind) {
      return getContext.call(this, kind, { willReadFrequently: true });
    };
  }),
);

async function beginThrow(app, begin = () => app.main.tap()) {
  await expect(app.main.filter({ visible: true })).toBeEnabled();
  await app.page.evaluate(holdTime);
  await begin();
  await expect(app.page.locator(".stage").first()).toBeAttached();
  await goTo(app.page, 0);
}

test("the first screen shows the dice that will be thrown, and follows the forces", async ({ app, page }) => {
  await app.open();
  await expect.poll(async () => (await ink(page, ".ready")).pixels).toBeGreaterThan(5000);
  await app.tap("Clear");
  await expect.poll(async () => (await ink(page, ".ready")).pixels).toBe(0);
  await app.tap("Defender: Light, more");
  await expect.poll(async () => (await ink(page, ".ready")).pixels).toBeGreaterThan(1000);
});

test("the dice travel, give nothing away, come to rest, and only then are counted", async ({ app, page }) => {
  await app.open();
  await beginThrow(app, () => page.locator(".ready .felt").first().tap());
  const sums = new Set();
  for (const time of [0, 200, 400, 600, AT_REST]) {
    await goTo(page, time);
    const { pixels, sum } = await ink(page, ".stage");
    expect(pixels).toBeGreaterThan(10_000);
    sums.add(sum);
    await expect(app.verdict).toHaveText("Rolling…");
    await expect(app.tray("attacker")).toContainText("Flags 0Hits 0Score 0");
    await expect(page.locator(".tray .face")).toHaveCount(0);
    await expect(page.getByRole("status")).toBeEmpty();
  }
  expect(sums.size).toBe(5);

  await goTo(page, 1300);
  await expect(page.locator(".stage")).toHaveCount(0);
  await expect(page.locator(".tray .face")).toHaveCount(10);
  await expect(page.getByRole("status")).toHaveText(/^\w+ (wins|holds).* Attacker: \d flags?, \d hits?\. Defender: /);
});

test("a flick throws the dice its own way, and a tap on them skips the throw", async ({ app, page }) => {
  const startOf = async (direction) => {
    const { x, y, width, height } = await page.locator(".ready").boundingBox();
    await beginThrow(app, async () => {
      await page.mouse.move(x + width / 2, y + height / 2);
      await page.mouse.down();
      await page.mouse.move(x + width / 2 + 60 * direction, y + height / 2, { steps: 4 });
      await page.mouse.up();
    });
    const middle = await page.locator(".stage canvas").evaluate((canvas) => {
      const { data, width } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
      const columns = Array.from({ length: data.length / 4 }, (_, index) => index).filter((at) => data[4 * at + 3]);
      return columns.reduce((sum, index) => sum + (index % width) / width, 0) / columns.length;
    });
    await page.locator(".stage").tap();
    await expect(app.verdict).toContainText(/wins|holds/);
    await page.evaluate(() => window.releaseTime());
    await page.goBack();
    return middle;
  };
  await app.open();
  expect(await startOf(1)).toBeLessThan(0.45);
  expect(await startOf(-1)).toBeGreaterThan(0.55);
  expect(await app.battles()).toHaveLength(2);
});

test("every shape of die ends on its result, with a user's images on its faces", async ({ app, page }) => {
  const SIDES = [2, 3, 4, 5, 6, 7, 8, 10, 12, 20];
  await openWorkshop(app);
  // Each side has an image of one colour, whose red says which side it is.
  const images = await page.evaluate(() =>
    Array.from({ length: 20 }, (_, side) => {
      const canvas = Object.assign(document.createElement("canvas"), { width: 8, height: 8 });
      Object.assign(canvas.getContext("2d"), { fillStyle: `rgb(${12 * side} 200 0)` }).fillRect(0, 0, 8, 8);
      return canvas.toDataURL();
    }),
  );
  const faces = (sides) => images.slice(0, sides).map((_, side) => ({ id: `f${side}`, symbols: [`s${side}`] }));
  const pieces = Object.fromEntries(SIDES.map((sides) => [`d${sides}`, 1]));
  const game = {
    format: 1,
    id: "solids",
    name: "Solids",
    symbols: images.map((image, side) => ({ id: `s${side}`, image })),
    dice: SIDES.map((sides) => ({ id: `d${sides}`, faces: faces(sides) })),
    pieces: SIDES.map((sides) => ({ id: `d${sides}`, die: `d${sides}` })),
    tallies: ["hits"],
    rules: [{ symbol: "s0", add: { hits: 1 } }],
    start: { attacker: { pieces }, defender: { pieces } },
  };
  await importFile(app, Buffer.from(JSON.stringify(game)));
  await page.getByRole("link", { name: /^Solids/ }).tap();
  await app.tap("Roll it");
  await beginThrow(app);
  await goTo(page, IN_ROWS - 1);
  const onCanvas = () =>
    page.locator(".stage canvas").evaluate((canvas) => {
      const stage = canvas.getBoundingClientRect();
      const scale = canvas.width / stage.width;
      return [...canvas.getRootNode().querySelectorAll("[data-tile]")].map((slot) => {
        const { x, y, width, height } = slot.getBoundingClientRect();
        const at = [x + width / 2 - stage.x, y + height * 0.53 - stage.y].map((length) => length * scale);
        const [red, green] = canvas.getContext("2d").getImageData(...at, 1, 1).data;
        return Math.abs(green - 200) < 4 ? `f${Math.round(red / 12)}` : "no image";
      });
    });
  const { throws } = await app.lastRecord();
  const thrown = ["attacker", "defender"].flatMap((side) => SIDES.flatMap((sides) => throws[side][`d${sides}`]));
  await expect.poll(onCanvas).toEqual(thrown);
});

test("a boxed battle with no choice is over in two seconds, and says what each die did", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Boxed game");
  await app.field("Attacker: Metropolitan").fill("12");
  await app.field("Defender: Colonial").fill("12");
  await beginThrow(app);
  await goTo(page, 1700);
  await expect(app.verdict).toContainText(/win|hold/);
  await expect(page.locator(".turns p")).toHaveCount(2 + (await page.locator(".tray .die").count()));
});

test("a reroll picks up only its own dice", async ({ app, page }) => {
  await app.fixSeeds(3);
  await app.open();
  await app.chooseGame("Star Wars: Armada");
  await app.switch("A card or order allows rerolls").tap();
  await app.field("Blue").fill("0");
  await app.field("Red").fill("5");
  await app.roll();
  for (const die of await page.locator('.picks [aria-pressed="true"]').elementHandles()) await die.tap();
  await page.locator(".picks button").first().tap();
  await beginThrow(app);
  const strip = () =>
    page.locator(".stage canvas").evaluate((canvas) => {
      const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, Math.floor(canvas.height / 4));
      return data.reduce((sum, value) => sum + value, 0);
    });
  const [aside, whole] = [await strip(), await ink(page, ".stage")];
  await goTo(page, 400);
  expect(aside).toBeGreaterThan(0);
  expect(await strip()).toBe(aside);
  expect(await ink(page, ".stage")).not.toEqual(whole);
});

test("the phone buzzes with the collisions, and not once the dice lie still", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.buzzes = [];
    navigator.vibrate = (length) => window.buzzes.push(length);
    Date.now = () => 1.7e12 + performance.now();
  });
  await app.open();
  await beginThrow(app);
  for (let time = 50; time <= AT_REST; time += 50) await goTo(page, time);
  const buzzes = await page.evaluate(() => window.buzzes.splice(0));
  expect(buzzes.length).toBeGreaterThan(4);
  expect(buzzes[0]).toBeGreaterThan(buzzes.at(-1));
  await goTo(page, 1300);
  expect(await page.evaluate(() => window.buzzes)).toEqual([]);
});

test("the widget throws on another origin under a strict CSP", async ({ page, publisher, site }) => {
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}`;
  const app = new App(page);
  await app.fixSeeds(5);
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`, {
    headers: { "Content-Security-Policy": policy },
  });
  await beginThrow(app);
  await goTo(page, 400);
  expect((await ink(page, ".stage")).pixels).toBeGreaterThan(10_000);
  await goTo(page, 1300);
  const report = engine.roll(engine.games()[0].start, { seed: fixedSeed(5) });
  expect(await app.drawnFaces("attacker")).toEqual(report.attacker.dice.map((die) => die.face));
});

// With such a rule anywhere, Chromium restyles every die whenever any text changes.
test("no rule that depends on :has() ends in a selector that could match any element", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Risk");
  const selectors = await page.locator("#roller").evaluate(({ shadowRoot }) => {
    const of = (parent) => [...parent.cssRules].flatMap((rule) => rule.selectorText ?? (rule.cssRules ? of(rule) : []));
    return shadowRoot.adoptedStyleSheets.flatMap(of);
  });
  const bare = (text) => (text.includes("(") ? bare(text.replace(/\([^()]*\)/g, "")) : text);
  const dependent = selectors.flatMap((list) => bare(list).split(", ")).filter((one) => one.includes(":has"));
  expect(dependent.length).toBeGreaterThan(20);
  expect(dependent.filter((one) => / (\*|:(?!is)[^ .[]*)$/.test(one))).toEqual([]);
});
