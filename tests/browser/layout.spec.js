// Every size of screen, both ways up, in both languages and face to face.
import { readFileSync } from "node:fs";
import { expect, test } from "../support/app.js";
import { importFile, openWorkshop } from "../support/workshop.js";

test.use({ reducedMotion: "reduce" });

const UPRIGHT = [
  [320, 568],
  [375, 667],
  [390, 844],
  [768, 1024],
  [1080, 1920],
];
const SIZES = [...UPRIGHT, [360, 640], [1280, 800], ...UPRIGHT.map(([width, height]) => [height, width])];

/** Runs in the page. Names each text, die or control that covers another or is cut off by the screen. */
function faultsOf(roller) {
  const parts = [];
  const add = (element, name, rect) => {
    let { left, top, right, bottom } = rect;
    // What a box scrolls or shortens out of sight is not a fault.
    for (let box = element; box !== roller; box = box.parentElement) {
      const style = getComputedStyle(box);
      if (style.overflowY === "visible") continue;
      const clip = box.getBoundingClientRect();
      [top, bottom] = [Math.max(top, clip.top), Math.min(bottom, clip.bottom)];
      if (style.textOverflow === "ellipsis") [left, right] = [Math.max(left, clip.left), Math.min(right, clip.right)];
    }
    const isShown = element.checkVisibility({ visibilityProperty: true }) && !element.closest(".unseen, .notices");
    if (isShown && bottom > top && right > left) parts.push({ element, name, left, top, right, bottom });
  };
  for (const element of roller.querySelectorAll("button, input, select, .die, .ready .felt")) {
    add(element, element.ariaLabel ?? element.className, element.getBoundingClientRect());
  }
  const texts = document.createTreeWalker(roller, NodeFilter.SHOW_TEXT);
  for (let text = texts.nextNode(); text; text = texts.nextNode()) {
    const range = new Range();
    range.selectNodeContents(text);
    // A line's box is taller than its letters.
    for (const { x, y, width, height } of text.data.trim() ? range.getClientRects() : []) {
      add(text.parentElement, text.data, new DOMRect(x, y + height / 5, width, height * 0.6));
    }
  }

  const faults = [];
  const isPinned = ({ element }) => element.closest(".headings, .notes, .quick-side h2, .results-table thead");
  for (const [index, one] of parts.entries()) {
    if (one.left < -1 || one.top < -1 || one.right > innerWidth + 1 || one.bottom > innerHeight + 1) {
      faults.push(`"${one.name}" leaves the screen`);
    }
    for (const other of parts.slice(0, index)) {
      const [a, b] = [one, other].map(({ element }) => element.closest(".select, .choice") ?? element);
      const across = Math.min(one.right, other.right) - Math.max(one.left, other.left);
      const down = Math.min(one.bottom, other.bottom) - Math.max(one.top, other.top);
      const isApart = across < 1.5 || down < 1.5 || a.contains(b) || b.contains(a);
      if (!isApart && isPinned(one) === isPinned(other)) faults.push(`"${one.name}" overlaps "${other.name}"`);
    }
  }
  return faults;
}

/** Checks the screen that is showing at every size. The selectors must be wholly in view where `isLargeEnough`. */
async function expectToFit(page, screen, inView = [], isLargeEnough = () => true) {
  const faults = [];
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const found = await page.locator(".roller").evaluate(faultsOf);
    for (const selector of [".verdict h2", ...(isLargeEnough(width, height) ? inView : [])]) {
      const hidden = await page.locator(selector).evaluateAll((elements) =>
        elements
          .filter((element) => element.checkVisibility())
          .filter((element) => {
            const { left, top, right, bottom } = element.getBoundingClientRect();
            const isSeen = (y) => element.contains(element.getRootNode().elementFromPoint((left + right) / 2, y));
            return !isSeen(top + (bottom - top) * 0.2) || !isSeen(bottom - (bottom - top) * 0.2);
          })
          .map((element) => `"${element.textContent}" is out of view`),
      );
      found.push(...hidden);
    }
    faults.push(...found.map((fault) => `${screen} at ${width} × ${height}: ${fault}`));
  }
  expect.soft(faults).toEqual([]);
  await page.setViewportSize({ width: 360, height: 640 });
}

const WORDS = {
  en: {
    boxed: "Boxed game",
    melee: "Melee",
    facing: "Face to face",
    back: "Back",
    tables: ["Odds ratio", "Fire table"],
  },
  fr: {
    boxed: "Règles de la boîte",
    melee: "Mêlée",
    facing: "Face à face",
    back: "Retour",
    tables: ["Rapport de forces", "Table de tir"],
  },
};
const isPhoneOrMore = (width, height) => Math.min(width, height) >= 360;

for (const [locale, words] of Object.entries(WORDS)) {
  for (const isFacing of [false, true]) {
    test.describe(`${locale}${isFacing ? ", face to face" : ""}`, () => {
      test.use({ locale });
      test("nothing overlaps or leaves the screen, and the verdict and losses are in view", async ({ app, page }) => {
        test.slow();
        const press = async (button) => {
          await page.locator(".actions:visible > button").nth(button).tap();
          await expect(page.locator(".verdict h2").first()).toBeAttached();
          await expect(page.locator(".main-button:visible")).toBeEnabled();
        };
        await app.fixSeeds(3);
        await app.open();
        if (isFacing) {
          await app.menu();
          await app.switch(words.facing).tap();
          await app.tap(words.back);
        }
        await expectToFit(page, "the diary's forces", [".stepper", ".ready .felt"], isPhoneOrMore);
        await press(2);
        await expectToFit(page, "the diary's result", [".tray-notes p", ".tray .die"]);

        await app.chooseGame(words.melee);
        await expectToFit(page, "the melee's forces", [".ready .felt"]);
        await press(2);
        await expectToFit(page, "the melee's result", [".tray .die", ".score"]);

        await app.chooseGame(words.boxed);
        await page.locator(".muster select").first().selectOption({ index: 1 });
        await expectToFit(page, "the boxed forces");
        await page.locator(".battle > .actions > button").first().tap();
        await expect(page.locator(".quick-keys")).toBeVisible();
        await expectToFit(page, "quick entry", [".quick-keys button"]);
        await app.tap(words.back);
        // This seed gives an ordinary battle, with no rout.
        await page.evaluate(() => sessionStorage.setItem("drawn", 1));
        await press(2);
        await expect(page.locator(".question")).toBeVisible();
        await expectToFit(page, "a reroll", [".question h3", ".picks .die", ".payment"]);
        await press(0);
        await expectToFit(page, "the boxed result", [".checklist label > span", ".tray .die"], isPhoneOrMore);
      });

      test("nor in the games of tables, rounds and chosen rerolls", async ({ app, page }) => {
        test.slow();
        await app.fixSeeds(3);
        await app.open();
        if (isFacing) {
          await app.menu();
          await app.switch(words.facing).tap();
          await app.tap(words.back);
        }
        for (const game of [...words.tables, "Risk", "Axis", "Star Wars.+X-Wing", "M.moi"]) {
          await app.chooseGame(game);
          if (game.endsWith("Wing")) for (const token of await page.getByRole("switch").all()) await token.tap();
          if (!isFacing) await expectToFit(page, `the forces of ${game}`);
          await app.main.tap();
          await expect(page.locator(".verdict h2").first()).toBeAttached();
          await expect(app.main).toBeEnabled();
          await expectToFit(
            page,
            `the first throw of ${game}`,
            [".tray .die", ".picks .die", "[data-hit]"],
            isPhoneOrMore,
          );
        }
      });
    });
  }
}

test("a long checklist is in view with the verdict and the scores", async ({ app, page }) => {
  await app.fixSeeds(3);
  await app.open();
  await app.chooseGame("Boxed game");
  await app.field("Defender: Metropolitan").fill("12");
  await app.roll();
  const lines = await page.locator(".checklist label").all();
  expect(lines.length).toBeGreaterThan(4);
  for (const part of [app.verdict, ...lines]) await expect(part).toBeInViewport({ ratio: 0.9 });
});

test("long words and right-to-left names cover nothing", async ({ app, page }) => {
  const game = JSON.parse(readFileSync(new URL("../faults/long-words.json", import.meta.url)));
  game.tallies[0].name = "إصابات";
  await openWorkshop(app);
  await importFile(app, Buffer.from(JSON.stringify(game)));
  await page.getByRole("link", { name: /Sturm/ }).tap();
  await app.tap("Roll it");
  await expect(app.main).toBeEnabled();
  await expectToFit(page, "the forces");
  await app.roll();
  await expectToFit(page, "the result", [".tray-notes p"]);
  const [name, tally] = await Promise.all(
    [".tally-name", ".tally"].map((part) => page.locator(part).first().boundingBox()),
  );
  expect(name.x).toBe(tally.x);
});

test("a real d10's keys, and forty dice, fit every screen", async ({ app, page }) => {
  await app.open();
  for (const piece of ["Attacker: Redcoats", "Defender: Regulars"]) await app.field(piece).fill("18");
  await app.roll();
  await expectToFit(page, "forty dice", [".tray-notes p", ".tray .die"], isPhoneOrMore);
  await app.chooseGame("d10");
  await app.flip("Enter my own rolls");
  await app.main.tap();
  await expect(page.locator(".pad-keys button")).toHaveCount(10);
  await expectToFit(page, "the pad", [".pad-keys button", ".pad-buttons"]);
});

test("the picker breaks no game's name inside a word", async ({ app, page }) => {
  await app.open();
  await page.getByRole("heading", { level: 1 }).getByRole("button").tap();
  await expect(app.button(/^Napoleonics/)).toBeVisible();
  for (const [width, height] of SIZES) {
    await page.setViewportSize({ width, height });
    const broken = await page.locator(".game-name").evaluateAll((names) =>
      names.flatMap(({ firstChild: text }) =>
        [...text.data.matchAll(/\w+/g)].flatMap((word) => {
          const range = new Range();
          range.setStart(text, word.index);
          range.setEnd(text, word.index + word[0].length);
          return range.getClientRects().length > 1 ? word[0] : [];
        }),
      ),
    );
    expect(broken, `${width} × ${height}`).toEqual([]);
  }
});

test("a new roll and a new game begin scrolled to the top, and headings stay in view", async ({ app, page }) => {
  const scrolled = (selector) => page.locator(selector).evaluate((box) => box.scrollTop);
  const scrollDown = async (selector) => {
    await page.locator(selector).evaluate((box) => box.scrollTo(0, 1000));
    expect(await scrolled(selector)).toBeGreaterThan(0);
  };
  await page.setViewportSize({ width: 667, height: 375 });
  await app.open();
  await app.chooseGame("Boxed game");
  await app.roll();
  await scrollDown(".aftermath");
  await app.tap("Roll again");
  await app.settled();
  expect(await scrolled(".aftermath")).toBe(0);
  await app.tap("New battle");
  await app.tap("More options");
  await scrollDown(".muster");
  await expect(page.getByRole("heading", { name: /^British/ })).toBeInViewport();
  await app.chooseGame("d10");
  expect(await scrolled(".muster")).toBe(0);
});

test("face to face, a die's explanation faces the player who tapped it", async ({ app, page }) => {
  await app.open();
  await app.flip("Face to face");
  await app.roll();
  for (const [seat, isFar] of Object.entries({ far: true, near: false })) {
    await page.locator(`[data-seat="${seat}"] .die`).first().tap();
    await expect(page.locator(".notice")).toContainText("Light.");
    expect((await page.locator(".notice").boundingBox()).y < 320).toBe(isFar);
    await expect(page.locator(".notices")).toHaveCSS("transform", isFar ? /^matrix\(-1/ : "none");
  }
});

test("a control that goes away when Enter presses it hands the focus on", async ({ app, page }) => {
  const pressEnter = async (button) => {
    await expect(button).toBeEnabled();
    await button.press("Enter");
    await expect(page.locator(".roller :focus")).toBeVisible();
  };
  await app.open();
  await pressEnter(app.button("Dismiss"));
  await app.roll();
  await pressEnter(app.button("Edit forces"));
  await expect(app.main).toBeFocused();

  await openWorkshop(app);
  await importFile(app, readFileSync(new URL("../faults/long-words.json", import.meta.url)));
  await pressEnter(page.locator(".own-game button").last());
  await expect(page.getByRole("link", { name: /Sturm/ })).toBeHidden();
  await expect(page.locator(".roller :focus")).toBeVisible();
});
