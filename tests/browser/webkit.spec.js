import { writeFile } from "node:fs/promises";
import { expect, fixedSeed, test } from "../support/app.js";
import { engine } from "../support/engine.js";
import { openWebKit } from "../support/webkit.js";

test("a battle runs in WebKit, with the faces that the same seed gives in Node", async ({ site }) => {
  const page = await openWebKit();
  const read = () =>
    page.evaluate(() => {
      const root = document.querySelector("#roller").shadowRoot;
      const all = (selector) => [...(root?.querySelectorAll(selector) ?? [])];
      const box = all(".main-button")[0]?.getBoundingClientRect();
      return {
        button: box && [Math.round(box.x + 20), Math.round(box.y + 20)],
        verdict: all(".verdict h2")[0]?.textContent,
        faces: all(".tile .die").map(
          (die) =>
            [...die.querySelectorAll("use")]
              .slice(0, 2)
              .map((use) => use.getAttribute("href").slice(1))
              .join("-") || "blank",
        ),
        errors: window.errors,
      };
    });
  try {
    await page.goto(site.url);
    await expect.poll(async () => (await read()).button, { timeout: 30_000 }).toBeTruthy();
    await page.evaluate(() => {
      window.errors = [];
      for (const type of ["error", "unhandledrejection", "securitypolicyviolation"])
        addEventListener(type, () => window.errors.push(type));
      crypto.getRandomValues = (bytes) => bytes.fill(0).fill(9, 0, 1);
      document.querySelector("#roller").style.cssText = "width: 360px; height: 640px; max-height: 100%";
    });
    await page.click(...(await read()).button);

    const report = engine.roll(engine.games()[0].start, { seed: fixedSeed(9) });
    const { side, score, against } = report.verdict.args;
    await expect.poll(read, { timeout: 15_000 }).toMatchObject({
      verdict: expect.stringMatching(new RegExp(`^${side} wins ${score} – ${against}$`, "i")),
      faces: [...report.attacker.dice, ...report.defender.dice].map((die) => die.face),
      errors: [],
    });
    await writeFile(test.info().outputPath("webkit.png"), await page.screenshot());
  } finally {
    await page.close();
  }
});
