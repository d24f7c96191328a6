import jsQR from "jsqr";
import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce", permissions: ["clipboard-read", "clipboard-write"] });

const clipboard = (app) => app.page.evaluate(() => navigator.clipboard.readText());

async function musterLink(app) {
  await app.menu("Share these forces");
  const link = await app.field("Link").inputValue();
  await app.closePages();
  return link;
}

test("a battle's link replays the same in a fresh profile, and is saved only when asked", async ({ app, stranger }) => {
  await app.fixSeeds(5);
  await app.open();
  await app.beginBoxedBattle();
  await app.tap(/^Auto-play/);
  await app.settled();
  const seen = [await app.verdict.textContent(), await app.drawnFaces("attacker"), await app.drawnFaces("defender")];
  await app.tap("Share");
  await app.tap("Copy link");

  await stranger.page.goto(await clipboard(app));
  await expect(
    stranger.page.getByText("A link shows a roll. It does not prove that it was the only one."),
  ).toBeVisible();
  const verdict = await stranger.page.locator(".page .verdict h2").textContent();
  expect([verdict, await stranger.drawnFaces("attacker"), await stranger.drawnFaces("defender")]).toEqual(seen);
  expect(await stranger.battles()).toEqual([]);
  await stranger.tap("Save to history");
  await expect(stranger.field("Name of the battle")).toBeVisible();
  await stranger.page.goto(await clipboard(app));
  await expect(stranger.page.getByText(/^You have this battle already/)).toBeVisible();
  expect((await stranger.battles()).map((battle) => battle.record)).toEqual([await app.lastRecord()]);
});

test("the QR code, the share sheet and the text all carry the link", async ({ app, page }) => {
  await page.addInitScript(() => {
    navigator.share = async (shared) => Object.assign(window, { shared });
  });
  await app.open();
  await app.roll();
  const verdict = await app.verdict.textContent();
  await app.tap("Share");
  const link = await app.field("Link").inputValue();

  const picture = await page.getByRole("img", { name: "QR code of the link" }).screenshot();
  const { pixels, width, height } = await page.evaluate(
    async (bytes) => {
      const image = await createImageBitmap(new Blob([new Uint8Array(bytes)]));
      const { width, height } = image;
      const canvas = new OffscreenCanvas(width, height).getContext("2d");
      canvas.drawImage(image, 0, 0);
      return { pixels: canvas.getImageData(0, 0, width, height).data, width, height };
    },
    [...picture],
  );
  expect(jsQR(pixels, width, height).data).toBe(link);

  await app.tap("Share…");
  expect(await page.evaluate(() => window.shared.url)).toBe(link);
  await app.tap("Copy text");
  const text = (await clipboard(app)).split(/\r?\n/);
  expect([text[0], text[1], text.at(-1)]).toEqual(["Bayonets & Tomahawks · Design-diary rules", `${verdict}.`, link]);
  expect(text).toContainEqual(expect.stringMatching(/^- Redcoats: [^,]+, [^,]+, [^,]+$/));
});

test("a muster's link can be pasted, opens ready to roll, and can be undone", async ({ app, stranger }) => {
  await app.open();
  await app.field("Defender: Artillery").fill("7");
  const link = await musterLink(app);
  await stranger.open();
  await stranger.menu("Paste a link");
  await stranger.page.getByRole("textbox").fill(`Try this one: ${link}. Good luck!`);
  await expect(stranger.main).toHaveText("Roll 17 dice");
  await stranger.tap("Undo");
  await expect(stranger.main).toHaveText("Roll 10 dice");
});

test("opening a link never overwrites a battle in progress", async ({ app, page }) => {
  await app.fixSeeds(5);
  await app.open();
  const diary = await musterLink(app);
  await app.chooseGame("Boxed game");
  const boxed = await musterLink(app);
  await app.beginBoxedBattle();
  const before = await app.storage();
  for (const link of [boxed, diary]) {
    await page.goto(link);
    await expect(page.getByRole("heading", { name: "Link", exact: true })).toBeVisible();
    await app.tap("Back");
    await expect(app.main).toHaveText(/^(Reroll|Resume)/);
    expect(await app.storage()).toEqual(before);
  }
});

test("a cut, altered or newer link gets a clear message", async ({ app, page }) => {
  await app.open();
  const link = await musterLink(app);
  for (const [wrong, message] of [
    [link.slice(0, -20), /^This link was cut short or altered/],
    [link.replace("#fs2.", "#fs2.A"), /^This link was cut short or altered/],
    [link.replace("#fs2.", "#fs3."), /^That comes from a newer version/],
  ]) {
    await page.goto(wrong);
    await expect(page.getByText(message)).toBeVisible();
    await app.tap("Back");
    await expect(app.main).toHaveText("Roll 10 dice");
  }
});

test("a link does not displace real dice that are half entered", async ({ app, page }) => {
  await app.open();
  const link = await musterLink(app);
  await app.tap("Attacker: Light, more");
  await app.flip("Enter my own rolls");
  await app.tap("Enter the dice");
  await app.tap("Joker");
  await page.goto(link);
  await expect(page.getByText(/^A battle is in progress/)).toBeVisible();
});
