import { expect, test } from "../support/app.js";

async function enter(app, faces) {
  for (const face of faces)
    await app.page.getByRole("group", { name: "Faces" }).getByRole("button", { name: face, exact: true }).tap();
}

async function resolve(app, faces) {
  await enter(app, faces);
  await app.tap("Show the result");
  await app.settled();
}

test.describe("real dice", () => {
  test.beforeEach(async ({ app }) => {
    await app.open();
    await app.flip("Enter my own rolls");
  });

  test("the diary's example, with a slip undone and a reload halfway", async ({ app, page }) => {
    await app.tap("Enter the dice");
    await enter(app, ["Flag", "Flag", "Splatter with square", "Joker"]);
    await app.tap("Undo");
    await expect.poll(() => app.stored("tapped/bt-diary")).toMatchObject({ faces: [0, 0, 2] });
    await page.reload();
    await expect(page.getByText("Attacker · Redcoats · die 3 of 3")).toBeVisible();
    await expect(app.button("Show the result")).toBeDisabled();
    await enter(app, ["Flag", "Splatter with triangle", "Splatter with triangle", "Joker"]);
    await resolve(app, ["Splatter with square", "Splatter with square", "Blank"]);
    await expect(app.verdict).toHaveText("Attacker wins 4 – 3");
    await expect(app.result).toContainText("Rolled by hand.");
  });

  test("a mistyped face is changed before the result is shown and after it", async ({ app, page }) => {
    await app.chooseGame("Melee");
    await app.tap("Enter the dice");
    await enter(app, ["14"]);
    await app.tap("Back");
    await expect(page.getByText("Your own roll: 1 die entered.")).toBeVisible();
    await page.screenshot({ path: test.info().outputPath("half-entered.png") });
    await app.tap("Continue");
    await enter(app, ["14"]);
    await app.button("Change 14").first().tap();
    await resolve(app, ["8"]);
    await expect(app.verdict).toHaveText("Defender wins 112 – 96");

    await app.tap("Change a face");
    await app.tap("Change 8");
    await app.expectAccessible();
    await page.screenshot({ path: test.info().outputPath("change-a-face.png") });
    await enter(app, ["14"]);
    await expect(app.verdict).toHaveText("Attacker wins 168 – 112");
    expect(await app.battles()).toHaveLength(1);
  });

  test("Coleman's melee", async ({ app }) => {
    await app.chooseGame("Melee");
    await app.tap("Enter the dice");
    await resolve(app, ["8", "14"]);
    await expect(app.verdict).toHaveText("Defender wins 112 – 96");
  });

  test("a boxed battle, with a reroll that kills the commander", async ({ app, page }) => {
    await app.chooseGame("Boxed game");
    await app.tap("Clear");
    await app.enter({ attacker: { pieces: { metropolitan: 2 } }, defender: { pieces: { colonial: 1 } } });
    await page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
    await app.tap("Enter the dice");
    await resolve(app, ["Flag", "Blank"]);
    await app.tap("Reroll 1");
    await expect(page.getByText("British · Metropolitan, rerolled · die 1 of 1")).toBeVisible();
    await enter(app, ["Blank"]);
    await expect(page.getByText(/^Stop: that blank puts the British commander at risk/)).toBeVisible();
    await page.screenshot({ path: test.info().outputPath("risk.png") });
    await app.tap("Enter his risk die");
    await expect(page.getByText("British · Commander’s risk · die 1 of 1")).toBeVisible();
    await app.expectAccessible();
    await resolve(app, ["Blank", "Blank"]);
    await expect(app.verdict).toHaveText("British win 1 – 0");
    await expect(app.result).toContainText("remove Wolfe, who fell");
  });
});

test("face to face, the far half is turned round and its player answers there", async ({ app, page }) => {
  await app.fixSeeds(5);
  await app.open();
  await app.flip("Face to face");
  await app.chooseGame("Boxed game");
  await app.tap("Near player attacks");
  await app.field("Attacker: Metropolitan").fill("6");
  await page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
  await app.tap(/^Roll/);
  const [far, near] = ["far", "near"].map((seat) => page.locator(`[data-seat=${seat}]`));
  await expect(far.getByRole("button", { name: /^Reroll/ })).toBeEnabled();
  const [title, dice] = await Promise.all(
    [".question h3", ".question .picks"].map((part) => far.locator(part).boundingBox()),
  );
  expect(title.y).toBeGreaterThan(dice.y);
  await far.getByRole("button", { name: /^Auto-play/ }).tap();
  await app.settled();
  await expect(far.locator(".tray")).toHaveAttribute("data-side", "attacker");
  await expect(near.locator(".tray")).toHaveAttribute("data-side", "defender");
  await expect(far.locator(".verdict h2")).toHaveText(await near.locator("h2").textContent());
  await app.expectAccessible();
});

test.describe("the device", () => {
  /** Records what the app asks of the browser. As on iOS, motion needs permission. */
  test.beforeEach(({ page }) =>
    page.addInitScript(() => {
      window.used = [];
      const note = (name, answer) => async () => window.used.push(name) && answer;
      navigator.vibrate = note("vibrate");
      navigator.wakeLock.request = note("lock", { release: note("release") });
      DeviceMotionEvent.requestPermission = () => note("permission", window.answer ?? "granted")();
      AudioBufferSourceNode.prototype.start = note("sound");
    }),
  );
  const used = (app) => app.page.evaluate(() => [...new Set(window.used.splice(0))].sort());
  const shake = (app) =>
    app.page.evaluate(async () => {
      for (let jolt = 0; jolt < 8; jolt++) {
        dispatchEvent(
          new DeviceMotionEvent("devicemotion", {
            accelerationIncludingGravity: { x: jolt % 2 ? 25 : -25, y: 0, z: 9 },
          }),
        );
        await new Promise((later) => setTimeout(later, 90));
      }
    });

  test("sound and shake are off at first, and each sense has its switch", async ({ app }) => {
    await app.open();
    await shake(app);
    await app.roll();
    expect(await used(app)).toEqual(["lock", "vibrate"]);
    await app.tap("New battle");

    await app.flip("Keep the screen on", "Vibration", "Dice sound", "Shake to roll");
    expect(await used(app)).toEqual(["permission", "release"]);
    await app.tap("Undo");
    await expect(app.main).toBeEnabled();
    await shake(app);
    await app.settled();
    expect(await used(app)).toEqual(["sound"]);
    await shake(app);
    expect(await app.battles()).toHaveLength(2);
  });

  test("a refused permission leaves the switch off, and a missing feature has none", async ({ app, page }) => {
    await page.addInitScript(() => {
      window.answer = "denied";
      Object.defineProperty(navigator, "wakeLock", { value: undefined });
    });
    await app.open();
    await app.menu();
    await app.switch("Shake to roll").tap();
    await expect(page.getByText(/^The browser did not allow that/)).toBeVisible();
    await expect(app.switch("Shake to roll")).not.toBeChecked();
    await expect(app.switch("Keep the screen on")).toHaveCount(0);
  });
});

test.describe("a French browser", () => {
  test.use({ locale: "fr-CA", reducedMotion: "reduce" });

  test("gets French, in reasons and rules too, until English is chosen", async ({ app, page }) => {
    await app.open();
    await expect(page.locator("html")).toHaveAttribute("lang", "fr");
    await app.tap("Lancer 10 dés");
    await expect(app.page.locator(".verdict h2")).toHaveText(/^(L’attaquant|Le défenseur) (gagne|tient)/);
    await app.tap("Règles");
    await expect(page.getByText(/^Les deux camps lancent en même temps/)).toBeVisible();
    await expect(
      page.getByRole("img", { name: "Éclaboussure avec carré : 1 touche sur Réguliers ou Tuniques rouges" }).first(),
    ).toBeVisible();
    await app.tap("Retour");
    await app.menu("English");
    await expect.poll(() => app.stored("settings")).toMatchObject({ language: "en" });
    await page.reload();
    await expect(app.button("History")).toBeVisible();
  });
});

test("a whole boxed battle by keyboard alone", async ({ app, page }) => {
  const reach = async (target) => {
    await expect(target).toBeEnabled();
    for (let presses = 0; !(await target.evaluate((element) => element.matches(":focus"))); presses++) {
      expect(presses).toBeLessThan(80);
      await page.keyboard.press("Tab");
    }
  };
  const press = (target, key = "Enter") => reach(target).then(() => page.keyboard.press(key));
  await app.fixSeeds(5);
  await app.open();
  await press(app.button(/^Bayonets/));
  await press(app.button(/^Boxed game/));
  await press(app.field("Attacker: Metropolitan"), "6");
  await press(page.getByRole("combobox", { name: "Attacker: Commander" }), "ArrowDown");
  await press(app.main);
  await app.settled();
  const die = page.locator(".question").getByRole("button").last();
  const wasMarked = await die.getAttribute("aria-pressed");
  await press(page.locator(".question").getByRole("button", { pressed: true }).first(), "Space");
  if (wasMarked === "false") await press(die, "Space");
  for (let steps = 0; steps < 10 && (await page.locator(".question").isVisible()); steps++) {
    await press(app.main);
    await app.settled();
  }
  await expect(app.verdict).toContainText(/win|hold/);
  await press(page.getByRole("checkbox").first(), "Space");
  await expect(page.getByRole("checkbox").first()).toBeChecked();
  await press(app.button("New battle"));
  await expect(app.main).toBeFocused();
});
