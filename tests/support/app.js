import AxeBuilder from "@axe-core/playwright";
import { test as base, expect } from "@playwright/test";
import { serve } from "./server.js";

export { expect };

/** The roller as a player meets it: by role and name. Given an element or a frame for its page, it looks only there. */
export class App {
  constructor(page, url) {
    this.page = page;
    this.url = url;
    this.result = page.getByLabel("Result", { exact: true }).first();
    this.verdict = this.result.getByRole("heading", { level: 2 }).first();
    this.main = page.locator(".battle > .actions .main-button");
  }

  async open() {
    await this.page.goto(this.url);
    await expect(this.main).toBeVisible();
  }

  button(name) {
    return this.page.getByRole("button", { name, exact: typeof name === "string" });
  }

  field(name) {
    return this.page.getByRole("textbox", { name, exact: true });
  }

  tray(side) {
    return this.result.locator(`.tray[data-side="${side}"]`);
  }

  async tap(name) {
    await this.button(name).tap();
  }

  /** Clicks twice on a button's corner. Both have the same time, however long the machine takes between them. */
  async doubleTap(name) {
    await this.button(name).scrollIntoViewIfNeeded();
    const box = await this.button(name).boundingBox();
    await this.page.evaluate(() => Object.assign(window, { keepsClickTimes: true }) && null);
    const session = await this.page.context().newCDPSession(this.page);
    const click = { x: box.x + 20, y: box.y + 20, button: "left", clickCount: 1, timestamp: Date.now() / 1000 };
    for (const _ of ["first", "second"]) {
      for (const type of ["mousePressed", "mouseReleased"]) {
        await session.send("Input.dispatchMouseEvent", { type, ...click });
      }
      await expect(this.button(name)).toBeHidden();
    }
    await this.page.evaluate(() => delete window.keepsClickTimes);
  }

  /** Taps a box and types into it, key by key. */
  async type(name, text) {
    await this.field(name).tap();
    await this.page.keyboard.type(text);
  }

  async chooseGame(name) {
    await this.page.getByRole("heading", { level: 1 }).getByRole("button").tap();
    // A favourite or a recent game is listed twice, and away from its title's heading it has that title first.
    const isNamed = { hasText: new RegExp(`(^|· )${name}`) };
    await this.page.locator(".game-name", isNamed).last().tap();
    await expect(this.main).toBeVisible();
  }

  /** Waits until the dice have landed and the buttons take taps again. */
  async settled() {
    await expect(this.result).toBeVisible();
    const isReady = this.main.and(this.page.locator('[aria-disabled="false"]')).filter({ hasNotText: "Skip" });
    await expect(isReady).toBeVisible({ timeout: 10_000 });
  }

  /** With the page's clock paused, waits for a throw to begin, and lets the frame pass after which its table is drawn. */
  async beginThrow() {
    await expect(this.main).toHaveText("Skip");
    await this.page.clock.runFor(20);
    await expect(this.page.locator(".stage")).toBeAttached();
  }

  async roll() {
    await this.tap(/^Roll/);
    await this.settled();
  }

  /** Presses a button that calls for real dice, and enters them. */
  async enterDice(button, faces) {
    await this.tap(button);
    const keys = this.page.locator(".pad-keys");
    for (const face of faces) await keys.getByRole("button", { name: `${face}`, exact: true }).tap();
    await this.tap("Show the result");
    await this.settled();
  }

  /** Opens the app, and waits until it works offline. */
  async install() {
    await this.open();
    await this.menu();
    await expect(this.page.getByText(/^Everything is on this device/)).toBeVisible({ timeout: 20_000 });
    await this.tap("Back");
  }

  /** Types a battle's pieces into an empty muster. */
  async enter(battle, names) {
    for (const [side, title] of Object.entries({ attacker: "Attacker", defender: "Defender" })) {
      for (const [piece, count] of Object.entries(battle[side].pieces)) {
        await this.field(`${title}: ${names?.[piece] ?? piece[0].toUpperCase() + piece.slice(1)}`).fill(String(count));
      }
    }
  }

  /** Makes each seed that the page draws the next of a fixed series, so that a test always sees the same dice. */
  async fixSeeds(series) {
    await this.page.addInitScript((series) => {
      crypto.getRandomValues = (bytes) => {
        const drawn = Number(sessionStorage.drawn ?? 0);
        sessionStorage.drawn = drawn + 1;
        bytes.fill(0).set([series, drawn]);
        return bytes;
      };
    }, series);
  }

  /** Opens pages one from another, beginning at the menu. */
  async menu(...names) {
    for (const name of ["Menu", ...names]) await this.tap(name);
  }

  /** Goes back until no page covers the battle. */
  async closePages() {
    while (await this.button("Back").isVisible()) await this.tap("Back");
  }

  switch(name) {
    return this.page.getByRole("switch", { name, exact: true });
  }

  /** Flips switches in the menu. */
  async flip(...names) {
    await this.menu();
    for (const name of names) await this.switch(name).tap();
    await this.tap("Back");
  }

  /** Begins a boxed battle in which Wolfe has a reroll to choose. */
  async beginBoxedBattle() {
    await this.chooseGame("Boxed game");
    await this.field("Attacker: Metropolitan").fill("6");
    await this.page.getByRole("combobox", { name: "Attacker: Commander" }).selectOption("Wolfe 3 (brigades)");
    await this.roll();
    await expect(this.verdict).toHaveText("British to choose");
  }

  /** Taps a button that saves a file, and gives the file's path. */
  async download(name) {
    const [download] = await Promise.all([this.page.waitForEvent("download"), this.tap(name)]);
    return download.path();
  }

  /** All that IndexedDB holds, by key, after putting `entries` there. */
  storage(entries = {}) {
    return this.page
      .evaluate(async (text) => {
        const outcome = (request) =>
          new Promise((resolve, reject) =>
            Object.assign(request, { onsuccess: () => resolve(request.result), onerror: reject }),
          );
        const database = await outcome(indexedDB.open("flag-and-splatter"));
        const store = database.transaction("entries", "readwrite").objectStore("entries");
        for (const [key, value] of Object.entries(JSON.parse(text))) store.put(value, key);
        const [keys, values] = await Promise.all([store.getAllKeys(), store.getAll()].map(outcome));
        database.close();
        return JSON.stringify(Object.fromEntries(keys.map((key, place) => [key, values[place]])));
      }, JSON.stringify(entries))
      .then(JSON.parse);
  }

  async stored(key) {
    return (await this.storage())[key];
  }

  /** The saved battles, newest first. */
  async battles() {
    return Object.entries(await this.storage()).flatMap(([key, value]) => (key.startsWith("battle/") ? [value] : []));
  }

  async lastRecord() {
    return (await this.battles())[0].record;
  }

  /** The faces in a tray, worked out from the pictures that are drawn on them. */
  drawnFaces(side) {
    return this.page
      .locator(`.tray[data-side="${side}"]`)
      .filter({ visible: true })
      .locator(".die")
      .evaluateAll((dice) =>
        dice.flatMap((die) => {
          const pictures = [...die.querySelectorAll(".face use")].map((use) => use.getAttribute("href").slice(1));
          const face = pictures.slice(0, 2).join("-") || die.querySelector(".face").textContent || "blank";
          return Array(Number(die.querySelector(".die-count")?.textContent.slice(1) ?? 1)).fill(face);
        }),
      );
  }

  async expectAccessible() {
    const { violations } = await new AxeBuilder({ page: this.page }).analyze();
    expect(
      violations.flatMap(({ id, nodes }) => nodes.map((node) => `${id}: ${node.html} ${node.failureSummary}`)),
    ).toEqual([]);
  }

  /** The parts of the screen that scroll in a direction, `Height` or `Width`. */
  scrolling(direction) {
    return this.page
      .locator("html, .roller, .muster, .result, .trays, .page-body")
      .evaluateAll(
        (boxes, direction) =>
          boxes
            .filter((box) => box[`scroll${direction}`] > box[`client${direction}`])
            .map((box) => box.className || "html"),
        direction,
      );
  }
}

/** The headline of a verdict of the engine's that has a winner and two scores, where the sides have no armies. */
export function headline({ args: { side, score, against } }) {
  const name = side === "attacker" ? "Attacker" : "Defender";
  return `${name} ${score === against ? "holds on a tie," : "wins"} ${score} – ${against}`;
}

/** The seed that `fixSeeds(series)` gives on its `drawn`th draw. */
export const fixedSeed = (series, drawn = 0) => `fs1-${Buffer.from([series, drawn]).toString("hex").padEnd(32, "0")}`;

/** Runs in the page. A test taps faster than a person can, so each click says that it came a second after the last. */
export function spaceClicks() {
  const real = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp").get;
  let clicks = 0;
  Object.defineProperty(MouseEvent.prototype, "timeStamp", {
    configurable: true,
    get() {
      return real.call(this) + (window.keepsClickTimes ? 0 : 1000 * ++clicks);
    },
  });
}

export const test = base.extend({
  /** Off for speed, as it is on plain http, unless a test is about working offline. */
  hasServiceWorker: [false, { option: true }],

  context: async ({ context, hasServiceWorker }, use) => {
    if (!hasServiceWorker) await context.addInitScript(() => delete Navigator.prototype.serviceWorker);
    await context.addInitScript(spaceClicks);
    await use(context);
  },

  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern
  site: async ({}, use) => {
    const site = await serve();
    await use(site);
    site.close();
  },

  /** The app in a browser profile that shares nothing with the test's own. */
  stranger: async ({ browser, site }, use) => {
    const context = await browser.newContext({ reducedMotion: "reduce" });
    await context.addInitScript(spaceClicks);
    await use(new App(await context.newPage(), site.url));
    await context.close();
  },

  ownOrigins: ({ site }, use) => use([new URL(site.url).origin]),

  /** What the console says. Every test ends by checking that it is empty, and that no request left the origin. */
  complaints: async ({ page, ownOrigins }, use) => {
    const complaints = [];
    page.on("console", (message) => complaints.push(message.text()));
    page.on("pageerror", (error) => complaints.push(String(error)));
    page.on(
      "request",
      (request) => ownOrigins.includes(new URL(request.url()).origin) || complaints.push(`requested ${request.url()}`),
    );
    await use(complaints);
    expect(complaints).toEqual([]);
  },

  app: async ({ page, site, complaints: _ }, use) => {
    await use(new App(page, site.url));
  },
});
