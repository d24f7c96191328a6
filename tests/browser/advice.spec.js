// The odds during and before a battle.
import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce" });

/** A boxed battle at Wolfe's choice, with one flag and two blanks against three Colonials. */
async function assault(app) {
  await app.open();
  await app.chooseGame("Boxed game");
  await app.tap("Clear");
  await app.enter({ attacker: { pieces: { metropolitan: 3 } }, defender: { pieces: { colonial: 3 } } });
  await app.page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
  await app.flip("Enter my own rolls");
  await app.enterDice("Enter the dice", ["Flag", "Blank", "Blank"]);
  await app.flip("Enter my own rolls");
}

test("each choice has its chance and its risk, the best is picked, and the result has a chart", async ({
  app,
  page,
}) => {
  await assault(app);
  const choice = (name) => page.getByRole("radio", { name });
  await expect(choice(/^Reroll 2 wins \d+% Wolfe falls: 5% best$/)).toBeChecked();
  expect(await app.scrolling("Height")).not.toContain("result");
  await app.expectAccessible();

  await choice("Keep wins 13% Wolfe falls: 0%").tap();
  await expect(app.main).toHaveText("Keep these");
  await expect(page.locator(".live-chance")).toHaveText("British 13% French 88%");
  await page.locator(".picks .tile").last().tap();
  await expect(app.result).toContainText(/With these dice: wins \d+%, Wolfe falls: 5%\./);
  await expect(page.getByRole("radio", { checked: true })).toHaveCount(0);

  await choice(/^Keep/).tap();
  await app.tap("Keep these");
  await app.settled();
  const chart = page.getByRole("figure");
  await expect(chart.getByRole("listitem")).toHaveText([
    /^The start/,
    "British · Metropolitan: 13%",
    /^French · Colonial: (0|100)%$/,
  ]);
  await app.expectAccessible();
});

test("Hide the odds hides all of it", async ({ app, page }) => {
  await assault(app);
  await expect(app.result).toContainText("%");
  await app.flip("Hide the odds");
  await expect(page.locator(".battle")).not.toContainText("%", { useInnerText: true });
  await app.tap(/^Auto-play/);
  await app.settled();
  await expect(app.verdict).toHaveText(/win|hold/);
  await expect(page.locator(".battle")).not.toContainText("%", { useInnerText: true });
});

test("the chance stays on screen while the dice are in the air", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await page.clock.install();
  await app.open();
  await expect(page.locator(".odds-bar .chance")).toHaveCount(2);
  const [attacker, defender] = await page.locator(".odds-bar .chance").allTextContents();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.tap(/^Roll/);
  await expect(app.verdict).toHaveText("Rolling…");
  await expect(page.locator(".live-chance")).toHaveText(`Attacker ${attacker} Defender ${defender}`);
});

test("What would it take? lists additions, and one is added and undone", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Risk");
  await app.enter({ attacker: { pieces: { armies: 9 } }, defender: { pieces: { armies: 7 } } });
  await app.tap(/^Odds/);
  await app.tap("70%");
  await expect(page.getByText("Nothing more: the chance is 73% already.")).toBeVisible();
  await app.tap("90%");
  await expect(page.getByText(/^Any one of these/)).toBeVisible();
  await app.expectAccessible();
  await app.tap(/^Armies \+4 9\d%/);
  await expect(app.field("Attacker: Armies")).toHaveValue("13");
  await expect(page.getByText("Added: Armies +4.")).toBeVisible();
  await app.tap("Undo");
  await expect(app.field("Attacker: Armies")).toHaveValue("9");
});

test("pinned forces stand beside changed ones, with what the boxed battle may cost", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Boxed game");
  const chances = () => page.locator(".odds-bar .chance").first().textContent();
  const [count, before] = [await app.field("Attacker: Metropolitan").inputValue(), (await chances()).trim()];
  await app.tap(/^Odds/);
  await expect(page.getByRole("table", { name: "What it may cost" })).toContainText("Metropolitan");
  await expect(page.getByText(/^The fort is taken: \d+%$/)).toBeVisible();
  await app.tap("Pin these forces, to compare");
  await app.field("Attacker: Metropolitan").fill("8");
  await expect(page.locator(".odds-bar")).toContainText(`Pinned: British ${before}`);
  const after = (await chances()).trim();

  await app.tap(/^Odds/);
  const row = (name) => page.getByRole("table", { name: "Side by side" }).getByRole("row", { name }).getByRole("cell");
  await expect(row("British: Metropolitan")).toHaveText([count, "8"]);
  await expect(row("British chance")).toHaveText([before, after]);
  await app.expectAccessible();
  await app.tap("Use the pinned forces");
  await expect(app.field("Attacker: Metropolitan")).toHaveValue(count);
});
