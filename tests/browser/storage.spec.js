import { App, expect, test } from "../support/app.js";

test("no die is shown until the battle has been saved", async ({ app, page }) => {
  await page.clock.install();
  await app.open();
  await page.clock.pauseAt(Date.now() + 60_000);
  // A transaction that is kept busy holds up the app's own.
  await page.evaluate(async () => {
    const request = indexedDB.open("flag-and-splatter");
    await new Promise((opened) => Object.assign(request, { onsuccess: opened }));
    const store = request.result.transaction("entries", "readwrite").objectStore("entries");
    const hold = () => window.released || Object.assign(store.get("anything"), { onsuccess: hold });
    hold();
  });
  await app.tap(/^Roll/);
  await expect(app.main).toBeDisabled();
  await expect(page.locator(".die")).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { released: true }).released);
  await expect(page.locator(".cube")).toHaveCount(10);
  expect(Object.values((await app.stored("record/bt-diary")).throws.defender).flat()).toHaveLength(5);
});

test("a reload mid-tumble shows the same dice, and a new visit opens ready with the way back", async ({
  app,
  page,
  context,
}) => {
  await app.open();
  await app.tap("Attacker: Regulars, more");
  await app.tap(/^Roll/);
  await expect(app.result).toBeVisible();
  const { throws } = await app.stored("record/bt-diary");
  await page.reload();
  await app.settled();
  expect(await app.drawnFaces("attacker")).toEqual(Object.values(throws.attacker).flat());
  await app.tap("Next battle");

  const later = new App(await context.newPage(), app.url);
  await later.open();
  await expect(later.main).toHaveText("Roll 11 dice");
  await later.tap(/^Last roll/);
  expect(await later.drawnFaces("attacker")).toEqual(Object.values(throws.attacker).flat());
});

test("an entry from a later version, or a damaged one, is copied aside before it is replaced", async ({
  app,
  page,
}) => {
  const entries = { "record/bt-diary": { format: 2, battle: "of the future" }, settings: { format: 1, game: 7 } };
  await app.open();
  for (const [key, value] of Object.entries(entries)) await app.stored(key, value);
  await page.reload();
  await app.roll();
  for (const [key, value] of Object.entries(entries)) expect(await app.stored(`unread/${key}/1`)).toEqual(value);
});

test("with storage blocked the dice still roll, and the app says that it is not saving", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await app.open();
  await app.roll();
  await expect(app.verdict).toContainText("wins");
  await expect(page.getByText(/^Not saving/)).toBeVisible();
});
