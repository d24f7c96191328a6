// The games of format 2: results tables, rounds, and dice that are chosen, changed and cancelled.
import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce" });

const pips = (app, side) =>
  app
    .tray(side)
    .locator(".die")
    .evaluateAll((dice) => dice.map((die) => die.querySelectorAll(".pip").length));

test("a Risk battle is reloaded between rounds and ends in a retreat", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Risk");
  await app.field("Attacker: Armies").fill("12");
  await app.field("Defender: Armies").fill("9");
  await app.roll();
  await app.tap("Roll round 2");
  await app.settled();

  const { throws } = await app.lastRecord();
  const ranked = (side, log) => throws[side][log].map(Number).sort((a, b) => b - a);
  const left = { attacker: 12, defender: 9 };
  for (const log of ["army", "army.2"])
    for (const [rank, die] of ranked("defender", log).entries())
      left[ranked("attacker", log)[rank] > die ? "defender" : "attacker"]--;

  await page.reload();
  await expect(app.main).toHaveText("Roll round 3");
  await expect(app.result).toContainText(`Round 2 leaves ${left.attacker} against ${left.defender}.`);
  for (const side of ["attacker", "defender"]) {
    expect(await pips(app, side)).toEqual(ranked(side, "army.2"));
    await expect(app.tray(side).getByRole("list", { name: "Forces left" })).toContainText(`Armies: ${left[side]} of`);
  }
  expect(await app.scrolling("Height")).toEqual([]);
  await app.tap("Round by round");
  await expect(app.result.getByRole("rowheader")).toHaveText(["1", "2"]);
  await app.expectAccessible();

  await app.tap("Retreat");
  await app.settled();
  const verdict = `Attacker retreats with ${left.attacker} armies`;
  await expect(app.verdict).toHaveText(verdict);
  expect((await app.lastRecord()).throws).toEqual(throws);
  await app.tap("Fight on with the survivors");
  await expect(app.field("Attacker: Armies")).toHaveValue(`${left.attacker}`);
  await expect(app.field("Defender: Armies")).toHaveValue(`${left.defender}`);
  await app.menu("History");
  await expect(page.locator(".battle-verdict")).toHaveText([verdict]);
});

test("an Axis & Allies owner picks a loss among the forces, and then fights to the end", async ({ app }) => {
  await app.open();
  await app.chooseGame("Axis");
  await app.flip("Enter my own rolls");
  await app.enterDice("Enter the dice", [6, 6, 6, 6, 6, 6, 1, 6, 6, 6, 6]);
  await expect(app.verdict).toHaveText("Attacker loses 1");
  await expect(app.main).toHaveText("Lose 1 infantry");
  await app.expectAccessible();
  await app.tap(/^Tanks: 2 of 2/);
  await app.tap("Lose 1 tank");
  await app.settled();
  await expect(app.tray("attacker")).toContainText("Tanks: 1 of 2, 1 just lost");
  await app.flip("Enter my own rolls");
  await app.tap("Fight to the end");
  await app.settled();
  await expect(app.verdict).toHaveText(/wins with .* left$|wiped out$/);
});

test("an X-Wing reroll is chosen by hand", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Star Wars: X-Wing");
  for (const name of ["Attacker: Lock", "Attacker: Focus"]) await app.switch(name).tap();
  await app.flip("Enter my own rolls");
  await app.enterDice("Enter the dice", ["Hit", "Blank", "Focus"]);
  const dice = page.locator(".question").getByRole("button");
  await expect(dice.and(page.locator("[aria-pressed=true]"))).toHaveAccessibleName(/^Blank/);
  await expect(app.tray("defender")).toHaveCount(0);

  // The blank is kept, and the hit is thrown again for a critical.
  for (const place of [0, 1]) await dice.nth(place).tap();
  await app.enterDice("Reroll 1", ["Critical", "Evade", "Blank"]);
  expect((await app.lastRecord()).answers).toMatchObject([{ question: "reroll", dice: [0] }]);
  await expect(app.verdict).toHaveText("Defender takes 1 critical");
  const faces = app.tray("attacker").getByRole("img", { name: /:/ });
  await expect(faces.nth(0)).toHaveAccessibleName(/^Critical.*rerolled from Hit/);
  await expect(faces.nth(2)).toHaveAccessibleName(/^Focus: cancelled/);
  await expect(faces.nth(2).locator(".die-thrown")).toBeVisible();
  await app.expectAccessible();
});

test("the odds table's column lights up as the strengths are typed, and the throw lights the row", async ({
  app,
  page,
}) => {
  await app.open();
  await app.chooseGame("Odds ratio");
  const table = page.getByRole("table", { name: "Combat results" });
  const lit = (role) => table.getByRole(role).and(page.locator("[aria-current]"));
  await expect(lit("columnheader")).toHaveText("2:1");
  await app.type("Attacker: Strength", "12.5");
  await expect(lit("columnheader")).toHaveText("3:1");
  await app.tap("Column shift, less");
  await app.tap("Die modifier, more");
  await expect(lit("columnheader")).toHaveText("2:1");
  await expect(page.getByRole("list", { name: "Results" }).locator("b")).toHaveText(["0%", "0%", "33%", "33%", "33%"]);
  await expect(lit("rowheader")).toHaveCount(0);
  await expect(page.locator(".ready .felt").filter({ visible: true })).toHaveCount(1);
  expect(await app.scrolling("Height")).toEqual([]);
  await app.expectAccessible();

  await app.roll();
  const row = Number((await app.lastRecord()).throws.attacker.die[0]) + 1;
  const result = row < 4 ? "Exchange" : row < 6 ? "Defender retreats" : "Defender eliminated";
  await expect(lit("rowheader")).toHaveText(`${row}`);
  await expect(lit("cell")).toHaveAccessibleName(result);
  await expect(lit("cell")).toBeInViewport();
  await expect(app.verdict).toHaveText(result);
  await expect(app.result.locator(".tray")).toHaveCount(1);
  await app.expectAccessible();
});

test("Memoir says why there is no attack", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Memoir");
  await page.getByRole("combobox", { name: "Dice from" }).selectOption("Infantry");
  await app.field("Range").fill("3");
  await expect(app.main).toHaveText("Roll 1 die");
  await page.getByRole("combobox", { name: "Target’s terrain" }).selectOption("Forest");
  await expect(page.getByText("No attack: Forest leaves no dice.")).toBeInViewport();
  await app.tap("Range, more");
  await expect(page.getByText("No attack: Range 4 is out of reach.")).toBeInViewport();
  await expect(app.main).toBeDisabled();
});
