// A designer's own battles, from a spreadsheet to a tuned die.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT } from "../support/server.js";
import { openWorkshop, select } from "../support/workshop.js";

test.use({ reducedMotion: "reduce" });

const WORKBOOK = join(ROOT, "crates/design/tests/design/files/engagements.xlsx");
const picker = (app) => app.page.getByLabel("Import your own battles");

async function check(app) {
  await app.expectAccessible();
  expect(await app.page.evaluate(() => document.documentElement.scrollWidth)).toBe(360);
}

test.describe("offline", () => {
  test.use({ hasServiceWorker: true });
  test("a workbook becomes a tuned die, which is rolled", async ({ app, page, site }) => {
    test.slow();
    await app.install();
    await page.context().setOffline(true);
    site.close();
    await openWorkshop(app, "#history");
    await picker(app).setInputFiles(WORKBOOK);
    await expect(page.getByText("Imported 26 rows as engagements.")).toBeVisible();
    await expect(app.button("Import the sheet Playtests too")).toBeVisible();
    await expect(app.field("Row 17, Battle")).toHaveValue("Carillon");
    await expect(page.getByText(/makes no use of Attacker Provincials and Defender Provincials/)).toBeVisible();
    await check(app);

    await app.tap("Columns");
    await select(app, "Attacker Provincials").selectOption("Attacker: Regulars");
    await expect(page.getByText(/makes no use of/)).toBeHidden();
    await check(app);
    await app.tap("Fit");
    await expect(page.locator(".totals")).toContainText(/−0\.9124.*−0\.6931.*15 of 26.*22 of 26/);
    await expect(page.getByText(/^Fortification, works: the defender won 4 of 4/)).toBeVisible();

    await app.tap("Tune");
    await app.tap("Search 210 dice");
    await expect(page.getByText("On these battles, no die is shown to beat a coin.")).toBeVisible({ timeout: 60_000 });
    await expect(page.locator(".left-out")).toContainText("−0.8080, beside a coin’s −0.6931");
    await expect(page.getByText("The present die comes at number 46 of 210.")).toBeVisible();
    await check(app);
    const best = page.locator(".candidates li").first();
    await expect(best).toContainText("−0.6848");
    await best.getByRole("button", { name: "Apply Flag, Blank, Blank, Blank, Blank, Blank" }).tap();
    await expect(page.locator(".last-change")).toContainText("The fit got better: from −0.9124 to −0.6848. Better in");
    await app.tap("Undo in the game");
    await expect(page.getByText("It scores −0.9124")).toBeVisible();
    await app.tap("Search 210 dice");
    await page.locator(".left-out ~ .candidates button").first().tap({ timeout: 60_000 });
    await expect(page.getByText("It scores −0.6848")).toBeVisible();

    await app.tap("Roll it");
    await app.roll();
    const faces = [...(await app.drawnFaces("attacker")), ...(await app.drawnFaces("defender"))];
    expect(faces).toHaveLength(10);
    expect(faces.filter((face) => face !== "flag" && face !== "blank")).toEqual([]);
  });
});

test("the reader of workbooks is downloaded only for a workbook", async ({ app, page, site }) => {
  const hasReader = () => site.requests.some((file) => file.endsWith("xlsx.wasm"));
  await openWorkshop(app, "#history");
  await picker(app).setInputFiles({ name: "war.csv", mimeType: "text/csv", buffer: Buffer.from("Winner,Men\nA,1") });
  await expect(page.getByText("Imported 1 row as war.")).toBeVisible();
  expect(hasReader()).toBe(false);
  await picker(app).setInputFiles({ name: "war.xlsx", mimeType: "text/csv", buffer: Buffer.from("Winner,Men\nA,1") });
  await expect(page.getByText(/^That workbook is damaged/)).toBeVisible();
  expect(hasReader()).toBe(true);
});

test("pasted rows are mended, kept, exported, deleted and restored", async ({ app, page }) => {
  await openWorkshop(app, "#history");
  await page.getByText("Paste, drop and limits").tap();
  await app.field(/^Drop a CSV/).evaluate((box) => {
    const clipboardData = new DataTransfer();
    const rows = "Battle\tWinner\tAttacker light\tDefender light\n<b>Ford\tATTACKER\t1 200\tmany\nHill\tD\t300\t900";
    clipboardData.setData("text/plain", rows);
    box.dispatchEvent(new ClipboardEvent("paste", { clipboardData, bubbles: true, composed: true }));
  });
  const problem = page.getByText("Row 1 (<b>Ford), Defender light: “many” is not a count.");
  await expect(problem).toBeVisible();
  const cell = app.field("Row 1, Defender light");
  await expect(cell).toHaveAttribute("aria-invalid", "true");
  await cell.fill("1,000");
  await cell.press("Enter");
  await expect(problem).toBeHidden();
  await app.tap("Remove row 2");
  await expect(app.field("Row 2, Battle")).toBeHidden();
  await app.tap("Undo in the battles");
  await expect.poll(async () => JSON.stringify(await app.storage())).toMatch(/1,000.*Hill/);

  await page.reload();
  await expect(page.locator(".totals")).toContainText("2 of 2");
  await app.tap("Rows");
  expect(readFileSync(await app.download("Export CSV"), "utf8")).toContain('"<b>Ford","ATTACKER","1 200","1,000"');
  await app.tap("Delete these battles");
  await expect(app.field("Row 1, Battle")).toHaveValue("Jumonville Glen");
  await page.locator(".last-change").getByRole("button", { name: "Restore My battles" }).tap();
  await expect(app.field("Row 2, Battle")).toHaveValue("Hill");
});

test("a search can be stopped, and a game with no winner says why it has no test", async ({ app, page }) => {
  await openWorkshop(app, "#history/odds-table");
  await select(app, "Game").selectOption({ label: "Star Wars: X-Wing" });
  await expect(page.getByText(/^This game’s battles have no winner/)).toBeVisible();
  await select(app, "Game").selectOption({ label: "Risk" });
  await app.tap("Tune");
  await app.tap("Lock face 1: 1");
  await app.tap("Search 252 dice");
  await expect(page.getByRole("progressbar")).toBeVisible();
  await app.tap("Stop");
  await expect(page.getByText(/^Stopped\. The present die/)).toBeVisible();
});

test("each die keeps its own locks", async ({ app }) => {
  await openWorkshop(app, "#history/bt-three-dice");
  await app.tap("Tune");
  const firstFace = app.button(/^Lock face 1:/);
  await app.tap(/^Lock face 1:/);
  await select(app, "Die to tune").selectOption({ index: 1 });
  await expect(firstFace).toHaveAttribute("aria-pressed", "false");
  await select(app, "Die to tune").selectOption({ index: 0 });
  await expect(firstFace).toHaveAttribute("aria-pressed", "true");
});

test("written rules travel in a game's link, and its playtests are exported", async ({ app, page, stranger }) => {
  await openWorkshop(app, "#history");
  await app.tap("Edit a copy of this game");
  await app.tap("Details");
  await app.tap("Add a section");
  await app.field("Section 1, paragraph 1").fill("Throw <i>all</i> the dice.");
  await app.tap("Export playtests");
  await expect(page.getByText(/^No battle has been fought/)).toBeVisible();
  await app.tap("Share this game");
  await app.expectAccessible();
  const [link, editor] = [await app.field("Link to this game").inputValue(), page.url()];
  await stranger.page.goto(link);
  await stranger.tap("Rules");
  await expect(stranger.page.getByText("Throw <i>all</i> the dice.")).toBeVisible();

  await app.tap("Roll it");
  await app.roll();
  await page.goto(editor);
  const lines = readFileSync(await app.download("Export playtests"), "utf8")
    .trim()
    .split("\r\n");
  expect(lines).toHaveLength(2);
  expect(lines[0]).toMatch(/"Attacker: Redcoats".*"Winner".*"Defender: Losses"/);
});
