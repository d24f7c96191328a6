// One battle on two devices, and a result as a picture.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";

test.use({ hasServiceWorker: true, reducedMotion: "reduce" });

const TRUST = "This rests on trust: a link does not prove that its roll was the only one.";

async function send(app, button = "Send to the other player") {
  await app.tap(button);
  await expect(app.page.getByRole("img", { name: "QR code of the link" })).toBeVisible();
  const link = await app.field("Link").inputValue();
  await app.closePages();
  return link;
}

/** Opens a link as a tap in a chat does, in a page that starts afresh. */
async function open(app, link, says) {
  await app.page.goto("about:blank");
  await app.page.goto(link);
  await expect(app.page.getByText(says)).toBeVisible();
}

async function press(app, name) {
  await app.tap(name);
  await app.settled();
}

/** Wolfe's six Metropolitans against Montcalm's six, so that both sides have rerolls to choose. */
async function begin(app) {
  await app.chooseGame("Boxed game");
  await app.tap("Clear");
  await app.enter({ attacker: { pieces: { metropolitan: 6 } }, defender: { pieces: { metropolitan: 6 } } });
  await app.page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
  await app.page.getByRole("combobox", { name: "Defender: Commander" }).selectOption("Montcalm 3 (brigades)");
  await app.roll();
  await expect(app.verdict).toHaveText("British to choose");
}

test("a battle goes back and forth between two profiles, offline, and an old link rewinds nothing", async ({
  app: north,
  stranger: south,
  site,
}) => {
  await north.fixSeeds(5);
  await south.fixSeeds(6);
  for (const player of [north, south]) {
    await player.install();
    await player.page.context().setOffline(true);
  }
  site.close();

  await begin(south);
  await south.tap("Send to the other player");
  await expect(south.page.getByText(TRUST)).toBeVisible();
  await south.field("British player").fill("North");
  await south.field("French player").fill("South <b>");
  await south.expectAccessible();
  await south.closePages();
  const first = await send(south);

  await open(north, first, "North attacked South <b>. Over to North.");
  await expect(north.page.getByText(TRUST)).toBeVisible();
  await north.expectAccessible();
  expect(await north.battles()).toEqual([]);
  await press(north, "Go to the choice");
  await press(north, "Auto-play the British");
  await expect(north.verdict).toHaveText("French to choose");
  const second = await send(north);

  const played = await north.battles();
  await open(north, first, "This link is older than your copy of the battle.");
  await press(north, "Go to the choice");
  await expect(north.verdict).toHaveText("French to choose");
  await north.page.goto(first);
  await north.tap("Back");
  await expect(north.verdict).toHaveText("French to choose");
  expect(await north.battles()).toEqual(played);

  await open(south, second, "The link has carried your battle forward.");
  await press(south, "Go to the choice");
  await expect(south.result).toContainText("Over to South <b>.");
  await press(south, "Auto-play the French");
  const verdict = await south.verdict.textContent();

  await open(north, await send(south, "Send the result"), "The link has carried your battle forward.");
  await press(north, "Show the result");
  await expect(north.verdict).toHaveText(verdict);
  await expect(north.result).toContainText(/North beats South <b>|South <b> beats North/);
  const records = async (player) => (await player.battles()).map((battle) => battle.record);
  expect(await records(north)).toHaveLength(1);
  expect(await records(north)).toEqual(await records(south));
});

test("two copies that have gone different ways are both kept, and the app says so", async ({ app, stranger }) => {
  await app.fixSeeds(6);
  await stranger.fixSeeds(7);
  await app.open();
  await begin(app);
  await open(stranger, await send(app), "British to choose");
  await press(stranger, "Go to the choice");
  for (const player of [app, stranger]) await press(player, "Auto-play the British");
  const own = await app.lastRecord();

  await open(app, await send(stranger), "have gone different ways. The history keeps both");
  expect((await app.battles()).map((battle) => battle.record)).toEqual([own, await stranger.lastRecord()]);
  await app.tap("See your own copy");
  await expect(app.button("Resume battle")).toBeVisible();
  await app.closePages();
  await app.menu("History");
  await expect(app.button(/a second copy/)).toHaveCount(1);
});

test("a result is saved and shared as a picture", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.canShare = () => true;
    navigator.share = async ({ files: [file] }) => Object.assign(window, { shared: [file.type, file.size] });
  });
  await app.open();
  await app.roll();
  const verdict = await app.verdict.textContent();
  await app.tap("Share");
  const picture = page.getByRole("img", { name: `A picture of the result: ${verdict}` });
  const png = readFileSync(await app.download("Save the picture"));
  expect([png.subarray(1, 4).toString(), png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual(["PNG", 1080, 1350]);
  await app.tap("Share the picture…");
  expect(await page.evaluate(() => window.shared)).toEqual(["image/png", png.length]);

  // The attacker's felt is brown, and its dice are ivory.
  const ivory = await picture.evaluate((canvas) => {
    const { data } = canvas.getContext("2d").getImageData(60, 390, 960, 300);
    return data.filter((blue, index) => index % 4 === 2 && blue > 180).length / (data.length / 4);
  });
  expect(ivory).toBeGreaterThan(0.05);
  expect(ivory).toBeLessThan(0.6);
});
