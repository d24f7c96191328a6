import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT } from "../support/server.js";
import { answers, openWorkshop, select } from "../support/workshop.js";

test.use({ reducedMotion: "reduce" });

/** The diary's rules over again, with nothing from the product, for a die with so many `flags`. */
function attackersChance(flags, forces, isSettled) {
  const shape = { light: "light", regular: "line", redcoat: "line", artillery: "guns" };
  const [attacker, defender] = [0, 1].map((side) => {
    const targets = Object.entries(forces[1 - side]).flatMap(([piece, count]) => (count ? [shape[piece]] : []));
    let scores = [1];
    for (const [piece, count] of Object.entries(forces[side])) {
      const hits = piece === "artillery" || (piece === "redcoat" && isSettled) ? 2 : 1;
      const chance = (flags + (targets.includes(shape[piece]) ? hits : 0)) / 6;
      for (let die = 0; die < count; die++)
        scores = [...scores, 0].map((mass, score, all) => mass * (1 - chance) + (all[score - 1] ?? 0) * chance);
    }
    return scores;
  });
  return attacker.reduce((sum, mass, score) => sum + mass * defender.slice(0, score).reduce((a, b) => a + b, 0), 0);
}

function historyTotal(flags) {
  const lines = readFileSync(join(ROOT, "crates/design/tests/design/files/engagements.csv"), "utf8").trim().split("\n");
  const chances = lines.slice(1).map((line) => {
    const [, , , winner, terrain, , ...numbers] = line.split(",");
    const sides = [0, 6].map((first) => numbers.slice(first, first + 5).map(Number));
    const larger = Math.max(...sides.map((side) => side[0] + side[1] + side[2] + side[3]));
    const forces = sides.map((side) => {
      const men = side.slice(0, 4);
      const pieces = men.map((count) => Math.round((count * 10) / larger));
      if (!pieces.some(Boolean)) pieces[men.indexOf(Math.max(...men))] = 1;
      const [redcoat, regulars, provincials, light] = pieces;
      return { light, regular: regulars + provincials, redcoat, artillery: Math.min(3, Math.ceil(side[4] / 15)) };
    });
    const chance = attackersChance(flags, forces, terrain === "settled");
    return winner === "attacker" ? chance : 1 - chance;
  });
  const score = -chances.reduce((sum, chance) => sum + Math.log(Math.max(chance, 0.001)), 0) / chances.length;
  const favourites = chances.filter((chance) => chance > 0.5).length;
  return `History test: the favourite won ${favourites} of 26. Score −${score.toFixed(4)} (a coin: −0.6931)`;
}

test("turning the diary's blank into a flag moves the odds and the history total", async ({ app, page }) => {
  const opening = [
    { light: 1, redcoat: 3, artillery: 1 },
    { light: 2, regular: 3 },
  ];
  const expectTheFiguresFor = async (flags) => {
    await expect(answers(app)).toContainText(`Attacker ${Math.round(attackersChance(flags, opening, false) * 100)}%`);
    await expect(answers(app)).toContainText(historyTotal(flags));
  };
  expect(historyTotal(2)).toMatch(/won 15 of 26\. Score −0.9124 /);
  expect(historyTotal(3)).not.toBe(historyTotal(2));
  await openWorkshop(app, "#history");
  await expect(page.locator(".totals")).toContainText(/15 of 26.*22 of 26/);
  await expect(page.getByText(/^Misses/)).toContainText(/Monongahela.*Petitcodiac.*Bloody Creek.*Carillon/);
  await expect(page.getByText(/model-labelled/)).toBeVisible();
  await app.tap("Edit a copy of this game");
  await expectTheFiguresFor(2);
  await app.tap("Face 6: Blank");
  await app.tap("Add Flag");
  await expectTheFiguresFor(3);
  await expect(answers(app)).toContainText(/The fit got worse: from −0.9124 .* Worse in \w/);

  await page.locator(".editor").getByRole("link", { name: "Compare" }).tap();
  await expect(page.getByRole("row", { name: /^Light: does not miss/ })).toHaveText([/66\.7%/, /50%/]);
});

test("an engagement can be rolled ten times, and fought in the roller", async ({ app, page }) => {
  await openWorkshop(app, "#history");
  await app.tap(/^Jumonville Glen/);
  await app.tap("Roll it ten times");
  await expect(page.getByRole("listitem")).toHaveText(Array(10).fill(/(wins|on a tie,) \d+ – \d+/));
  await page.getByRole("link", { name: "Fight it" }).tap();
  // 40 provincials and 12 light troops against 35, at 5.2 men a piece.
  await expect(app.main).toHaveText("Roll 17 dice");
  await app.tap(/^Odds/);
  await app.tap("Roll it ten times");
  await expect(page.locator(".ten-rolls li")).toHaveCount(10);
  expect(await app.battles()).toEqual([]);
});

test("Compare opens on the game being edited and has Coleman's dice a tap away, with a CSV in which a formula stays text", async ({
  app,
  page,
}) => {
  await openWorkshop(app);
  await app.tap("A die with numbers");
  await app.field("Name of the game").fill("=SUM(1)");
  const tab = (name) => page.getByRole("navigation").getByRole("link", { name }).tap();
  await tab("Compare");
  await expect(page.locator(".legend li")).toHaveText(["=SUM(1)", "Melee die", "d6", "d4"]);
  await app.tap("Coleman’s dice");
  await expect(page.getByRole("row", { name: /^Longest odds/ })).toHaveText([/1 : 3/, /1 : 5/, /1 : 3/]);
  await page.getByText("As a table").tap();
  await expect(page.getByRole("row", { name: "Forces Melee die d6 d4" })).toBeVisible();
  await expect(page.getByRole("row", { name: "1 : 3 5.6% 8.3% 6.3%" })).toBeVisible();

  await select(app, "Game").last().selectOption("=SUM(1)");
  const rows = readFileSync(await app.download("Export CSV"), "utf8").split("\r\n");
  expect(rows[0]).toBe(`\ufeff"Attacker","Defender","Melee die","d6","'=SUM(1)"`);
  rows[3].split(",").forEach((cell, place) => {
    expect(Number(cell)).toBeCloseTo([1, 3, 2 / 36, 3 / 36, 3 / 36][place], 12);
  });
});

test("Compare opens on a results table beside the diary's die and Coleman's, and takes the other kinds", async ({
  app,
  page,
}) => {
  await openWorkshop(app, "#compare");
  const wins = page.locator(".figure").first();
  await expect(wins.locator(".legend li")).toHaveText(["Odds ratio", "Design-diary rules", "Melee die"]);
  await wins.getByText("As a table").tap();
  const row = (ratio) => wins.getByRole("row", { name: new RegExp(`^${ratio}`) }).getByRole("cell");
  await expect(row("3 : 1").first()).toHaveText("66.7%");
  const card = page.locator(".subject").first();
  await card.getByRole("button", { name: /shift, more/i }).tap();
  await expect(row("3 : 1").first()).toHaveText("83.3%");

  const choose = async (name) => {
    const games = card.getByRole("combobox", { name: "Game" });
    await games.selectOption(await games.locator("option", { hasText: name }).getAttribute("value"));
  };
  await choose("Risk");
  await card.getByRole("textbox", { name: "The smaller side has" }).fill("10");
  await expect(row("1 : 1").first()).toHaveText("56.8%");

  // The page takes taps while these odds are worked out, and drops them for the next game's.
  await choose("Axis & Allies");
  await card.getByRole("textbox", { name: "The smaller side has" }).fill("100");
  await expect(page.locator(".charts")).toHaveAttribute("aria-busy", "true");
  await choose("X-Wing");
  await expect(card).toContainText("This game has no winner");
  await expect(page.getByRole("heading", { name: "The attacker’s chance of a hit" })).toBeVisible();
  await choose(/fire/i);
  await expect(card).toContainText("Only one side rolls");
  await expect(card.getByRole("row", { name: /^Pinned/ })).toContainText("%");
  await app.expectAccessible();
});

for (const [name, options] of Object.entries({
  "320 px, dark": { viewport: { width: 320, height: 568 }, colorScheme: "dark" },
  "a desktop": { viewport: { width: 1280, height: 800 }, isMobile: false },
})) {
  test.describe(name, () => {
    test.use(options);
    test("axe finds nothing in the workshop, and nothing overflows", async ({ app, page }) => {
      test.slow();
      const check = async () => {
        await app.expectAccessible();
        expect(await app.scrolling("Width")).toEqual([]);
      };
      for (const place of ["#compare", "#history", "#stickers/sw-armada", "#games"]) {
        await openWorkshop(app, place);
        await check();
      }
      await app.tap("Three dice");
      for (const part of ["Dice", "Units", "Conditions", "Rules", "Who wins", "Details"]) {
        await app.tap(part);
        const closed = page.getByRole("button", { expanded: false }).and(page.locator(".card-head"));
        if (await closed.count()) await closed.last().tap();
        await check();
      }
    });
  });
}
