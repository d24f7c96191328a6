// One short journey in each of the three browser engines, through the little that all their drivers share.
import { writeFile } from "node:fs/promises";
import { expect, fixedSeed, headline, spaceClicks, test } from "../support/app.js";
import { engine, vectors } from "../support/engine.js";
import { ENGINES } from "../support/engines.js";
import { serve } from "../support/server.js";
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
        button.scrollIntoView({ block: "nearest", behavior: "instant" });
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

for (const [name, launch] of Object.entries(ENGINES)) {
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
