import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce" });

const HTML = `<img src=x onerror="alert(1)"><b>&amp;</b>'"`;
const lines = (app) => app.page.locator(".battle-line");

async function startGame(app, name, near, far) {
  await app.menu("History", "New session");
  await app.field("Name of the session").fill(name);
  await app.field("Player 1").fill(near);
  await app.field("Player 2").fill(far);
  await app.tap("Start the session");
}

async function importFile(app, file) {
  await app.page.getByLabel("Import a file").setInputFiles(file);
}

/** One regular against another, with these faces. The attacker's chance is 1/4. */
function duel(campaign, attacker, faces) {
  const side = { pieces: { regular: 1 } };
  const throws = { attacker: { regular: [faces[0]] }, defender: { regular: [faces[1]] } };
  const record = { format: 1, revision: 1, battle: { game: "bt-diary", attacker: side, defender: side }, throws };
  return { format: 1, time: 0, campaign, attacker, steps: 0, record };
}

test("battles join a named game, take a label, reopen, and load as a new muster", async ({ app, page }) => {
  await app.open();
  await startGame(app, "Ohio", "North", "South");
  await app.tap("North attacks");
  await app.tap("Attacker: Regulars, more");
  await app.roll();
  const faces = await app.drawnFaces("attacker");
  await app.tap("Name this battle");
  await app.field("Name of the battle").fill("Fort Duquesne, 1758");
  await app.tap("Back");
  await app.tap("New battle");

  await page.reload();
  await app.tap("Attacker: Artillery, more");
  await app.menu("History");
  await expect(page.getByText("North and South · 1 battle · in play")).toBeVisible();
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await app.tap(/^Fort Duquesne, 1758/);
  await expect(app.button("South attacked")).toHaveAttribute("aria-pressed", "true");
  await app.tap("Replay");
  await expect(page.locator(".page .stage").first()).toBeAttached();
  await expect(app.button("Replay")).toBeVisible();
  expect(await app.drawnFaces("attacker")).toEqual(faces);
  await app.tap("Use these forces");
  await expect(app.main).toHaveText("Roll 11 dice");
});

test("labels and names full of HTML show as text", async ({ app, page, stranger }) => {
  await app.open();
  await startGame(app, HTML, "<i>North</i>", "{name}");
  await expect(app.button("<i>North</i> attacks")).toBeVisible();
  await app.roll();
  await app.tap("Name this battle");
  await app.field("Name of the battle").fill(HTML);
  await app.tap("Share");
  await stranger.page.goto(await app.field("Link").inputValue());
  await expect(stranger.page.getByRole("heading", { name: HTML })).toBeVisible();
  await app.closePages();
  await app.menu("History");
  await expect(page.getByText(HTML, { exact: true })).toHaveCount(2);
  await expect(page.getByText(/^<i>North<\/i> and \{name\}/)).toBeVisible();
  for (const tab of [page, stranger.page]) await expect(tab.locator("img, b, i")).toHaveCount(0);
});

test("deleting a battle, or a game with its battles, can be undone", async ({ app, page }) => {
  await app.open();
  await startGame(app, "Ohio", "North", "South");
  await app.roll();
  await app.tap("Roll again");
  await app.settled();
  const before = await app.storage();
  await app.menu("History");
  await lines(app).first().tap();
  await app.tap("Delete");
  await expect(lines(app)).toHaveCount(1);
  await app.tap("Edit Ohio");
  await app.tap("Delete the session and its battles");
  await expect(page.getByText("Deleted a session with 1 battle.")).toBeVisible();
  expect(await app.battles()).toEqual([]);
  for (const count of [1, 2]) {
    await app.tap("Undo");
    await expect(lines(app)).toHaveCount(count);
  }
  expect(await app.storage()).toEqual(before);
});

test("luck follows each player through attack and defence, and says what is unusual", async ({ app, page }) => {
  const entries = { "campaign/1": { format: 1, time: 0, name: "Ohio", near: "North", far: "South" } };
  const fair = ["flag", "flag", "splatter-triangle", "splatter-square", "joker", "blank"];
  for (let place = 0; place < 36; place++) {
    const faces = ["flag", fair[place % 6]];
    entries[`battle/${place}`] = duel("campaign/1", place < 24 ? 0 : 1, place < 24 ? faces : faces.reverse());
  }
  await app.open();
  await app.storage(entries);
  await app.menu("History", "Luck in Ohio");
  const [north, south] = ["North", "South"].map((name) => page.getByRole("region", { name }));
  await expect(north.getByRole("listitem")).toContainText([
    "Attackingwon 12 of 24 6 expected",
    "Defendingwon 12 of 12 9 expected",
    "Hits dealt0 6 expected",
    "36 12 expected",
  ]);
  await expect(north).toContainText("Won 24 of 36, where 15 was expected: very unusual");
  await expect(north).toContainText("The faces of these 36 rolls: very unusual");
  await expect(south).toContainText("The faces of these 36 rolls: just what fair dice give");
  await app.expectAccessible();
});

test("export, wipe and import brings everything back, and a second import adds nothing", async ({
  app,
  page,
  context,
}) => {
  await app.fixSeeds(5);
  await app.open();
  await startGame(app, "Été 1758", "North", "South");
  await app.roll();
  await app.beginBoxedBattle();
  await app.menu("Dark", "History", "Backup");
  const [file, before] = [await app.download("Export everything"), await app.storage()];

  await page.goto("about:blank");
  const devtools = await context.newCDPSession(page);
  await devtools.send("Storage.clearDataForOrigin", { origin: new URL(app.url).origin, storageTypes: "all" });
  await app.open();
  expect(await app.storage()).toEqual({});
  await app.menu("History", "Backup");
  await importFile(app, file);
  await expect(page.getByText("Imported 2 battles and 1 session.")).toBeVisible();
  await expect(page.locator(".roller")).toHaveAttribute("data-theme", "dark");

  const asNotepadSavesIt = Buffer.from(`\ufeff${readFileSync(file, "utf8").replaceAll("\n", "\r\n")}`, "utf16le");
  await importFile(app, { name: "export.txt", mimeType: "text/plain", buffer: asNotepadSavesIt });
  await expect(page.getByText("Everything in that file is here already.")).toBeVisible();
  await importFile(app, {
    name: "cut.json",
    mimeType: "application/json",
    buffer: readFileSync(file).subarray(0, 400),
  });
  await expect(page.getByText(/^That file is cut short or damaged.*line \d/)).toBeVisible();
  expect(await app.storage()).toEqual(before);
  await app.closePages();
  await expect(app.main).toHaveText("Resume battle");
});
