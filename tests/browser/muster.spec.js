import { expect, test } from "../support/app.js";

test.beforeEach(({ app }) => app.open());

test("steppers, typing and arrow keys move the count and the odds", async ({ app }) => {
  await app.tap("Clear");
  await expect(app.main).toBeDisabled();
  for (const _ of [1, 2, 3, 4, 5, 6]) await app.tap("Attacker: Regulars, more");
  await app.tap("Attacker: Regulars, less");
  await app.field("Defender: Regulars").fill("4");
  await app.field("Defender: Regulars").press("ArrowUp");
  await expect(app.main).toHaveText("Roll 10 dice");
  // 193/512
  await expect(app.button(/^Odds/)).toContainText(/Attacker 38%.*Defender 62%/);
});

test("a count that makes no sense is refused with its limits, and nothing is lost", async ({ app, page }) => {
  const field = app.field("Attacker: Redcoats");
  for (const text of ["5000", "2.5", "-1", "many"]) {
    await app.type("Attacker: Redcoats", text);
    await expect(page.getByText("Enter a whole number from 0 to 998.")).toBeVisible();
    await expect(field).toHaveAttribute("aria-invalid", "true");
    await field.blur();
    await expect(field).toHaveValue(text);
  }
  await app.tap("Attacker: Redcoats, more");
  await expect(field).toHaveValue("4");
});

test("a box with an error stops the roll, and thousands are read", async ({ app, page }) => {
  await app.chooseGame("Melee");
  await expect(app.main).toBeEnabled();
  await app.type("Attacker: Strength", "12x");
  await expect(app.main).toBeDisabled();
  await app.main.tap({ force: true });
  await expect(page.getByText(/^Attacker: Strength\. Enter a number/)).toBeVisible();
  expect(await app.battles()).toEqual([]);
  await app.type("Attacker: Strength", "1,500");
  await app.roll();
  expect((await app.lastRecord()).battle.attacker.strength).toBe(1500);
});

test("a double tap on a game does not fall through to its muster", async ({ app, page }) => {
  await page.getByRole("heading", { level: 1 }).getByRole("button").tap();
  await page.evaluate(() => {
    window.clicks = 0;
    document.getElementById("roller").shadowRoot.querySelector(".battle").onclick = () => window.clicks++;
  });
  await app.doubleTap(/^Boxed game/);
  expect(await page.evaluate(() => window.clicks)).toBe(0);
  await app.tap("Swap sides");
  expect(await page.evaluate(() => window.clicks)).toBe(1);
  await expect(page.getByText("That leaves out the fort.")).toBeVisible();
});

test("Swap sides takes one tap", async ({ app }) => {
  await app.tap("Swap sides");
  await expect(app.field("Defender: Redcoats")).toHaveValue("3");
  await expect(app.field("Attacker: Light")).toHaveValue("2");
});

test("the odds open into charts, and can be hidden for good", async ({ app, page }) => {
  await app.tap(/^Odds/);
  for (const name of ["Margin", "Attacker: hits", "Defender: flags"]) {
    await expect(page.getByRole("heading", { name })).toBeVisible();
  }
  // Five dice show no flag (2/3)^5 of the time.
  await expect(page.getByRole("list").nth(1).getByRole("listitem").first()).toHaveText(/^0: 13%/);
  await page.getByRole("switch", { name: "Hide the odds" }).tap();
  await page.goBack();
  await expect.poll(() => app.stored("settings")).toMatchObject({ odds: false });
  await page.reload();
  await expect(app.main).toBeVisible();
  await expect(app.button(/^Odds/)).toBeHidden();
  await app.roll();
  await expect(app.result).not.toContainText("%");
});

test("the worksheet works out a strength and keeps its lines, as text", async ({ app, page }) => {
  await app.chooseGame("Melee");
  await app.tap("Defender’s worksheet");
  await app.field("Troops 1").fill("<b>Guards</b>");
  await app.field("Figures 1").fill("10");
  await app.type("Points 1", "2.5");
  await app.tap("Add troops");
  await app.field("Figures 2").fill("5");
  await app.tap("Add a factor");
  await app.field("Times 1").fill("1.25");
  await app.tap("Use strength 37.5");
  await expect(app.field("Defender: Strength")).toHaveValue("37.5");
  await expect
    .poll(() => app.stored("muster/coleman-melee"))
    .toMatchObject({ muster: { defender: { strength: 37.5 } } });
  await page.reload();
  await app.tap("Defender’s worksheet");
  await expect(app.field("Troops 1")).toHaveValue("<b>Guards</b>");
  await app.tap("Remove Troops 1");
  await expect(app.button("Use strength 6.25")).toBeVisible();
});

test("the first run offers the boxed rules, once", async ({ app, page }) => {
  await app.tap("Own the box? Use its rules");
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Boxed game");
  await app.chooseGame("Design-diary rules");
  await expect(app.button("Own the box? Use its rules")).toBeHidden();
});

test("the browser's Back goes back one screen", async ({ app, page }) => {
  await app.roll();
  await app.tap("Menu");
  await app.tap("About");
  await expect(page.getByText("It is an unofficial aid.")).toBeVisible();
  await expect(page.getByText(/Marc Rodrigue.*GMT Games/)).toBeVisible();
  await page.goBack();
  await expect(page.getByRole("heading", { name: "Menu" })).toBeVisible();
  await page.goBack();
  await expect(app.result).toBeVisible();
  await page.goBack();
  await expect(app.main).toHaveText("Roll 10 dice");
  await page.goForward();
  await expect(app.result).toBeVisible();
});

test("a battle can be mustered, rolled and looked up by keyboard alone", async ({ app, page }) => {
  const tabTo = async (target) => {
    for (let presses = 0; presses < 40 && !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      await page.keyboard.press("Tab");
    }
    await expect(target).toBeFocused();
  };
  await tabTo(app.button("Rules"));
  await page.keyboard.press("Enter");
  await expect(page.getByRole("heading", { name: "Rules", level: 1 })).toBeFocused();
  await page.keyboard.press("Escape");
  await expect(app.button("Rules")).toBeFocused();
  await tabTo(app.field("Attacker: Light"));
  await page.keyboard.type("4");
  await tabTo(app.button("Roll 13 dice"));
  await page.keyboard.press("Space");
  await app.settled();
  await expect(app.button("New battle")).toBeFocused();
});
