import { readFileSync } from "node:fs";
import { join } from "node:path";
import { App } from "../support/app.js";
import { engine } from "../support/engine.js";
import { expect, snippets, test } from "../support/publisher.js";
import { DIST, ROOT } from "../support/server.js";

test.use({ reducedMotion: "reduce" });

const dice = (page, place = 0) => page.locator("splatter-dice").nth(place);
const names = (events) => events.map((event) => event.name);
const [TWO_LINES, EXAMPLE] = snippets("docs/widget.md", "html");
const DUEL = { game: "bt-diary", attacker: { pieces: { light: 2 } }, defender: { pieces: { light: 1 } } };

test("the docs' two lines work from another origin, under the docs' CSP", async ({ app, page, publisher }) => {
  const policy = publisher.located(snippets("docs/hosting.md", "text")[0].trim());
  await publisher.show(publisher.located(TWO_LINES), { headers: { "Content-Security-Policy": policy } });
  await app.tap("Attacker: Light, more");
  await app.roll();
  await expect(page.getByRole("link")).toBeHidden();
  const heard = await publisher.heard();
  expect(names(heard)).toEqual(["ready", "change", "roll"]);
  expect(heard[1].detail.attacker.pieces.light).toBe(2);
  expect(heard[2].detail).toEqual(engine.resolve(heard[1].detail, heard[2].detail.faces));
  expect(await dice(page).evaluate((element) => element.report)).toEqual(heard[2].detail);
  await app.tap("Rules");
  await expect(page.getByText("An example")).toBeVisible();
});

test("it plays every game, and roll() gives the report", async ({ page, publisher }) => {
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`);
  for (const { id, start } of engine.games()) {
    const report = await dice(page).evaluate((element, game) => Object.assign(element, { game }).roll(), id);
    expect(report).toMatchObject({ game: id, winner: engine.resolve(start, report.faces).winner });
  }
  expect(names(await publisher.heard())).toEqual(["ready", ...engine.games().map(() => "roll")]);
});

test("roll() makes a boxed battle's choices, gives each call its own report, and names an obstacle", async ({
  page,
  publisher,
}) => {
  await page.emulateMedia({ reducedMotion: "no-preference" });
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`);
  const battle = {
    game: "bt-boxed",
    attacker: { army: "british", pieces: { metropolitan: 12 }, commander: "wolfe" },
    defender: { pieces: { colonial: 9 } },
  };
  const reports = await dice(page).evaluate(
    (element, battle) => Promise.all([Object.assign(element, { battle }).roll(), element.roll()]),
    battle,
  );
  expect(reports.map((report) => report.question)).toEqual([undefined, undefined]);
  expect(reports[0].faces).not.toEqual(reports[1].faces);
  const empty = { ...DUEL, defender: { pieces: {} } };
  const code = await dice(page).evaluate(
    (element, battle) =>
      Object.assign(element, { battle })
        .roll()
        .catch((error) => error.code),
    empty,
  );
  expect(code).toBe("nothing-to-roll");
});

test("the docs' locked example opens on its faces, and can only be rolled again", async ({ app, page, publisher }) => {
  await publisher.show(publisher.script + EXAMPLE);
  await expect(app.verdict).toHaveText("Defender wins 105 – 96");
  await app.tap("Show forces");
  await expect(page.getByText("Defender: Strength 7.5")).toBeVisible();
  await expect(page.getByRole("textbox")).toHaveCount(0);
  await expect(page.getByRole("button")).toHaveText(["", "", /^Last roll/, /^Odds/, /^Roll/]);
  await app.roll();
  await app.tap("Roll again");
  await app.settled();
  expect((await publisher.heard()).map(({ detail }) => detail?.defender.strength)).toEqual([undefined, 7.5, 7.5]);
});

test("src loads a game file, even as Notepad saves it", async ({ app, publisher }) => {
  const file = JSON.parse(readFileSync(join(ROOT, "crates/core/games/coleman-melee.json"), "utf8"));
  const text = `\ufeff${JSON.stringify({ ...file, id: "mine", name: "Mêlée <b>à moi</b>" }, null, 2).replaceAll("\n", "\r\n")}`;
  await publisher.show(`${publisher.script}<splatter-dice src="mine.json"></splatter-dice>`, {
    files: { "mine.json": Buffer.from(text, "utf16le") },
  });
  await expect(app.button(/^Mêlée <b>à moi<\/b>/)).toBeVisible();
  await app.roll();
  expect((await publisher.heard())[1].detail.game).toBe("mine");
});

test("properties can be set before the script loads, twice over, and fire no event", async ({
  app,
  page,
  publisher,
  site,
}) => {
  const early = `Object.assign(document.querySelector("splatter-dice"), { battle: ${JSON.stringify(DUEL)}, noOdds: true, theme: "dark" })`;
  const again = `<script type="module" src="${site.url}splatter-dice.js?again"></script>`;
  await publisher.show(`<splatter-dice></splatter-dice><script>${early}</script>${publisher.script}${again}`);
  await expect(app.main).toHaveText("Roll 3 dice");
  await expect(app.button(/^Odds/)).toBeHidden();
  await app.tap("Defender: Light, more");
  await publisher.heard();

  await dice(page).evaluate((element) => Object.assign(element, { noOdds: false, theme: "light", lang: "fr" }).id);
  await expect(app.main).toHaveText("Lancer 4 dés");
  await expect(app.button(/^Probabilités/)).toBeVisible();
  await expect(page.locator(".roller")).toHaveAttribute("data-theme", "light");
  await dice(page).evaluate((element, battle) => Object.assign(element, { battle }).id, DUEL);
  await expect(app.main).toHaveText("Lancer 3 dés");
  expect(await publisher.heard()).toEqual([]);

  await dice(page).evaluate((element) => element.setAttribute("battle", '{"attacker": {"pieces": {"lihgt": 1}}}'));
  await expect.poll(publisher.heard).toEqual([{ name: "error", detail: ["unknown-piece", "attacker.pieces.lihgt"] }]);
  await expect(app.main).toHaveText("Lancer 3 dés");
  const [battle, report] = await dice(page).evaluate(async (element) => [element.battle, await element.roll()]);
  expect([battle.attacker, report.attacker.dice.length]).toEqual([DUEL.attacker, 2]);
});

test("several are independent, speak the page's language, and share one download", async ({
  page,
  publisher,
  site,
}) => {
  await publisher.show(`${publisher.script}<splatter-dice lang="en"></splatter-dice><splatter-dice></splatter-dice>`, {
    lang: "fr-CA",
  });
  const [first, second] = [0, 1].map((place) => new App(dice(page, place)));
  await first.tap("Attacker: Light, more");
  await first.tap("Roll 11 dice");
  await expect(first.verdict).toContainText(/wins|holds/);
  await expect(second.main).toHaveText("Lancer 10 dés");
  const downloads = site.requests.filter((file) => file.endsWith(".wasm"));
  expect(downloads).toEqual([...new Set(downloads)]);
});

test("moving keeps the battle, removing frees the element, and adding it again starts afresh", async ({
  app,
  page,
  publisher,
  context,
}) => {
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice><aside></aside>`);
  await app.tap("Attacker: Light, more");
  await dice(page).evaluate((element) => document.querySelector("aside").append(element));
  await expect(app.main).toHaveText("Roll 11 dice");
  await dice(page).evaluate(async (element) => {
    element.remove();
    await new Promise((later) => setTimeout(later));
    document.body.append(element);
  });
  await expect(app.main).toHaveText("Roll 10 dice");

  const outcome = await page.evaluate(async () => {
    const element = document.body.appendChild(document.createElement("splatter-dice"));
    await element.roll();
    element.shadowRoot.querySelector("[aria-label=Rules]").click();
    await new Promise((later) => setTimeout(later, 50));
    window.removed = new WeakRef(element);
    element.remove();
    return element.roll().catch((error) => error.code);
  });
  expect(outcome).toBe("not-ready");
  const devtools = await context.newCDPSession(page);
  const isFreed = () =>
    devtools.send("HeapProfiler.collectGarbage").then(() => page.evaluate(() => !window.removed.deref()));
  await expect.poll(isFreed).toBe(true);
});

test("it is a guest: no storage, worker, history entry, shortcut, sound or stolen focus", async ({
  app,
  page,
  publisher,
}) => {
  const spy = `window.used = [];
    for (const target of [window, document, document.body]) target.addEventListener = (type) => used.push(type);
    for (const name of ["AudioContext", "indexedDB", "localStorage", "sessionStorage", "caches"])
      Object.defineProperty(window, name, { get: () => used.push(name) });
    for (const name of ["serviceWorker", "vibrate", "wakeLock"]) Object.defineProperty(navigator, name, { get: () => used.push(name) });
    history.pushState = history.replaceState = () => used.push("history");`;
  await publisher.show(
    `<input aria-label="Search" autofocus><script>${spy}</script>${publisher.script}<splatter-dice></splatter-dice>`,
  );
  await expect(app.main).toBeVisible();
  await expect(app.field("Search")).toBeFocused();
  await app.menu("About");
  await app.field("Search").focus();
  await dice(page).evaluate((element) => element.roll());
  await app.settled();
  await expect(app.field("Search")).toBeFocused();
  // The test's own driver listens on the window for taps.
  const used = await page.evaluate(() =>
    window.used.filter((name) => !/^(__playwright|mouse|pointer|touch|.*click|contextmenu)/.test(name)),
  );
  expect([used, await page.context().cookies()]).toEqual([[], []]);
});

test("the manifest and the docs list the element's real attributes, properties and parts", async ({
  app,
  page,
  publisher,
}) => {
  const [manifest] = JSON.parse(readFileSync(join(DIST, "lib/custom-elements.json"), "utf8")).modules[0].declarations;
  await app.fixSeeds(5);
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`);
  const parts = new Set();
  const collect = async () =>
    (await page.locator("[part]").evaluateAll((all) => all.map((one) => one.part.value))).map((part) =>
      parts.add(part),
    );
  await app.beginBoxedBattle();
  await collect();
  await app.tap(/^Auto-play/);
  await app.settled();
  await collect();
  for (const game of ["Odds ratio", "Risk"]) {
    await app.chooseGame(game);
    await app.roll();
    await collect();
  }
  expect([...parts].sort()).toEqual(names(manifest.cssParts).sort());
  const [attributes, missing, styles] = await dice(page).evaluate(
    (element, members) => [
      element.constructor.observedAttributes,
      members.filter((name) => !(name in element)),
      [...element.shadowRoot.adoptedStyleSheets[0].cssRules].map((rule) => rule.cssText).join(),
    ],
    names(manifest.members),
  );
  expect([attributes.sort(), missing]).toEqual([names(manifest.attributes).sort(), []]);
  const docs = readFileSync(join(ROOT, "docs/widget.md"), "utf8");
  for (const name of names(manifest.cssProperties)) expect(styles).toContain(`var(${name},`);
  for (const name of names([
    ...manifest.attributes,
    ...manifest.events,
    ...manifest.cssParts,
    ...manifest.cssProperties,
  ]))
    expect(docs).toContain(`\`${name.replace("--splatter-", "")}\``);
});
