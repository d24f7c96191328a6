import { expect, test } from "../support/app.js";

test.use({ reducedMotion: "reduce" });

const openPicker = (page) => page.getByRole("heading", { level: 1 }).getByRole("button").tap();
const names = (page) => page.locator(".game-name");
const under = (page, heading) => page.locator(`h2:text-is("${heading}") + .game-list .game-name`);
const ARMADA_STAR = "Favourite: Star Wars: Armada";

test("the picker is searched, and waits for a tap before it takes the keyboard", async ({ app, page }) => {
  await app.open();
  await openPicker(page);
  const box = page.getByRole("searchbox", { name: "Search the games" });
  await expect(page.getByRole("heading", { name: "Games", level: 1 })).toBeFocused();
  await box.fill("zzz <b>");
  await expect(page.getByText("No game matches “zzz <b>”.")).toBeVisible();
  await expect(names(page)).toHaveCount(0);
  await app.expectAccessible();
  await app.tap("Clear the search");
  await expect(box).toHaveValue("");
  await expect(page.getByRole("heading", { name: "Commands & Colors", level: 2 })).toBeVisible();
  await box.pressSequentially("MÉMOIRE 44");
  await expect(names(page)).toHaveText([/Memoir ’44/]);
  await names(page).tap();
  await expect(page.getByRole("heading", { level: 1 })).toContainText("Memoir ’44");
});

test("a star moves nothing, and next time the favourites and the recent games come first", async ({ app, page }) => {
  await app.open();
  await app.roll();
  for (const game of ["d10", "Memoir"]) await app.chooseGame(game);
  await openPicker(page);
  const star = app.button(ARMADA_STAR);
  await star.scrollIntoViewIfNeeded();
  const before = { box: await star.boundingBox(), names: await names(page).allTextContents() };
  await star.tap();
  await expect(star).toHaveAttribute("aria-pressed", "true");
  expect({ box: await star.boundingBox(), names: await names(page).allTextContents() }).toEqual(before);
  await expect.poll(() => app.stored("settings")).toMatchObject({ favourites: ["sw-armada"] });

  await app.closePages();
  await app.open();
  await openPicker(page);
  await expect(page.locator(".page h2").first()).toHaveText("Favourites");
  await expect(under(page, "Favourites")).toHaveText(["Star Wars: Armada"]);
  await expect(under(page, "Recent")).toHaveText([/Memoir/, /d10/, /Design-diary/]);
  await app.expectAccessible();
  await star.first().tap();
  await expect(star.last()).toHaveAttribute("aria-pressed", "false");
  await expect(under(page, "Favourites")).toHaveCount(1);
});

test("a widget's picker has the search and the stars", async ({ app, page }) => {
  await page.goto(`${app.url}embed.html`);
  await app.menu("Games");
  await page.getByRole("searchbox").fill("armada");
  await app.tap(ARMADA_STAR);
  await names(page).tap();
  await app.roll();
  await app.menu("Games");
  await expect(under(page, "Favourites")).toHaveText(["Star Wars: Armada"]);
});
