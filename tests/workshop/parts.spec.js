import { expect, test } from "../support/app.js";
import { answers, openWorkshop, select } from "../support/workshop.js";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const PASTE_BOX = /^Paste your table/;
const SHEET = [
  "Combat Results Table\t\t\t",
  "Die\t1:02\t1-1\t2 to 1+",
  "≤1\tAe\tar\tRout",
  "2\tAE\tEx\tRout",
  "3\tAR\t\trout",
  "4\tAR\t1/2\tRout",
  "5\t-\tDR\tRout",
  "6+\tEX\tDE\tRout",
  "",
].join("\r\n");

async function paste(app, name, text) {
  await app.page.evaluate((text) => navigator.clipboard.writeText(text), text);
  await app.field(name).tap();
  await app.page.keyboard.press("ControlOrMeta+V");
}

test("a pasted chart is rolled", async ({ app }) => {
  await openWorkshop(app);
  await app.tap("A results table");
  await paste(app, PASTE_BOX, SHEET);
  await expect(answers(app)).toContainText("Pasted 3 columns and 6 rows: Odds ratio.");
  await expect(answers(app)).toContainText("Taken as the attacker’s win: DR, DE.");
  await expect(app.field("Heading of column 1")).toHaveValue("1:2");
  await expect(app.field("Row 4, column 1:1")).toHaveValue("1/2");
  await expect(answers(app)).toContainText("Rout 100%");
  await app.expectAccessible();
  expect(await app.scrolling("Width")).toEqual([]);

  await app.tap("Rout");
  await app.field("Name").fill("The line breaks");
  await select(app, "A win for").selectOption("Attacker");
  await app.tap("Roll it");
  await expect(app.button(/^Odds/)).toContainText(/Attacker 100%/);
  await expect(app.main).toBeEnabled();
  await app.roll();
  await expect(app.verdict).toContainText("The line breaks");
});

test("a paste into the grid is undone, and a ragged one is mended in the box", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("A results table");
  await paste(app, "Row 1, column 1:1", SHEET);
  await expect(app.field("Row 1, column 2:1")).toHaveValue("Rout");
  await app.tap("Undo");
  await expect(app.field("Row 1, column 2:1")).toHaveValue("AR");

  await paste(app, "Row 1, column 1:1", SHEET.replace("\tDR", ""));
  await expect(page.getByText(/^Line 7, cell 4: the row stops short/)).toBeVisible();
  await expect(app.field("Row 1, column 2:1")).toHaveValue("AR");
  await expect(app.field(PASTE_BOX)).toHaveValue(/^Combat Results/);
  await app.field(PASTE_BOX).fill(SHEET);
  await app.tap("Use this table");
  await expect(app.field("Row 1, column 2:1")).toHaveValue("Rout");
  await expect(page.getByText(/^Line 7/)).toHaveCount(0);
});

test("a chart's headings, cells, rows and columns are edited in the grid", async ({ app, page }) => {
  const enter = async (name, text) => {
    await app.field(name).fill(text);
    await page.keyboard.press("Enter");
  };
  await openWorkshop(app);
  await app.tap("A results table");
  await expect(answers(app)).toContainText("DE 16.7%");
  await enter("Row 1, column 2:1", "de");
  await expect(app.field("Row 1, column 2:1")).toHaveValue("DE");
  await expect(answers(app)).toContainText("DE 33.3%");
  await page.getByRole("group", { name: "Column 2:1" }).getByRole("button", { name: "Add left" }).tap();
  await expect(app.field("Row 1, column 3:2")).toHaveValue("DE");
  await page.getByRole("group", { name: "Row 1" }).getByRole("button", { name: "Remove" }).tap();
  await expect(app.field("Row 1, column 3:2")).toHaveCount(0);

  await enter("Heading of column 5", "lots");
  await expect(page.getByText(/^“lots” is not a ratio/)).toBeVisible();
  await expect(app.field("Heading of column 5")).toHaveValue("3:1");
  await enter("Heading of column 5", "5 to 2");
  await expect.poll(async () => JSON.stringify(await app.storage())).toContain('"5:2"');
  await page.reload();
  await expect(app.field("Heading of column 5")).toHaveValue("5:2");
});

test("a fort that only the defender can have is added to a copy of the diary game", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Design-diary rules");
  await expect(app.button("Modifiers")).toHaveCount(0);
  await app.tap("Conditions");
  await app.tap("Add a condition");
  await app.field("Name").fill("Fort");
  await select(app, "Set for").selectOption("The defender only");
  await app.tap("Add a part");
  await app.tap(/^Modifiers/);
  await expect(app.button("Modifiers")).toBeFocused();
  await app.field("Amount").fill("2");
  await page.getByRole("group", { name: "Only with", exact: true }).getByRole("button", { name: "Fort" }).tap();
  await app.tap("Roll it");

  await expect(app.main).toHaveText("Roll 10 dice");
  await expect(page.getByRole("switch", { name: /Fort/ })).toHaveCount(1);
  const chance = async () => Number((await app.button(/^Odds/).textContent()).match(/Defender (\d+)%/)?.[1]);
  await expect.poll(chance).toBeGreaterThan(0);
  const inTheOpen = await chance();
  await app.switch("Defender: Fort").tap();
  await expect(app.main).toHaveText("Roll 12 dice");
  await expect.poll(chance).toBeGreaterThan(inTheOpen);
});

test("every part can be added to a new game, and its form fits a phone", async ({ app, page }) => {
  test.slow();
  await openWorkshop(app);
  await app.tap("Dice with symbols");
  for (let left = 10; left > 0; left--) {
    await app.tap("Add a part");
    await expect(page.locator(".part-offer")).toHaveCount(left);
    await page.locator(".part-offer").first().tap();
    await expect(page.locator(".part-offer")).toHaveCount(0);
    await expect(answers(app).locator(".fault")).toHaveCount(0);
    await app.expectAccessible();
    expect(await app.scrolling("Width")).toEqual([]);
  }
  await app.tap("Remove this part");
  await expect(page.locator(".part-offer")).toHaveCount(1);
  await app.tap("Undo");
  await app.tap("Roll it");
  await expect(app.main).toBeEnabled();
});
