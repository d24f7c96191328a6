// What users stored with a released version. Add files for a new format; never change these.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT } from "../support/server.js";
import { answers, openWorkshop } from "../support/workshop.js";

const fixture = (name) => join(ROOT, "tests/fixtures", name);
const read = (name) => JSON.parse(readFileSync(fixture(name), "utf8"));

/** Fixtures keep the words of their release. Criticals do nothing against a squadron, and are not reported. */
const REWORDED = {
  "1 damage and 3 criticals": "1 damage",
  "2 hits and 1 flag": "2 hits and 1 hex of retreat",
  "The dice are in": "Both sides rolled",
};
const inTodaysWords = (text) => REWORDED[text] ?? text;
/** The boxed battles among the links, whose pages name the army that won. */
const BY_ARMY = {
  "Attacker wins 7 – 1": "British win 7 – 1",
  "Attacker wins 1 – 0": "British win 1 – 0",
  "Attacker wins 2 – 0": "British win 2 – 0",
};
const onItsPage = (text) => BY_ARMY[text] ?? inTodaysWords(text);

async function expectTheEvening(app) {
  await app.menu("History");
  await expect(app.page.getByRole("heading", { name: "Été 1758" })).toBeVisible();
  await app.tap("Older battles");
  await expect(app.page.locator(".battle-verdict")).toHaveText([
    "Unfinished",
    "Attacker wins 7 – 1 (North)",
    "Rallies (North)",
    "Raided (North)",
    "Defender wins 112 – 96 (South)",
    "Attacker runs (North)",
    "Attacker wins 3 – 2 (North)",
  ]);
  await expect(app.button(/^Fort Duquesne, 1758/)).toBeVisible();
  await expect(app.page.getByText(/damaged/)).toHaveCount(0);
  await expect(app.page.locator(".roller")).toHaveAttribute("data-theme", "dark");
}

test("an export of format 1 opens whole", async ({ app, page }) => {
  await app.open();
  await app.menu("History", "Backup");
  await page.getByLabel("Import a file").setInputFiles(fixture("export-1.json"));
  await expect(page.getByText("Imported 7 battles and 1 session.")).toBeVisible();
  await app.closePages();
  await expectTheEvening(app);
});

test("storage of format 1 opens whole, at its unfinished battle", async ({ app, page }) => {
  await app.open();
  await app.storage(read("export-1.json").entries);
  await page.reload();
  await expect(app.verdict).toHaveText("British to choose");
  await expectTheEvening(app);
});

test("links of format 1 open", async ({ app, page }) => {
  for (const { what, fragment, shows } of read("links-1.json")) {
    await page.goto(app.url + fragment);
    await expect(page.getByText(onItsPage(shows), { exact: true }).filter({ visible: true }), what).toBeVisible();
  }
});

test.describe("format 1 with a user's games", () => {
  test.use({ reducedMotion: "reduce" });

  const battles = read("battles-1-workshop.json");

  async function openStorage(app) {
    await app.open();
    await app.storage(read("storage-1-workshop.json"));
    await app.page.reload();
    await app.settled();
  }

  async function importExport(app) {
    await app.open();
    await app.menu("History", "Backup");
    await app.page.getByLabel("Import a file").setInputFiles(fixture("export-1-workshop.json"));
    await expect(app.page.getByText(/^Imported 21 battles/)).toBeVisible();
    await app.closePages();
  }

  async function editGame(app, name) {
    await openWorkshop(app, "#games");
    await app.page.getByRole("link", { name, exact: true }).tap();
  }

  async function resolveWith(app, faces) {
    const pad = app.page.getByRole("group", { name: "Faces" });
    for (const name of faces) await pad.getByRole("button", { name, exact: true }).tap();
    await app.tap("Show the result");
    await app.settled();
  }

  for (const [source, load] of Object.entries({ storage: openStorage, "an export": importExport })) {
    test.describe(`from ${source}`, () => {
      test.beforeEach(({ app }) => load(app));

      test("every battle keeps its label, verdict and player", async ({ app, page }) => {
        await app.menu("History");
        await expect(page.getByRole("heading", { name: "Ohio Valley" })).toBeVisible();
        await expect(page.getByText("Anne and Benoît · 21 battles")).toBeVisible();
        await app.tap("Older battles");
        await expect(page.locator(".battle-line")).toContainText(battles.map((battle) => battle.label));
        await expect(page.locator(".battle-verdict")).toHaveText(
          battles.map((battle) => inTodaysWords(battle.inHistory)),
        );
        await expect(page.getByText(/damaged/)).toHaveCount(0);
      });

      test("a finished battle of a user's game has its faces and the image", async ({ app, page }) => {
        await app.menu("History", "Older battles", /^Skirmish at the ford/);
        await expect(page.locator(".page .verdict h2")).toHaveText("Attacker wins 3 – 1");
        await expect(page.locator(".page").getByRole("img", { name: /^Blade \+ Blade.*rerolled from/ })).toBeVisible();
        await expect(page.locator(".page .die img").first()).toHaveJSProperty("naturalWidth", 48);
      });

      test("the unfinished battle of a user's game can be finished", async ({ app }) => {
        await app.menu("History", /^Skirmish at the mill/, "Resume battle");
        await expect(app.verdict).toHaveText("Defender’s choice");
        await app.page.getByRole("radio", { name: /^Keep/ }).tap();
        await app.tap("Keep this");
        await expect(app.verdict).toHaveText("Attacker wins 2 – 1");
      });

      test("the workshop has the legal games, and the image", async ({ app }) => {
        await editGame(app, "Skirmish");
        await expect(app.button("Face 1: Blade").locator("img")).toHaveJSProperty("naturalWidth", 48);
        await expect(answers(app)).toContainText("Attacker 62%");
        await editGame(app, "Joust");
        await expect(app.field("Face 6")).toHaveValue("9");
        await editGame(app, "Numbered pieces");
        await expect(app.field("Name of the game")).toHaveValue("Numbered pieces");
      });

      test("each illegal draft has its fault, and the edits that only the draft holds", async ({ app, page }) => {
        await editGame(app, "Nameless fleet");
        await expect(answers(app)).toContainText("name: this is required");
        await expect(app.button("Face 7: Accuracy")).toBeVisible();
        await expect(app.button("Face 8: Hit")).toBeVisible();

        await editGame(app, "Nameless numbers");
        await expect(answers(app)).toContainText("name: this is required");
        await expect(app.field("Face 6")).toHaveValue("12");

        await editGame(app, "Fewest above most");
        await expect(answers(app)).toContainText("pieces[0].min: expected a whole number from 0 to 2");
        await app.tap("Units");
        await app.tap("Light");
        await expect(app.field("Fewest on a side")).toHaveValue("5");

        await editGame(app, "Too few dice");
        await expect(answers(app)).toContainText("pieces: the minimums add up to more dice than a side can have");
        await app.tap("Units");
        await expect(app.field("Most dice on a side")).toHaveValue("2");

        await editGame(app, "Too many kinds");
        await expect(answers(app)).toContainText("pieces[0].tags: 11 entries are too many");
        await app.tap("Units");
        const kinds = page.getByRole("group", { name: "Unit types", exact: true });
        await expect(kinds.getByRole("button", { pressed: true })).toHaveCount(11);
        await kinds.getByRole("button", { name: "Kind 11" }).tap();
        await expect(answers(app)).toContainText("Defender 100%");
      });

      test("the worksheets keep their lines", async ({ app }) => {
        await app.chooseGame("Melee");
        await expect(app.field("Attacker: Strength")).toHaveValue("37.5");
        await app.tap("Attacker’s worksheet");
        await expect(app.field("Troops 1")).toHaveValue("Grenadiers");
        await expect(app.field("Factor 1")).toHaveValue("Uphill");
        await expect(app.button("Use strength 37.5")).toBeVisible();
        await app.tap("Back");
        await app.tap("Defender’s worksheet");
        await expect(app.field("Troops 1")).toHaveValue("Rangers");
      });

      test("half-entered real dice go on from where they stopped", async ({ app, page }) => {
        await app.chooseGame("Design-diary rules");
        await app.tap("Enter the dice");
        await expect(page.getByText("Attacker · Redcoats · die 3 of 3")).toBeVisible();
        await resolveWith(app, Array(7).fill("Blank"));
        await expect(app.verdict).toHaveText("Attacker wins 3 – 0");

        await page.getByRole("heading", { level: 1 }).getByRole("button").tap();
        await app.tap(/^Boxed game/);
        const secondDie = page.getByText("British · Metropolitan, rerolled · die 2 of 2");
        await expect(secondDie).toBeVisible();
        await page.reload();
        await expect(secondDie).toBeVisible();
        await resolveWith(app, ["Flag"]);
        await expect(app.result.getByRole("button", { name: /^Flag/ })).toHaveCount(3);
      });
    });
  }

  test("storage opens at its unfinished battle", async ({ app, page }) => {
    await openStorage(app);
    await expect(page.getByRole("heading", { level: 1 })).toHaveText("Skirmish");
    await expect(app.verdict).toHaveText("Defender’s choice");
  });

  test("links open", async ({ app, page }) => {
    for (const { what, fragment, shows } of read("links-1-workshop.json")) {
      await page.goto("about:blank");
      await page.goto(app.url + fragment);
      const text = page.getByText(onItsPage(shows), { exact: true });
      await expect(text.filter({ visible: true }), what).toBeVisible();
    }
  });
});
