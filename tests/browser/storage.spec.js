import { readFileSync } from "node:fs";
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
  await expect(page.locator(".die, .stage")).toHaveCount(0);
  await page.evaluate(() => Object.assign(window, { released: true }).released);
  await app.beginThrow();
  await expect(page.locator("[data-tile]")).toHaveCount(10);
  expect(Object.values((await app.lastRecord()).throws.defender).flat()).toHaveLength(5);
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
  const { throws } = await app.lastRecord();
  await page.reload();
  await app.settled();
  expect(await app.drawnFaces("attacker")).toEqual(Object.values(throws.attacker).flat());
  await app.tap("New battle");

  const later = new App(await context.newPage(), app.url);
  await later.open();
  await expect(later.main).toHaveText("Roll 11 dice");
  await later.tap(/^Last roll/);
  expect(await later.drawnFaces("attacker")).toEqual(Object.values(throws.attacker).flat());
});

test("a reload or a killed tab resumes in the middle of a battle", async ({ app, page, context }) => {
  await app.fixSeeds(5);
  await app.open();
  await app.beginBoxedBattle();
  const asked = await page.locator(".question").innerHTML();
  await page.reload();
  await app.settled();
  expect(await page.locator(".question").innerHTML()).toBe(asked);

  await page.close();
  const revived = new App(await context.newPage(), app.url);
  await revived.open();
  expect(await revived.page.locator(".question").innerHTML()).toBe(asked);
  await revived.tap(/^Auto-play/);
  await revived.settled();
  expect(await revived.battles()).toMatchObject([{ steps: 1 }]);
});

test("two tabs lose none of each other's battles, and follow one that both have open", async ({ app, context }) => {
  const other = new App(await context.newPage(), app.url);
  await app.fixSeeds(5);
  await other.fixSeeds(6);
  await Promise.all([app.open(), other.open()]);
  await Promise.all([app.roll(), other.roll()]);
  expect(await app.battles()).toHaveLength(2);

  await app.beginBoxedBattle();
  await other.page.close();
  const third = new App(await context.newPage(), app.url);
  await third.open();
  await third.tap(/^Auto-play/);
  await third.settled();
  await expect(app.verdict).toHaveText(await third.verdict.textContent());
  const battles = await app.battles();
  expect(battles.map((battle) => battle.record.battle.game)).toEqual(["bt-boxed", "bt-diary", "bt-diary"]);
  const seen = await app.drawnFaces("attacker");
  await app.page.reload();
  await app.settled();
  expect(await app.drawnFaces("attacker")).toEqual(seen);
});

test("ticks outlast a reload, and an abandoned battle stays in the history", async ({ app, page }) => {
  await app.fixSeeds(5);
  await app.open();
  await app.beginBoxedBattle();
  await page.screenshot({ path: test.info().outputPath("question.png") });
  await app.tap("Edit forces");
  await app.tap("Abandon");
  await app.roll();
  if (await app.button(/^Auto-play/).isVisible()) await app.tap(/^Auto-play/);
  await page.getByRole("checkbox").first().check();
  await expect.poll(async () => (await app.battles())[0].ticks).toHaveLength(1);
  await page.reload();
  await expect(page.getByRole("checkbox").first()).toBeChecked();
  await app.menu("History");
  await expect(page.locator(".battle-verdict")).toHaveText([/wins|holds/, "Abandoned"]);
});

test("damaged and newer data is kept, is never overwritten, and can be downloaded", async ({ app, page }) => {
  const unread = {
    "battle/1": { format: 1, time: 0, attacker: 0, steps: 0, record: { format: 1, battle: "cut sho" } },
    "battle/2": { format: 2, battle: "of the future" },
    "last/bt-diary": { format: 2, battles: ["battle/2"] },
    "muster/bt-diary": "garbage",
    settings: { format: 1, game: 7 },
  };
  await app.open();
  await app.storage(unread);
  await page.reload();
  await expect(page.getByText(/^Some saved data could not be read/)).toBeVisible();
  await app.tap("Attacker: Light, more");
  await app.roll();
  await app.flip("Hide the odds");
  expect(await app.storage()).toMatchObject(unread);

  await page.reload();
  await app.settled();
  await app.menu("History");
  await expect(page.getByText("5 saved items are damaged, or from a newer version")).toBeVisible();
  await expect(page.getByText("1 battle", { exact: true })).toBeVisible();
  expect(JSON.parse(readFileSync(await app.download("Download"))).entries).toEqual(unread);
});

test("with storage full the dice roll on, and are saved once there is room", async ({ app, page, context }) => {
  const devtools = await context.newCDPSession(page);
  const setQuota = (quotaSize) =>
    devtools.send("Storage.overrideQuotaForOrigin", { origin: new URL(app.url).origin, quotaSize });
  await app.open();
  await setQuota(1);
  await app.roll();
  await expect(app.verdict).toContainText(/wins|holds/);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
  await app.menu("History");
  await expect(page.getByText("1 battle", { exact: true })).toBeVisible();
  await app.closePages();

  await setQuota(undefined);
  await app.tap("Roll again");
  await app.settled();
  await expect(page.getByText(/^Not saving/)).toBeHidden();
  expect(await app.battles()).toHaveLength(2);
});

test("with 5,000 saved battles the start and a roll read no more than with one", async ({ app, page }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await page.addInitScript(() => {
    window.valuesRead = 0;
    for (const method of ["get", "getAll", "getAllKeys", "openCursor"]) {
      const original = IDBObjectStore.prototype[method];
      IDBObjectStore.prototype[method] = function (...given) {
        const request = original.apply(this, given);
        request.addEventListener("success", () => {
          window.valuesRead += request.result?.length ?? 1;
        });
        return request;
      };
    }
  });
  const readByStartAndRoll = async () => {
    await page.reload();
    await app.settled();
    await app.tap("Roll again");
    await app.settled();
    return page.evaluate(() => window.valuesRead);
  };
  await app.open();
  await app.roll();
  const [few, [battle]] = [await readByStartAndRoll(), await app.battles()];
  await app.storage(Object.fromEntries(Array.from({ length: 5000 }, (_, place) => [`battle/f${place}`, battle])));
  expect(few).toBeGreaterThan(0);
  expect(await readByStartAndRoll()).toBe(few);

  await app.menu("History");
  await expect(page.getByText("5003 battles")).toBeVisible({ timeout: 30_000 });
  expect(await page.locator(".battle-line").count()).toBeLessThan(10);
});

test("persistent storage is asked for once there is a battle to keep", async ({ app, page }) => {
  await page.addInitScript(() => {
    window.asked = 0;
    navigator.storage.persist = async () => ++window.asked > 0;
  });
  await app.open();
  expect(await page.evaluate(() => window.asked)).toBe(0);
  await app.roll();
  expect(await page.evaluate(() => window.asked)).toBe(1);
  await app.menu("History", "Backup");
  await expect(page.getByText(/^This browser has agreed to keep/)).toBeVisible();
});

test("with storage blocked the dice still roll, and the app says that it is not saving", async ({ app, page }) => {
  await page.addInitScript(() => {
    IDBFactory.prototype.open = () => {
      throw new DOMException("blocked", "SecurityError");
    };
  });
  await app.open();
  await app.roll();
  await expect(app.verdict).toContainText(/wins|holds/);
  await expect(page.getByText(/^Not saving/)).toBeVisible();
});

test("a connection that drops is opened again, and what was unsaved never lands on what came after", async ({
  app,
  page,
}) => {
  await app.fixSeeds(5);
  await page.addInitScript(() => {
    const begin = IDBDatabase.prototype.transaction;
    IDBDatabase.prototype.transaction = function (...given) {
      if (window.isDropping) this.close();
      return begin.apply(this, given);
    };
  });
  await app.open();
  await page.evaluate(() => Object.assign(window, { isDropping: true }).isDropping);
  await app.beginBoxedBattle();
  await expect(page.getByText(/^Not saving/)).toBeVisible();
  await page.evaluate(() => Object.assign(window, { isDropping: false }).isDropping);
  await app.tap(/^Auto-play/);
  await app.settled();
  await expect(page.getByText(/^Not saving/)).toBeHidden();
  expect(await app.battles()).toMatchObject([{ steps: 1 }]);
});

test("saving a battle leaves no listener behind", async ({ app, page, context }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await app.open();
  await app.roll();
  const devtools = await context.newCDPSession(page);
  const listeners = async () => {
    await devtools.send("HeapProfiler.collectGarbage");
    return (await devtools.send("Memory.getDOMCounters")).jsEventListeners;
  };
  const before = await listeners();
  for (let battle = 0; battle < 6; battle++) {
    await app.tap("Roll again");
    await app.settled();
  }
  await expect.poll(listeners, { timeout: 15_000 }).toBeLessThanOrEqual(before);
});
