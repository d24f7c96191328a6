// Two short journeys in each of the three browser engines, through the little that all their drivers share.
import { readFile, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { expect, fixedSeed, headline, spaceClicks, test } from "../support/app.js";
import { engine, vectors } from "../support/engine.js";
import { ENGINES } from "../support/engines.js";
import { linkToGame } from "../support/links.js";
import { ROOT, serve } from "../support/server.js";
import { holdTime, inkOf } from "../support/time.js";

/** The moments of a throw that are photographed, in milliseconds. */
const FILMSTRIP = [30, 200, 450, 850, 1000];

/** Runs in the page. It fixes the next seeds, and adds a way to look into the roller. */
function prepare(series) {
  let drawn = 0;
  crypto.getRandomValues = (bytes) => {
    bytes.fill(0).set([series, drawn++]);
    return bytes;
  };
  window.errors = [];
  for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
    addEventListener(type, () => window.errors.push(type));
  const host = document.querySelector("#roller, splatter-dice");
  host.style.cssText = "width: 360px; height: 640px; max-height: 100vh";
  window.all = (selector) =>
    [...(host.shadowRoot?.querySelectorAll(selector) ?? [])].filter((found) => found.getClientRects().length > 0);
}

class Journey {
  constructor(page) {
    this.page = page;
  }

  async open(url, series) {
    await this.page.goto(url);
    await this.page.evaluate(prepare, series);
    await this.page.evaluate(spaceClicks);
  }

  /** A real click on the button whose text or label starts so, once it takes one. */
  async press(name) {
    let point;
    const find = async () => {
      point = await this.page.evaluate((name) => {
        const button = window
          .all("button")
          .find((button) => (button.getAttribute("aria-label") ?? button.textContent).startsWith(name));
        if (!button || button.getAttribute("aria-disabled") === "true") return null;
        button.scrollIntoView({ block: "center", behavior: "instant" });
        const { x, y, width, height } = button.getBoundingClientRect();
        return [Math.round(x + width / 2), Math.round(y + height / 2)];
      }, name);
      return point;
    };
    await expect.poll(find, { timeout: 30_000, message: name }).toBeTruthy();
    await this.page.click(...point);
  }

  read() {
    return this.page.evaluate(() => ({
      verdict: window.all(".verdict h2")[0]?.textContent,
      faces: window.all(".tray .die").map(
        (die) =>
          [...die.querySelectorAll(".face use")]
            .slice(0, 2)
            .map((use) => use.getAttribute("href").slice(1))
            .join("-") || "blank",
      ),
      rerolled: window.all(".die-again").length,
      errors: window.errors,
    }));
  }

  expectToShow(shown) {
    return expect.poll(() => this.read(), { timeout: 30_000 }).toMatchObject({ ...shown, errors: [] });
  }

  /** Waits for the text of what `selector` finds to match. */
  expectText(selector, pattern) {
    const text = (selector) =>
      window
        .all(selector)
        .map((found) => found.textContent)
        .join(" ");
    return expect.poll(() => this.page.evaluate(text, selector), { timeout: 60_000 }).toMatch(pattern);
  }

  /** Hands a file to the first picker on the screen. */
  async pick(name, path) {
    const give = ([name, base64]) => {
      const files = new DataTransfer();
      files.items.add(new File([Uint8Array.from(atob(base64), (byte) => byte.charCodeAt(0))], name));
      Object.assign(window.all("input[type=file]")[0], { files: files.files }).dispatchEvent(new Event("change"));
    };
    await this.page.evaluate(give, [name, await readFile(join(ROOT, path), "base64")]);
  }

  async photograph(name) {
    await writeFile(test.info().outputPath(`${name}.png`), await this.page.screenshot());
  }
}

function asShown(report) {
  const faces = [...report.attacker.dice, ...report.defender.dice].map((die) => die.face);
  return { verdict: headline(report.verdict), faces };
}

/** Rolls the diary's battle, and leaves a filmstrip of the throw among the test's results. */
async function diaryBattle(journey) {
  const { page } = journey;
  const waitFor = (script) => expect.poll(() => page.evaluate(script), { timeout: 30_000 }).toBe(true);
  await waitFor(() => window.all(".ready canvas").length === 1);
  await journey.photograph("throw-ready");
  await page.evaluate(holdTime);
  await journey.press("Roll 10");
  await waitFor(() => window.all(".stage canvas").length === 1);
  const sums = new Set();
  for (const time of FILMSTRIP) {
    await page.evaluate((time) => window.goTo(time).then(() => Object.assign(window, { reached: time })) && null, time);
    await expect.poll(() => page.evaluate(() => window.reached), { timeout: 30_000 }).toBe(time);
    const ink = await page.evaluate(new Function(`return (${inkOf})(window.all(".stage canvas")[0])`));
    expect(ink.pixels).toBeGreaterThan(10_000);
    sums.add(ink.sum);
    await journey.photograph(`throw-${time}`);
  }
  expect(sums.size).toBe(FILMSTRIP.length);
  await page.evaluate(() => window.releaseTime());
  await journey.expectToShow(asShown(engine.roll(engine.games()[0].start, { seed: fixedSeed(9) })));
  await journey.photograph("diary");
}

/** A Risk battle with advice, which is fought to the end and drawn as a picture. */
async function riskBattle(journey, site) {
  await journey.open(site.url + linkToGame("risk"), 4);
  await journey.expectText("h1", /Risk/);
  await journey.press("Roll");
  await journey.expectText(".main-button", /^Roll round 2/);
  await journey.expectText(".live-chance", /\d%/);
  await journey.photograph("risk");
  await journey.press("Fight to the end");
  await journey.expectToShow({ verdict: expect.stringMatching(/left$/) });
  await journey.press("Share");
  await journey.expectText("button", /Save the picture/);
  const ink = await journey.page.evaluate(new Function(`return (${inkOf})(window.all(".page canvas")[0])`));
  expect(ink.pixels).toBeGreaterThan(10_000);
  await journey.photograph("picture");
}

async function resultsTable(journey, site) {
  await journey.open(site.url + linkToGame("odds-table"), 5);
  await journey.expectText("th[aria-current]", /2:1/);
  await journey.press("Roll");
  await journey.expectText("td[aria-current]", /\w/);
  await journey.photograph("table");
}

async function workbook(journey, site) {
  await journey.open(`${site.url}workshop.html#history`, 0);
  await journey.expectText(".totals", /15 of 26/);
  await journey.pick("war.xlsx", "crates/design/tests/design/files/engagements.xlsx");
  await journey.expectText("[role=status]", /Imported 26 rows as war/);
  await journey.photograph("history");
}

/** Makes an app with icons of its own, and takes its zip where the browser would save it. */
async function publication(journey, site) {
  await journey.open(`${site.url}workshop.html`, 0);
  await journey.press("Dice with symbols");
  await journey.press("Details");
  await journey.press("Publish as an app");
  await journey.expectText("button", /Download the app/);
  await journey.pick("icon.png", "www/app/static/icons/192.png");
  await journey.expectText("button", /Remove the image/);
  await journey.page.evaluate(() => {
    const address = URL.createObjectURL;
    URL.createObjectURL = (blob) => address(Object.assign(window, { zipSize: blob.size }) && blob);
    HTMLAnchorElement.prototype.click = () => {};
  });
  await journey.press("Download the app");
  await expect.poll(() => journey.page.evaluate(() => window.zipSize ?? 0), { timeout: 60_000 }).toBeGreaterThan(1e6);
  await journey.photograph("publish");
}

for (const [name, launch] of Object.entries(ENGINES)) {
  test(`${name}: rounds with advice, a picture, a results table, a workbook and a published app`, async ({ site }) => {
    test.setTimeout(240_000);
    const journey = new Journey(await launch());
    try {
      for (const leg of [riskBattle, resultsTable, workbook, publication]) {
        await journey.page.goto("about:blank");
        await leg(journey, site);
        expect((await journey.read()).errors).toEqual([]);
      }
    } finally {
      await journey.page.close();
    }
  });

  test(`${name}: a diary battle, a boxed one with a reroll and a reload, a link, the widget, and the seeds`, async ({
    site,
  }) => {
    test.setTimeout(240_000);
    const [journey, publisher] = [new Journey(await launch()), await serve({ prefix: "/" })];
    try {
      await journey.open(site.url, 9);
      await diaryBattle(journey);

      await journey.press("Bayonets");
      await journey.press("Boxed game");
      for (let more = 0; more < 4; more++) await journey.press("Attacker: Metropolitan, more");
      await journey.page.evaluate(() => {
        const [commander] = window.all('[aria-label="Attacker: Commander"]');
        Object.assign(commander, { selectedIndex: 1 }).dispatchEvent(new Event("change"));
      });
      await journey.press("Roll 14");
      await journey.expectToShow({ verdict: "British to choose" });
      await journey.photograph("question");
      await journey.page.evaluate(() => Object.assign(window, { isOld: true }).setTimeout(() => location.reload()));
      await expect
        .poll(
          () => journey.page.evaluate(() => !window.isOld && document.readyState === "complete").catch(() => false),
          { timeout: 30_000 },
        )
        .toBe(true);
      await journey.page.evaluate(prepare, 3);
      await journey.press("Reroll");
      await expect.poll(async () => (await journey.read()).rerolled, { timeout: 30_000 }).toBeGreaterThan(0);
      await journey.expectToShow({ verdict: expect.stringMatching(/choose|win|hold/) });
      if ((await journey.read()).verdict.endsWith("choose")) await journey.press("Auto-play");
      await journey.expectToShow({ verdict: expect.stringMatching(/win|hold/) });
      const fought = await journey.read();

      await journey.press("Share");
      const link = () => journey.page.evaluate(() => window.all("textarea")[0]?.value ?? "");
      await expect.poll(link, { timeout: 30_000 }).toContain("#fs2.");
      const address = await link();

      const page = `<!doctype html><script type="module" src="${site.url}splatter-dice.js"></script><splatter-dice></splatter-dice>`;
      publisher.alter = (_, reply) => Object.assign(reply, { status: 200, body: page });
      await journey.open(publisher.url, 9);
      await journey.press("Roll 10");
      await journey.expectToShow(asShown(engine.roll(engine.games()[0].start, { seed: fixedSeed(9) })));
      await journey.photograph("widget");

      // The core's own tests hold these rows to the same faces natively.
      const rows = vectors("seeds");
      const rolled = await journey.page.evaluate(
        async ([address, rows]) => {
          const engine = await import(address);
          await engine.default();
          return JSON.stringify(rows.map(({ battle, seed }) => engine.roll(battle, { seed })));
        },
        [`${site.url}lib/splatter.js`, rows],
      );
      expect(JSON.parse(rolled)).toMatchObject(rows.map((row) => row.expect));

      await journey.open(address, 0);
      await journey.expectToShow(fought);
      await journey.open(`${site.url}workshop.html#compare`, 0);
      await expect.poll(() => journey.page.evaluate(() => window.all(".plot svg").length), { timeout: 30_000 }).toBe(4);
      await journey.photograph("workshop");
    } finally {
      publisher.close();
      await journey.page.close();
    }
  });
}
