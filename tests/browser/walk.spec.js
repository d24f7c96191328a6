// Seeded random use, which must never panic, blank the page or lose a saved battle.
import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce" });

const STEPS = Number(process.env.WALK_STEPS ?? 250);
const TEXTS = ["", "0", "1", "2", "7", "12", "-3", "7,5", "1000", "99999999999", "é<b>", " ", "#fs1.x", "{"];

function generator(seed) {
  let state = seed;
  return (below) => {
    state = (Math.imul(state, 1664525) + 1013904223) >>> 0;
    return Math.floor((state / 2 ** 32) * below);
  };
}

/** Runs in the page. It uses one control, the main button more often than any, and says which. */
function useAControl([pick, text]) {
  const all = [
    ...document
      .querySelector("#roller")
      .shadowRoot.querySelectorAll("button, select, input[type=text], textarea, a[href^='#']"),
  ];
  // Deleting is meant to lose battles, and the rest leave the page.
  const isSafe = (control) => !/^(Delete|Export|Download|Print|Copy|Roll it$|Français)/.test(control.textContent);
  const controls = all.filter((control) => control.checkVisibility({ visibilityProperty: true }) && isSafe(control));
  const main = controls.filter((control) =>
    control.matches(".actions *, .pad button, [aria-label=Menu], [aria-label=Back]"),
  );
  const control = [...controls, ...main, ...main, ...main][pick % (controls.length + 3 * main.length)];
  control.focus();
  if (control.matches("button, a")) control.click();
  else if (control.matches("select"))
    Object.assign(control, { selectedIndex: (pick >> 8) % control.length }).dispatchEvent(new Event("change"));
  else Object.assign(control, { value: text }).dispatchEvent(new Event("input"));
  return control.getAttribute("aria-label") ?? control.textContent;
}

for (const [path, seed] of [
  ["", 1],
  ["", 2],
  ["", 3],
  ["workshop.html", 4],
  ["workshop.html", 5],
]) {
  test(`random walk ${seed} over ${path || "the app"}`, async ({ app, page, complaints }) => {
    test.setTimeout(STEPS * 1500);
    const [random, trail, saved] = [generator(seed), [], new Set()];
    await app.fixSeeds(seed);
    await page.clock.install();
    await page.goto(app.url + path);
    for (let step = 0; step < STEPS; step++) {
      await expect(page.locator(".roller h1").filter({ visible: true }).first(), trail.join(" › ")).toBeVisible();
      const [choice, canGoBack] = [random(40), await page.evaluate(() => navigation.canGoBack)];
      if (choice === 0) trail.push(await page.reload().then(() => "reload"));
      else if (choice < 4 && canGoBack) trail.push(await page.goBack().then(() => "back"));
      else trail.push(await page.evaluate(useAControl, [random(2 ** 24), TEXTS[random(TEXTS.length)]]));
      // Sometimes long enough for the buttons to take taps again, and sometimes not.
      await page.clock.runFor(random(4) ? 450 : 20);
      expect(complaints, trail.slice(-25).join(" › ")).toEqual([]);
      if (step % 10 < 9) continue;
      const keys = Object.keys(await app.storage()).filter((key) => key.startsWith("battle/"));
      expect(keys).toEqual(expect.arrayContaining([...saved]));
      for (const key of keys) saved.add(key);
    }
    expect(new Set(trail).size).toBeGreaterThan(30);
    if (path) return;
    expect(saved.size).toBeGreaterThan(0);
    await page.goto("about:blank");
    await page.goto(app.url);
    // It may open on real dice that are half entered.
    await expect(app.button("Menu").or(page.getByRole("heading", { name: "Enter my own rolls" }))).toBeVisible();
    await app.closePages();
    await app.menu("History");
    await expect(page.locator(".battle-line").first()).toBeVisible();
    await expect(page.getByText(/damaged/)).toHaveCount(0);
  });
}

test("after a panic the page says so, and a reload has the history intact", async ({ app, page, complaints }) => {
  await app.open();
  await app.roll();
  // Leptos panics if it cannot make an element.
  await page.evaluate(() => {
    const create = document.createElement;
    document.createElement = (tag) => create.call(document, tag === "h1" ? "not a tag" : tag);
  });
  await app.tap("Rules");
  await expect(page.getByRole("status")).toHaveText(/^Something went wrong.*Your history is safe/);
  await app.tap("Reload");
  await app.menu("History");
  await expect(page.locator(".battle-line")).toHaveCount(1);
  expect(complaints.splice(0).join()).toContain("unreachable");
});
