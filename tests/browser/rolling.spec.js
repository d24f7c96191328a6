import { expect, fixedSeed, headline, test } from "../support/app.js";
import { engine } from "../support/engine.js";

const SIDES = ["attacker", "defender"];
const DIARY_NAMES = { regular: "Regulars", redcoat: "Redcoats" };
const title = (side) => side[0].toUpperCase() + side.slice(1);

test("the app opens ready, one tap rolls, and five against five needs no scrolling", async ({ app }) => {
  await app.open();
  await expect(app.page.getByText("Flag & Splatter").filter({ visible: true })).toBeInViewport();
  expect(await app.scrolling("Height")).toEqual([]);
  await app.tap("Roll 10 dice");
  await app.settled();
  await expect(app.verdict).toHaveText(/^(Attacker|Defender) (wins|holds on a tie,) \d – \d$/);
  expect(await app.scrolling("Height")).toEqual([]);
});

test("a whole diary battle shows the report's faces, tallies, verdict and losses", async ({ app, page }) => {
  const battle = {
    game: "bt-diary",
    conditions: ["settled"],
    attacker: { pieces: { light: 2, redcoat: 6, artillery: 1 } },
    defender: { pieces: { light: 3, regular: 5 } },
  };
  await app.fixSeeds(1);
  await app.open();
  await app.tap("Clear");
  await app.tap("Settled");
  await app.enter(battle, DIARY_NAMES);
  const chance = Math.round(engine.odds(battle).wins.attacker * 100);
  await expect(app.button(/^Odds/)).toContainText(`Attacker ${chance}%`);
  await expect(page.getByText("Attacker’s artillery: no artillery to hit, so only flags count.")).toBeVisible();
  await app.roll();

  const report = engine.roll(battle, { seed: fixedSeed(1) });
  await expect(app.verdict).toHaveText(headline(report.verdict));
  for (const [own, enemy] of [SIDES, SIDES.toReversed()]) {
    const { flags, hits, dice } = report[own];
    expect(await app.drawnFaces(own)).toEqual(dice.map((die) => die.face));
    await expect(app.tray(own)).toContainText(`Flags ${flags}Hits ${hits}Score ${flags + hits}`);
    const losses = Object.values(report[own].losses).map((count) => new RegExp(`Takes .*${count} hits? on`));
    for (const loss of report[enemy].hits ? losses : ["Takes no hits"]) await expect(app.tray(own)).toContainText(loss);
    await expect(app.tray(own).locator("[data-idle] + .caption")).toHaveCount(dice.filter((die) => die.idle).length);
  }
});

for (const [game, id, die] of [
  ["Melee", "coleman-melee", "melee"],
  ["Morale", "coleman-morale", "d4"],
]) {
  test(`a whole ${game} throw shows strength × throw for both sides`, async ({ app }) => {
    await app.fixSeeds(2);
    await app.open();
    await app.chooseGame(game);
    await app.tap(die === "d4" ? "d4" : "Melee die");
    await app.field("Attacker: Strength").fill("7,5");
    await app.tap("Defender: Strength, more");
    await app.roll();
    const report = engine.roll(
      { game: id, die, attacker: { strength: 7.5 }, defender: { strength: 9 } },
      { seed: fixedSeed(2) },
    );
    for (const side of SIDES) {
      const { strength, score } = report[side];
      await expect(app.tray(side)).toHaveText(
        new RegExp(`${strength} ×\\D*${report.faces[side].throw}=Score ${score}$`),
      );
    }
    const { code, args } = report.verdict;
    await expect(app.verdict).toContainText(code === "both-stand" ? "Both stand" : `${title(args.side)} ${code}`);
  });
}

for (const reducedMotion of ["no-preference", "reduce"]) {
  test(`fast taps on Roll throw once and keep the result (motion: ${reducedMotion})`, async ({ app, page }) => {
    await page.emulateMedia({ reducedMotion });
    await app.fixSeeds(3);
    await page.clock.install();
    await app.open();
    await page.clock.pauseAt(Date.now() + 60_000);
    const place = await app.main.boundingBox();
    const tap = () => page.touchscreen.tap(place.x + 60, place.y + 20);
    await tap();
    await expect(app.result).toBeVisible();
    if (reducedMotion === "reduce") await expect(page.locator(".stage")).toHaveCount(0);
    else await app.beginThrow();
    for (const _ of [1, 2]) {
      await page.clock.runFor(150);
      await tap();
      await expect(app.verdict).toContainText(/wins|holds/);
    }
    expect(await page.evaluate(() => sessionStorage.drawn)).toBe("1");
    await expect(app.result).toBeVisible();
    await expect.poll(() => app.main.boundingBox()).toEqual(place);
  });
}

test("Roll again throws the same muster anew, and New battle clears it until undone", async ({ app }) => {
  await app.fixSeeds(4);
  await app.open();
  await app.tap("Settled");
  await app.roll();
  await app.tap("Roll again");
  await app.settled();
  const again = engine.roll(engine.games()[0].start, { seed: fixedSeed(4, 1) });
  expect(await app.drawnFaces("attacker")).toEqual(again.attacker.dice.map((die) => die.face));
  await app.tap("New battle");
  await expect(app.field("Attacker: Redcoats")).toHaveValue("0");
  await expect(app.button("Wilderness")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Undo");
  await expect(app.field("Attacker: Redcoats")).toHaveValue("3");
  await expect(app.button("Settled")).toHaveAttribute("aria-pressed", "true");
});

test("a correction keeps the dice, throws only what it adds, and is recorded", async ({ app }) => {
  await app.open();
  await app.roll();
  const [attacker, defender] = [await app.drawnFaces("attacker"), await app.drawnFaces("defender")];
  await app.tap("Edit forces");
  await app.tap("Defender: Artillery, more");
  await app.tap("Cancel");
  expect(await app.drawnFaces("defender")).toEqual(defender);
  await app.tap("Edit forces");
  await app.tap("Defender: Artillery, more");
  await app.tap("Roll 1 more");
  await app.settled();
  expect(await app.drawnFaces("attacker")).toEqual(attacker);
  expect(await app.drawnFaces("defender")).toEqual([...defender, expect.any(String)]);
  await expect(app.result).toContainText("Edited after the roll.");
  expect(await app.lastRecord()).toMatchObject({ corrected: true });
});

test("a thousand dice stack by face and all are counted", async ({ app }) => {
  await app.open();
  await app.field("Attacker: Regulars").fill("995");
  await expect(app.button(/^Odds/)).toContainText(/Attacker >99%.*Defender <1%/);
  await app.roll();
  const { throws } = await app.lastRecord();
  expect((await app.drawnFaces("attacker")).sort()).toEqual(Object.values(throws.attacker).flat().sort());
  expect(await app.tray("attacker").locator(".die").count()).toBeLessThanOrEqual(10);
});
