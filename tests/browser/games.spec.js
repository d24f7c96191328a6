import { expect, test } from "../support/app.js";
import { engine } from "../support/engine.js";

test.use({ reducedMotion: "reduce" });

/** The games that do not have one chart for each side and tally: of a table's results, or of what one side takes. */
const CHARTS = { "odds-table": 0, "fire-table": 0, heroquest: 2, "x-wing": 4, "hit-wound-save": 3 };

test("every game has a rules screen, odds for each tally, and only the sides that roll", async ({ app, page }) => {
  test.slow();
  await app.fixSeeds(1);
  await app.open();
  for (const { id, name, variant, sheet } of engine.games().filter((game) => !game.partOf)) {
    await app.chooseGame(variant ?? name);
    await expect(
      page
        .getByText(/^(Defender|French)/)
        .filter({ visible: true })
        .first(),
      id,
    ).toBeVisible({
      visible: sheet.sides === 2,
    });
    await app.tap("Rules");
    await expect(page.getByRole("heading", { name: "An example" })).toBeVisible();
    await app.tap("Back");
    await app.tap(/^Odds/);
    if (id !== "bt-boxed")
      await expect(page.locator(".page .odds-tally"), id).toHaveCount(CHARTS[id] ?? sheet.sides * sheet.tallies.length);
    await app.tap("Back");
    await app.roll();
    await expect(app.result.locator(".tray")).toHaveCount(id === "odds-table" ? 1 : sheet.sides);
    expect(await app.scrolling("Width")).toEqual([]);
  }
});

test("Armada rerolls the dice that are chosen", async ({ app, page }) => {
  await app.open();
  await app.chooseGame("Star Wars: Armada");
  await app.switch("A card or order allows rerolls").tap();
  await app.roll();
  const dice = page.locator(".question").getByRole("button");
  for (const [place, wanted] of ["false", "true"].entries())
    if ((await dice.nth(place).getAttribute("aria-pressed")) !== wanted) await dice.nth(place).tap();
  await app.tap("Reroll 1");
  await app.settled();
  await app.tap("Auto-play the rest");
  await app.settled();
  await expect(app.main).toHaveText("New battle");
  expect(Object.keys((await app.lastRecord()).throws.attacker)).toEqual(["red", "blue", "red/1"]);
});
