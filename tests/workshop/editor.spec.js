import { readFileSync } from "node:fs";
import { App, expect, test } from "../support/app.js";
import { engine } from "../support/engine.js";
import { answers, importFile, openWorkshop, select } from "../support/workshop.js";

test.use({ reducedMotion: "reduce" });

const exported = async (app) => JSON.parse(readFileSync(await app.download("Export"), "utf8"));
test("a game built from nothing rolls, and has the same odds when imported in a fresh profile", async ({
  app,
  page,
  stranger,
}) => {
  await openWorkshop(app);
  await app.tap("Dice with symbols");
  await app.field("Name of the game").fill("Skirmish");
  await app.tap("New symbol");
  await app.tap("Flag");
  await app.tap("Swords");
  await app.field("Name of the symbol").fill("Blade");
  await app.tap("Face 2: Blank");
  await app.tap("Add Blade");
  await app.tap("Add Blade");
  await app.tap("Face 3: Blank");
  await app.tap("New symbol");
  await app.field("Faces").fill("4");

  await app.tap("Units");
  await app.field("Name").fill("Soldiers");
  await app.tap("Conditions");
  await app.tap("Add a condition");
  await app.field("Name").fill("Uphill");
  await app.tap("Rules");
  await app.tap("Flag: 1 Hit");
  await page.getByRole("group", { name: "Only with" }).getByRole("button", { name: "Uphill" }).tap();
  await app.tap("Who wins");
  await select(app, "A tie goes to").selectOption("Nobody");
  await app.tap("Details");
  await app.field("Attacker: Soldiers").fill("1");
  await app.field("Defender: Soldiers").fill("1");

  // The sides are worth 1, 2, 0 and 0. Of 16 pairs, 2 + 3 are wins and 1 + 1 + 4 are ties.
  await expect(answers(app)).toContainText(/Attacker 31%.*Tie 38%.*Defender 31%/);
  await expect(page.getByText(/[{}[\]]/)).toHaveCount(0);
  const file = await app.download("Export");
  await app.tap("Roll it");
  await expect(app.button(/^Odds/)).toContainText("Attacker 31%");
  await expect(app.main).toBeEnabled();
  await app.roll();
  await app.tap("Rules");
  await expect(page.getByText("Flag: 1 Hit, with Uphill.")).toBeVisible();
  await page.getByRole("link", { name: "Edit this game" }).tap();
  await expect(app.field("Name of the game")).toHaveValue("Skirmish");

  await openWorkshop(stranger);
  await importFile(stranger, readFileSync(file));
  await stranger.page.getByRole("link", { name: "Back to the roller" }).tap();
  await stranger.chooseGame("Skirmish");
  await expect(stranger.button(/^Odds/)).toContainText(/Attacker 31%.*Tie 38%/);
  const game = JSON.parse(readFileSync(file, "utf8"));
  expect(engine.odds({ game, ...game.start }).wins).toEqual({ attacker: 5 / 16, defender: 5 / 16, none: 6 / 16 });
});

test("undo and redo, a broken draft that outlasts a reload, and a deletion undone", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Memoir ’44");
  await app.type("Name of the game", "!!");
  await app.tap("Remove Infantry");
  await expect(answers(app)).toContainText("Hits ~1Flags");
  await app.tap("Undo");
  await expect(answers(app)).toContainText("Hits ~1.5");
  await app.tap("Undo");
  await expect(app.field("Name of the game")).not.toHaveValue(/!/);
  await app.tap("Redo");
  await expect(app.field("Name of the game")).toHaveValue(/!!/);

  await app.field("Name of the game").fill("");
  await expect.poll(async () => Object.values(await app.storage()).some((value) => value.draft)).toBe(true);
  await page.reload();
  await expect(answers(app)).toContainText("name: this is required");
  const lastLegal = await exported(app);
  expect(lastLegal.name).toContain("!!");
  await expect(page.getByText(/^The file has the last version that worked/)).toBeVisible();
  await app.field("Name of the game").fill("Mine");
  await page.getByRole("link", { name: "Games" }).tap();
  await app.tap("Delete Mine");
  await expect.poll(async () => Object.keys(await app.storage())).toEqual([expect.stringMatching(/^trash\//)]);
  await app.tap("Undo the deletion");
  await expect(page.getByRole("link", { name: "Mine" })).toBeVisible();
});

test("an uploaded image is scaled down and shows in the roller, and a link carries the game without it", async ({
  app,
  page,
  stranger,
}) => {
  await openWorkshop(app);
  await app.tap("One plain die");
  await app.tap("Flag");
  const upload = (name, mimeType, buffer) =>
    page.getByLabel("Upload an image").setInputFiles({ name, mimeType, buffer });
  await upload("a.png", "image/png", Buffer.from('<svg xmlns="http://www.w3.org/2000/svg" onload="alert(1)"/>'));
  await expect(page.getByText(/^That file is not a PNG/)).toBeVisible();
  await upload("a.jpg", "image/jpeg", await page.screenshot({ type: "jpeg" }));
  await expect(app.button("Face 1: Flag").locator("img")).toHaveJSProperty("naturalHeight", 320);
  await app.tap("Roll it");
  await app.tap("Rules");
  await expect(page.locator(".die-sides img").first()).toHaveJSProperty("naturalWidth", 180);
  await app.tap("Back");
  await expect(app.main).toBeEnabled();
  await app.roll();
  const verdict = await app.verdict.textContent();
  await app.tap("Share");
  const link = await app.field("Link").inputValue();
  expect(link.length).toBeLessThan(2000);

  await openWorkshop(app);
  await page.getByRole("link", { name: /^My / }).tap();
  await app.tap("Remove Flag");
  await expect
    .poll(async () => JSON.stringify(Object.entries(await app.storage()).find(([key]) => key.startsWith("game/"))))
    .toContain('"copies":3');
  await app.open();
  await app.tap("Rules");
  await expect(page.locator(".die-sides").getByRole("img", { name: "Blank" })).toHaveCount(3);
  await app.tap("Back");
  await app.menu("History");
  await expect(page.locator(".battle-verdict")).toHaveText(verdict);
  await stranger.page.goto(link);
  await expect(stranger.page.locator(".page .verdict h2")).toHaveText(verdict);
  await expect(stranger.page.locator("img")).toHaveCount(0);
});

test("letters, outlines and colours reach the file and the face", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("One plain die");
  await page.getByLabel("Colour").fill("#102030");
  await app.tap("Flag");
  await app.field("Or letters or a number").fill("<é>");
  await app.switch("Outlined").tap();
  const letters = app.button("Face 1: Flag").getByText("<é>");
  await expect(letters).toHaveCSS("-webkit-text-stroke-color", "rgb(255, 255, 255)");
  expect(await exported(app)).toMatchObject({
    dice: [{ color: "#102030" }],
    symbols: [{ art: "<é>", outline: true }, {}],
  });
});

test("a numeric die shows its spread, and rolls in Coleman's contest", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("A die with numbers");
  await app.field("Face 1").fill("4");
  await expect(page.getByRole("row", { name: "Spread, from 2 to 6 × 3" })).toBeVisible();
  await expect(page.getByRole("row", { name: /^Longest odds with an upset 1 : 2/ })).toBeVisible();
  await app.tap("Roll it");
  await expect(app.field("Attacker: Strength")).toHaveValue("10");
});

test("stickers print at true size, with nothing else on the page", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Design-diary rules");
  await page.getByRole("link", { name: "Stickers" }).tap();
  await app.field("Bare edge in mm").fill("0");
  await page.emulateMedia({ media: "print" });
  await expect(page.locator(".stickers .face")).toHaveCount(24);
  const millimetres = async (selector) => ((await page.locator(selector).first().boundingBox()).width * 25.4) / 96;
  expect(await millimetres(".stickers .face")).toBeCloseTo(16, 1);
  expect(await millimetres(".ruler")).toBeCloseTo(50, 1);
  await expect(page.getByRole("button").or(page.getByRole("link"))).toHaveCount(0);
});

test("a file comes in by picker, drop or paste, and a wrong one says where and changes nothing", async ({
  app,
  page,
}) => {
  await openWorkshop(app);
  await app.tap("Napoleonics");
  const game = await exported(app);
  const text = (name, more) => JSON.stringify({ ...game, name, ...more }, null, 2);
  await page.goBack();
  const outcome = page.getByRole("status");

  await importFile(app, Buffer.from(`\ufeff${text("Été <b>1</b>").replaceAll("\n", "\r\n")}`, "utf16le"));
  await expect(outcome).toHaveText("Imported Été <b>1</b>.");
  await page.getByRole("textbox").fill(text("Été <b>1</b>"));
  await expect(outcome).toHaveText("Été <b>1</b> is here already.");
  await page.getByRole("textbox").fill(text("Pasted"));
  await expect(outcome).toHaveText("Imported Pasted.");
  await expect(page.getByRole("textbox")).toHaveValue("");
  const dataTransfer = await page.evaluateHandle((text) => {
    const dropped = new DataTransfer();
    dropped.items.add(new File([text], "game.json"));
    return dropped;
  }, text("Dropped"));
  await page.getByRole("heading", { name: "Workshop" }).dispatchEvent("drop", { dataTransfer });
  await expect(page.getByRole("link", { name: "Dropped" })).toBeVisible();

  const before = await app.storage();
  for (const [wrong, message] of [
    [Buffer.from(text("A").replace('"A",', '"A"')), /expected a comma or \} at line \d+, column 3/],
    [Buffer.from(text("A", { pieces: [{ id: "a", die: "x" }] })), /pieces\[0\]\.die: unknown die "x"/],
    [Buffer.from(text("A", { symbols: [{ id: "a", image: "https://example.org/a.png" }] })), /symbols\[0\]\.image/],
    [Buffer.from(text("Été"), "latin1"), /^Line \d+ has a letter that its encoding lost/],
    [Buffer.alloc(3e6, " "), /over the limit of 1 MB/],
  ]) {
    await importFile(app, wrong);
    await expect(outcome).toHaveText(message);
  }
  expect(await app.storage()).toEqual(before);
  await expect(page.locator(".outcome")).toHaveCSS("background-color", /^rgb\(/);
});

test("the keyboard's focus is never hidden behind the odds", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Napoleonics");
  await app.tap("Units");
  const focused = page.locator(".page-column :focus");
  let controls = 0;
  for (let presses = 0; presses < 30; presses++) {
    await page.keyboard.press("Tab");
    if ((await focused.count()) === 0) continue;
    const [control, panel] = [await focused.boundingBox(), await answers(app).boundingBox()];
    expect(control.y + control.height).toBeLessThanOrEqual(panel.y);
    controls++;
  }
  expect(controls).toBeGreaterThan(20);
});

test("a game whose odds are too costly says so, and still rolls", async ({ app, page }) => {
  const side = { pieces: { man: 1000 } };
  const faces = [0, 1, 7].map((count) => ({ id: `f${count}`, symbols: Array(count).fill("x") }));
  const game = {
    format: 1,
    id: "huge",
    name: "Huge",
    dice: [{ id: "d", faces }],
    pieces: [{ id: "man", die: "d" }],
    tallies: ["t"],
    rules: [{ symbol: "x", add: { t: 100 } }],
    start: { attacker: side, defender: side },
  };
  await openWorkshop(app);
  await page.getByRole("textbox").fill(JSON.stringify(game));
  await page.getByRole("link", { name: "Huge" }).tap();
  await expect(answers(app)).toContainText("Too many outcomes for exact odds");
  await app.tap("Roll it");
  await expect(app.main).toBeEnabled();
  await app.roll();
  await expect(app.verdict).toHaveText("Both sides rolled");
});

test("neither a second tab, nor a deletion and an import, loses a version of a game", async ({
  app,
  page,
  context,
}) => {
  await openWorkshop(app);
  await app.tap("Battle Cry");
  const game = await exported(app);
  const other = new App(await context.newPage(), app.url);
  await other.page.goto(page.url());
  await other.field("Name of the game").fill("Theirs");
  await expect(app.field("Name of the game")).toHaveValue("Theirs");
  await app.field("Name of the game").fill("Shared");
  await expect(other.field("Name of the game")).toHaveValue("Shared");
  const [[key, stored], ...copies] = Object.entries(await app.storage());
  expect(copies).toEqual([]);

  // A true conflict is a write that this tab has not heard of.
  await other.page.close();
  await page.clock.install();
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.storage({ [key]: { ...stored, file: { ...stored.file, name: "Theirs" }, stamp: 1 } });
  await app.field("Name of the game").fill("Ours");
  await expect(page.getByText(/^Another tab had changed this game/)).toBeVisible();

  await page.clock.resume();
  await page.goBack();
  await app.tap("Delete Ours");
  await page.getByRole("textbox").fill(JSON.stringify({ ...game, name: "Imported" }));
  await app.tap("Undo the deletion");
  const names = async () =>
    Object.values(await app.storage())
      .map((value) => value.file?.name)
      .sort();
  await expect.poll(names).toEqual(["Imported", "Ours", "Theirs"]);
});

test("the opening battle can pass through an empty side", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Design-diary rules");
  await app.tap("Details");
  for (const piece of ["Light", "Regulars"]) await app.field(`Defender: ${piece}`).fill("0");
  await expect(page.getByText(/^These forces cannot roll/)).toBeVisible();
  await app.field("Defender: Artillery").fill("2");
  await app.tap("Roll it");
  await expect(app.main).toHaveText("Roll 7 dice");
});

test("a double tap deletes one game, which can be restored after a reload", async ({ app, page }) => {
  await openWorkshop(app);
  for (const start of ["Dice with symbols", "A die with numbers"]) {
    await app.tap(start);
    await page.getByRole("link", { name: "Games" }).tap();
  }
  const games = page.locator(".own-game");
  await expect(games).toHaveCount(2);
  const name = await games.first().locator(".game-name").textContent();
  await app.doubleTap(`Delete ${name}`);
  await expect(games).toHaveCount(1);

  await page.reload();
  await expect(games).toHaveCount(1);
  await app.tap(`Restore ${name}`);
  await expect(games).toHaveCount(2);
  await expect(page.getByRole("heading", { name: "Deleted games" })).toHaveCount(0);
});

test("the editor says what else an edit changed, and what no rule uses", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("Design-diary rules");
  await app.tap("Conditions");
  await app.tap("Remove");
  await expect(answers(app)).toContainText(/needed that, and (was|were) removed too/);
  await app.tap("Undo");
  await expect(answers(app)).not.toContainText("removed too");
  await app.tap("Rules");
  await app.tap(/^Flag/);
  await app.tap("Remove");
  await expect(page.getByText(/^No rule uses the symbol Flag/)).toBeVisible();
});

test("a sticker has the shape of the real face, and 6 and 9 are underlined", async ({ app, page }) => {
  await openWorkshop(app);
  await app.tap("A die with numbers");
  for (const [sides, corners] of [
    [8, 3],
    [12, 5],
    [20, 3],
  ]) {
    await app.field("Faces").fill(String(sides));
    await page.getByRole("link", { name: "Stickers" }).tap();
    await app.field("Copies of each die").fill("1");
    const faces = page.locator(".stickers .face");
    await expect(faces).toHaveCount(sides);
    await expect(faces.first()).toHaveCSS("clip-path", new RegExp(`^polygon\\(([^,]+,){${corners - 1}}[^,]+$`));
    await expect(faces.nth(5).getByText("6")).toHaveCSS("text-decoration-line", sides > 8 ? "underline" : "none");
    await page.goBack();
  }
});
