// Seeded random use, which must never panic, blank the page or lose a saved battle.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "../support/app.js";
import { ROOT } from "../support/server.js";
import { openWorkshop } from "../support/workshop.js";

test.use({ reducedMotion: "reduce" });

const STEPS = Number(process.env.WALK_STEPS ?? 250);
const TEXTS = ["", "0", "1", "2", "7", "12", "-3", "7,5", "1000", "99999999999", "é<b>", " ", "#fs1.x", "{"];

/** A game of each kind, by its name in the picker. */
const KINDS_OF_GAME = {
  "the boxed game": "Boxed game",
  "a contest": "Melee",
  "a pool with one side": "Star Wars: Armada",
  "range and terrain": "Memoir",
  "a results table": "Odds ratio",
  "paired dice in rounds": "Risk",
  "chosen losses in rounds": "Axis",
  "changed and cancelled dice": "Star Wars: X-Wing",
  "follow-up throws": "Hit, wound",
};

const read = (name) => JSON.parse(readFileSync(join(ROOT, "tests/fixtures", name), "utf8"));
/** Stored battles, of which the newest is an unfinished boxed one. */
const EVENING = read("export-1.json").entries;
const keysOf = (kind) => Object.keys(EVENING).filter((key) => key.startsWith(`${kind}/`));
const WITH_REAL_DICE = keysOf("battle").find((key) => EVENING[key].record.realDice);

/** Each as a history entry names it: the screen, a space and its parameter. */
const APP_SCREENS = [
  ...["result", "correction", "games", "rules", "odds", "menu", "about", "quick-entry"].map((name) => `${name} `),
  ...["real-dice", "faces", "history", "new-campaign", "luck", "backup", "paste-link", "embed"].map(
    (name) => `${name} `,
  ),
  "worksheet attacker",
  `battle ${WITH_REAL_DICE}`,
  `share ${keysOf("battle")[1]}`,
  `campaign ${keysOf("campaign")[0]}`,
  `link ${read("links-1.json").at(-1).fragment}`,
];

/** Each as its fragment, except that the editor is opened on a copy of the game with that name. */
const WORKSHOP_SCREENS = [
  ...["games", "compare", "history", "publish", "stickers/sw-armada"],
  ...["Design-diary", "Melee", "Odds ratio", "Axis", "Star Wars: X-Wing"].map((game) => `edit/${game}`),
];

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

/** Takes `steps` random steps from wherever the page is. Gives their names, and the keys of the saved battles. */
async function walk({ app, page, complaints }, seed, steps) {
  const [random, trail, saved] = [generator(seed), [], new Set()];
  for (let step = 0; step < steps; step++) {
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
  return { trail, saved };
}

async function expectWholeHistory({ app, page }) {
  await page.goto("about:blank");
  await page.goto(app.url);
  // It may open on real dice that are half entered.
  await expect(app.button("Menu").or(page.getByRole("heading", { name: "Enter my own rolls" }))).toBeVisible();
  await app.closePages();
  await app.menu("History");
  await expect(page.locator(".battle-line").first()).toBeVisible();
  await expect(page.getByText(/damaged/)).toHaveCount(0);
}

test.describe("a random walk", () => {
  test.beforeEach(async ({ app, page }) => {
    test.setTimeout(STEPS * 1500);
    await app.fixSeeds(1);
    await page.clock.install();
  });

  for (const [path, seed] of [
    ["", 1],
    ["", 2],
    ["", 3],
    ["workshop.html", 4],
    ["workshop.html", 5],
  ]) {
    test(`${seed} over ${path || "the app"}`, async ({ app, page, complaints }) => {
      await page.goto(app.url + path);
      // A walk may never come to roll, and must still have a battle that it could lose.
      if (!path) await app.roll();
      const { trail, saved } = await walk({ app, page, complaints }, seed, STEPS);
      expect(new Set(trail).size).toBeGreaterThan(30);
      if (path) return;
      expect(saved.size).toBeGreaterThan(0);
      await expectWholeHistory({ app, page });
    });
  }

  for (const [index, [kind, name]] of Object.entries(KINDS_OF_GAME).entries()) {
    test(`from a battle of ${kind}`, async ({ app, page, complaints }) => {
      await app.open();
      await app.chooseGame(name);
      await app.roll();
      await walk({ app, page, complaints }, 100 + index, STEPS / 5);
      await expectWholeHistory({ app, page });
    });
  }

  for (const [index, route] of APP_SCREENS.entries()) {
    test(`from the screen ${route.split(" ")[0]}`, async ({ app, page, complaints }) => {
      await app.open();
      await app.storage(EVENING);
      if (route.startsWith("worksheet")) await app.chooseGame("Melee");
      // A history entry holds the stack of screens, which a reload opens again.
      await page.reload();
      await expect(app.main).toBeVisible();
      await page.evaluate((state) => history.pushState(`${history.state ?? ""}${state}\n`, ""), route);
      await page.reload();
      await expect(page.locator(/^(result|correction)/.test(route) ? ".battle" : ".page")).toBeVisible();
      await walk({ app, page, complaints }, 200 + index, STEPS / 12);
    });
  }

  for (const [index, fragment] of WORKSHOP_SCREENS.entries()) {
    test(`from the workshop's ${fragment}`, async ({ app, page, complaints }) => {
      const [screen, game] = fragment.split("/");
      await openWorkshop(app, screen === "edit" ? "" : `#${fragment}`);
      if (screen === "edit") await app.tap(new RegExp(`^${game}`));
      await expect(page).toHaveURL(new RegExp(`#${screen}`));
      const { trail } = await walk({ app, page, complaints }, 300 + index, STEPS / 4);
      expect(new Set(trail).size).toBeGreaterThan(10);
    });
  }
});

test("the walks start from every screen that there is", () => {
  const names = (file, arm) => [...readFileSync(join(ROOT, file), "utf8").matchAll(arm)].map(([, name]) => name).sort();
  const starts = (screens) => [...new Set(screens.map((screen) => screen.split(/[ /]/)[0]))].sort();
  expect(starts(APP_SCREENS)).toEqual(names("crates/session/src/route.rs", /^ +"([a-z-]+)" =>/gm));
  expect(starts(WORKSHOP_SCREENS)).toEqual(names("crates/design/src/route.rs", /=> "([a-z]+)",/g));
});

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
