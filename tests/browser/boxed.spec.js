import { expect, test } from "../support/app.js";
import { benchmark, engine } from "../support/engine.js";

const select = (app, name) => app.page.getByRole("combobox", { name, exact: true });
const toggle = (app, name) => app.page.getByRole("switch", { name, exact: true });
const turns = (app) => app.result.locator(".turns");
const question = (app) => app.page.locator(".question");
const record = (app) => app.lastRecord();

async function openBoxed(app, seeds) {
  await app.fixSeeds(seeds);
  await app.open();
  await app.chooseGame("Boxed game");
}

/** Enters one of the benchmark's battles, with commanders of its ratings and shapes. */
async function muster(app, name, commanders) {
  await app.tap("Clear");
  await app.tap("More options");
  await app.enter(benchmark(name));
  await select(app, "Attacker: Commander").selectOption(commanders[0]);
  await select(app, "Defender: Commander").selectOption(commanders[1]);
}

async function expectTheEnginesResult(app, name) {
  const { throws, answers } = await record(app);
  // A die's last reroll is in the pile named after it.
  const final = (piles) =>
    Object.fromEntries(
      Object.entries(piles)
        .filter(([pile]) => !pile.includes("/"))
        .map(([pile, faces]) => [pile, faces.map((face, place) => piles[`${pile}/${place}`]?.at(-1) ?? face)]),
    );
  const report = engine.resolve(
    benchmark(name),
    { attacker: final(throws.attacker), defender: final(throws.defender) },
    { answers },
  );
  const [attacker, defender] = [report.attacker.score, report.defender.score].map((score) =>
    String(score).replace("-", "−"),
  );
  await expect(
    app.page.getByRole("img", { name: `Track: British at ${attacker}, French at ${defender}` }),
  ).toBeVisible();
  await expect(app.verdict).toHaveText(report.winner === "attacker" ? /^British win/ : /^French (win|hold)/);
  for (const side of ["attacker", "defender"]) {
    const risks = Object.entries(throws[side]).flatMap(([pile, faces]) => (pile.endsWith("/risk") ? faces : []));
    expect((await app.drawnFaces(side)).sort()).toEqual([...report[side].dice.map((die) => die.face), ...risks].sort());
  }
  await expect(app.page.getByRole("region", { name: "On the board" }).getByRole("listitem").first()).toBeInViewport();
}

test("fort-assault, played by hand with rerolls", async ({ app }) => {
  await openBoxed(app, 5);
  await muster(app, "fort-assault", ["Bradstreet 2 (brigades)", "Pouchot 1 (brigades)"]);
  await expect(app.page.getByText("Attacking. Starts at −1: fort, with artillery")).toBeVisible();
  await expect(app.button(/^Odds/)).toContainText("British 56%");
  await app.roll();

  await expect(app.verdict).toHaveText("British to choose");
  await expect(question(app)).toContainText(/Bradstreet: 2 rerolls.*kill Bradstreet/);
  const marked = question(app).getByRole("button", { pressed: true });
  await expect(marked.first()).toHaveAccessibleName(/blank|wrong shape/);
  while ((await marked.count()) > 0) await marked.first().tap();
  await expect(app.main).toHaveText("Keep these");
  await expect(question(app).locator(".payment")).toHaveText("Paid byBradstreet: 2 rerolls");
  await question(app).getByRole("button").last().tap();
  await expect(question(app)).toContainText(/British: reroll or keep\?.*1 left after this/);
  await app.tap("Reroll 1");
  await app.settled();
  await expect(app.result.getByLabel(/rerolled from/)).toHaveCount(1);
  await expect(question(app)).toContainText("Bradstreet: 1 reroll");
  for (let steps = 0; steps < 10 && (await question(app).isVisible()); steps++) {
    await app.main.tap();
    await app.settled();
  }

  const { answers } = await record(app);
  expect(answers[0]).toEqual({
    side: "attacker",
    question: "reroll",
    piece: "metropolitan",
    choice: "commander",
    dice: [2],
  });
  expect(answers).toContainEqual(expect.objectContaining({ side: "defender", question: "reroll" }));
  await expectTheEnginesResult(app, "fort-assault");
});

test("quebec, by auto-play, and its survivors as the next muster", async ({ app }) => {
  await openBoxed(app, 6);
  await muster(app, "quebec", ["Wolfe 3 (brigades)", "Montcalm 3 (brigades)"]);
  await toggle(app, "Attacker: Landing").tap();
  await expect(app.button(/^Odds/)).toContainText("British 90%");
  await app.roll();
  for (const army of ["British", "French"]) {
    await expect(app.verdict).toHaveText(`${army} to choose`);
    await app.tap(`Auto-play the ${army}`);
    await app.settled();
  }
  expect((await record(app)).answers.filter((answer) => answer.question === "rest")).toHaveLength(2);
  await expectTheEnginesResult(app, "quebec");
  await expect(turns(app)).toContainText(/hit: (reduces|eliminates) a/);

  await app.tap("Fight on with the survivors");
  await expect(app.page.getByRole("heading", { name: /^French · / })).not.toHaveText("French · 18");
  await expect(select(app, "Attacker: Commander")).toHaveValue("1");
  await expect(app.page.getByText(/^Attacking\. Starts at 0/)).toBeVisible();
});

test("quick entry sets quebec's forces with one tap for each", async ({ app, page }) => {
  await openBoxed(app, 6);
  await app.tap("Quick entry");
  const british = ["3", "1", "6", "4", "3", "2", "3", "0", /^Wolfe/];
  const french = ["2", "3", "4", "2", "0", "1", "1", "2", "3", /^Montcalm/];
  for (const name of [...british, ...french]) {
    await page.locator(".quick-keys").getByRole("button", { name, exact: true }).tap();
  }
  await expect(page.getByText("All entered")).toBeVisible();
  await app.expectAccessible();
  await app.tap("Done");
  await app.tap("More options");
  await toggle(app, "Attacker: Landing").tap();
  await expect(app.button(/^Odds/)).toContainText("British 90%");
  await expect(app.main).toHaveText("Roll 40 dice");
});

test("a battle without choices takes one tap, and its muster fits the screen", async ({ app }) => {
  await openBoxed(app, 7);
  expect(await app.scrolling("Height")).toEqual([]);
  await app.roll();
  await expect(app.main).toHaveText("New battle");
});

test("a throw that has been seen outlasts Back, a change of game, a reload and a new visit", async ({ app, page }) => {
  await openBoxed(app, 5);
  await muster(app, "fort-assault", ["Wolfe 3 (brigades)", "None"]);
  await app.roll();
  const [seen, { throws }] = [await question(app).innerHTML(), await record(app)];
  const expectTheSameQuestion = async () => {
    await app.settled();
    expect(await question(app).innerHTML()).toBe(seen);
    expect((await record(app)).throws).toEqual(throws);
  };

  await page.goBack();
  await expect(app.button(/^(Roll|Clear|Undo)/)).toHaveCount(0);
  await app.tap("Rally");
  await app.tap("Boxed game");
  await expect(question(app)).toBeVisible();
  await expectTheSameQuestion();
  await page.goBack();
  await app.tap("Resume battle");
  await expectTheSameQuestion();
  await page.reload();
  await expectTheSameQuestion();
  await page.goto("about:blank");
  await app.open();
  await expectTheSameQuestion();
});

test("the muster offers only what is legal, and rare things show once they are set", async ({ app, page }) => {
  await openBoxed(app, 1);
  await expect(app.field("Attacker: Fort")).toHaveCount(0);
  await expect(app.field("Attacker: Highland")).toHaveCount(0);
  await app.tap("More options");
  await expect(app.field("Defender: Highland")).toHaveCount(0);
  await expect(app.button("Defender: Bastion, more")).toBeDisabled();
  await expect(select(app, "Attacker: Card").getByRole("option")).toHaveText([
    "None",
    "Perfect Volleys",
    "Surprise Landing",
    "Lucky Cannonball",
  ]);
  await app.type("Attacker: Highland", "12");
  await toggle(app, "Attacker: Highland reduced").tap();
  await expect(toggle(app, "Attacker: Metropolitan reduced")).toBeDisabled();
  await select(app, "Defender: Card").selectOption("Indomitable Abatis");
  await app.tap("More options");
  await expect(app.field("Attacker: Highland")).toHaveValue("12");
  await expect(toggle(app, "Attacker: Highland reduced")).toBeChecked();
  await expect(app.field("Attacker: Fleet")).toHaveCount(0);
  await expect(page.getByText("Starts at −3: fort, with artillery (−1), Indomitable Abatis (−2)")).toBeVisible();

  await app.tap("Defender: Fort, less");
  await expect(page.getByText(/^The British overwhelm/)).toBeVisible();
  await app.tap("French attack");
  await expect(page.getByRole("heading", { name: "French · 5" })).toBeVisible();
});

test("costly odds wait for a pause, and Roll does not wait for them", async ({ app, page }) => {
  await page.clock.install();
  await openBoxed(app, 1);
  await select(app, "Attacker: Commander").selectOption({ index: 2 });
  await app.tap("More options");
  await select(app, "Attacker: Card").selectOption("Perfect Volleys");
  await expect(app.main).toBeEnabled();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.enter({
    attacker: { pieces: { highland: 12, metropolitan: 12, colonial: 12 } },
    defender: { pieces: { metropolitan: 10, militia: 3 } },
  });
  await expect(app.button(/^Odds/)).toContainText("working…");
  await page.clock.runFor(400);
  await expect(app.button(/^Odds/)).toContainText("%");
  await app.tap("Attacker: Light, more");
  await expect(app.button(/^Odds/)).toContainText("working…");
  await app.tap(/^Roll/);
  await expect(app.verdict).toHaveText("Rolling…");
  await expect(page.locator(".odds-bar")).toContainText("working…");
});

test("the owner is asked who takes a loss, and whether a fleet sails", async ({ app, page }) => {
  const battle = {
    game: "bt-boxed",
    attacker: { army: "french", pieces: { metropolitan: 3, fleet: 1 } },
    defender: { pieces: { highland: 2, metropolitan: 1 } },
  };
  const hits = Array(3).fill("splatter-square");
  const throws = { attacker: { metropolitan: hits, fleet: ["joker"] }, defender: {} };
  await openBoxed(app, 1);
  await app.storage({
    "battle/1": { format: 1, time: 0, attacker: 0, steps: 0, record: { format: 1, revision: 1, battle, throws } },
    "last/bt-boxed": { format: 1, battle: "battle/1" },
  });
  await page.reload();
  await expect(app.verdict).toHaveText("British to choose");
  await expect(question(app).getByRole("radio", { name: /^Reduce a Metropolitan brigade wins \d+%/ })).toBeVisible();
  await question(app).getByRole("radio", { name: "Reduce a Highland brigade" }).tap();
  await expect(app.main).toHaveText("Reduce a Highland brigade");
  await app.main.tap();
  await expect(app.verdict).toHaveText("French to choose");
  await expect(turns(app)).toContainText(
    /reduces a Highland brigade.*eliminates a Highland brigade.*reduces a Highland brigade/,
  );
  await question(app).getByRole("radio", { name: "Sail away" }).tap();
  await app.main.tap();
  await expect(turns(app)).toContainText("joker: a fleet sails away");
});

test("a raid is one flow from the game's screen, and so is a rally", async ({ app, page }) => {
  await openBoxed(app, 8);
  await app.tap("Raid");
  await app.tap(/^Enemy spaces.*more$/);
  await page.getByRole("switch", { name: /^Space 2 has/ }).tap();
  // 2/3 × 1/3 × 2/3, and with the card 4/9 × 8/9
  await expect(app.button(/^Odds/)).toContainText("Raided 15%");
  await page.getByRole("switch", { name: /Pursuit of Elevated Status/ }).tap();
  await expect(app.button(/^Odds/)).toContainText("Raided 40%");
  await app.roll();
  await expect(app.verdict).toHaveText(/^(Raided|Intercepted|Raid fails)$/);
  await expect(app.result).toContainText("space 1:");

  await app.tap("New roll");
  await app.tap("Rally");
  await app.tap("Best commander’s rating, more");
  await expect(app.button(/^Odds/)).toContainText("Rallies 56%");
  await app.roll();
  await expect(app.verdict).toHaveText(
    (await app.drawnFaces("attacker")).includes("flag") ? "Rallies" : "Stays routed",
  );
});
