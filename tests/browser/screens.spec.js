import { expect, test } from "../support/app.js";

/** Visits every screen, and calls `check` on each. */
async function tour(app, check) {
  const { page } = app;
  const visit = async (name) => {
    await app.tap(name);
    await expect(page.locator(".page-column > *").first()).toBeVisible();
    await check();
    await app.tap("Back");
  };
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.fixSeeds(3);
  await app.open();
  await check();
  for (const name of [/^Odds/, "Rules", /^Bayonets/]) await visit(name);
  await app.tap("Menu");
  await check();
  for (const name of ["About", "Share these forces", "Paste a link"]) await visit(name);
  await app.tap("History");
  await app.tap("New session");
  await check();
  await app.tap("Start the session");
  await app.roll();
  await check();
  for (const name of ["Name this battle", "Share"]) await visit(name);
  await app.menu("History");
  await check();
  for (const name of ["Luck", "Backup", /^Edit/]) await visit(name);
  await app.closePages();

  await app.chooseGame("Morale");
  await check();
  for (const name of [/^Odds/, "Rules", "Attacker’s worksheet"]) await visit(name);
  await app.roll();
  await check();

  await app.chooseGame("Boxed game");
  await page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption({ index: 1 });
  // Enough dice that one is idle, whatever axe has drawn from the seeds.
  await app.field("Attacker: Metropolitan").fill("9");
  await app.tap("More options");
  await check();
  for (const name of [/^Odds/, "Rules"]) await visit(name);
  await app.roll();
  await expect(app.button(/^Auto-play/)).toBeVisible();
  await check();
  await app.tap(/^Auto-play/);
  await app.settled();
  await check();
  await app.tap("New battle");
  for (const sideRoll of ["Raid", "Rally"]) {
    await app.tap(sideRoll);
    await check();
    await app.roll();
    await check();
    await app.tap("New roll");
  }
}

const DESKTOP = { viewport: { width: 1280, height: 800 }, isMobile: false };

for (const [name, options] of Object.entries({
  "a phone, dark": { colorScheme: "dark" },
  "a phone, light": { colorScheme: "light" },
  "a desktop, light": DESKTOP,
})) {
  test.describe(name, () => {
    test.use(options);
    test("axe finds nothing on any screen", async ({ app }) => {
      test.slow();
      await tour(app, () => app.expectAccessible());
    });
  });
}

for (const [name, viewport, textSize] of [
  ["360 × 640", { width: 360, height: 640 }, "100%"],
  ["320 × 568", { width: 320, height: 568 }, "100%"],
  ["640 × 360", { width: 640, height: 360 }, "100%"],
  ["360 × 640 with text at 200%", { width: 360, height: 640 }, "200%"],
]) {
  test.describe(name, () => {
    test.use({ viewport });
    test("no screen overflows sideways, and every target is 44 px or more", async ({ app, page }) => {
      await page.addInitScript(
        (size) =>
          addEventListener("DOMContentLoaded", () => document.documentElement.style.setProperty("font-size", size)),
        textSize,
      );
      await tour(app, async () => {
        expect(await app.scrolling("Width")).toEqual([]);
        const small = await page
          .locator("button, select, label, input[type=text]")
          .evaluateAll((targets) =>
            targets
              .filter((target) => target.checkVisibility() && Math.min(target.offsetWidth, target.offsetHeight) < 44)
              .map((target) => target.outerHTML),
          );
        expect(small).toEqual([]);
      });
    });
  });
}

test.describe("a wide screen", () => {
  test.use(DESKTOP);

  test("shows the muster beside the result, and a change begins the next battle", async ({ app }) => {
    await app.open();
    await app.roll();
    const [stepper, result] = [await app.field("Defender: Light").boundingBox(), await app.result.boundingBox()];
    expect(stepper.x + stepper.width).toBeLessThan(result.x);
    await app.tap("Attacker: Light, more");
    await expect(app.main).toHaveText("Roll 11 dice");
    await expect(app.page.locator(".ready")).toBeVisible();
    await app.tap(/^Last roll/);
    await expect(app.verdict).toContainText(/wins|holds/);
  });

  test("still gets one pane when the roller's own box is narrow", async ({ app, page }) => {
    await app.open();
    await app.roll();
    await expect(app.field("Defender: Light")).toBeVisible();
    await page.getByRole("main").evaluate((main) => main.style.setProperty("width", "400px"));
    await expect(app.field("Defender: Light")).toBeHidden();
  });
});

test.describe("beside a battle", () => {
  test.use(DESKTOP);
  test("the first change to the forces moves no row", async ({ app }) => {
    await app.open();
    await app.chooseGame("Risk");
    await app.roll();
    const more = app.button("Attacker: Armies, more");
    const before = await more.boundingBox();
    await more.tap();
    await expect(app.field("Attacker: Armies")).toHaveValue("6");
    expect(await more.boundingBox()).toEqual(before);
  });
});
