import { expect, test } from "../support/app.js";
import { NEXT_VERSION } from "../support/server.js";

test("the page's CSP blocks inline scripts and styles", async ({ app, page, complaints }) => {
  await app.open();
  const effects = await page.evaluate(() => {
    document.head.append(Object.assign(document.createElement("script"), { text: "window.ran = true" }));
    document.body.setAttribute("style", "opacity: 0.5");
    return [window.ran, getComputedStyle(document.body).opacity];
  });
  expect(effects).toEqual([undefined, "1"]);
  await expect.poll(() => complaints.length).toBe(2);
  complaints.length = 0;
});

test("if the wasm cannot load, the page says why", async ({ app, page, complaints }) => {
  await page.route("**/*.wasm", (route) => route.fulfill({ status: 503 }));
  await page.goto(app.url);
  await expect(page.getByRole("status")).toContainText("The dice could not load: the server answered 503");
  await expect(app.button("Try again")).toBeVisible();
  complaints.length = 0;
});

test("without WebAssembly, the page says so", async ({ app, page }) => {
  await page.addInitScript(() => delete window.WebAssembly);
  await page.goto(app.url);
  await expect(page.getByRole("status")).toContainText("WebAssembly turned off");
});

test("unmounting mid-tumble is harmless, and the roller can be mounted again", async ({ app, page }) => {
  await page.clock.install();
  await page.goto(`${app.url}embed.html`);
  await app.field("Attacker: Light").fill("2");
  await page.clock.pauseAt(Date.now() + 60_000);
  await app.tap(/^Roll/);
  await app.beginThrow();
  await page.clock.runFor(300);
  await expect(page.locator("[data-tile]")).toHaveCount(11);
  const element = await page.locator("splatter-dice").elementHandle();
  await element.evaluate((element) => element.remove());
  await page.clock.runFor(5000);
  expect(await element.evaluate((element) => element.shadowRoot.childElementCount)).toBe(0);

  await page.clock.resume();
  await element.evaluate((element) => document.querySelector("main").append(element));
  await app.field("Attacker: Light").focus();
  await element.evaluate(async (element) => {
    element.remove();
    await null;
    document.querySelector("main").append(element);
  });
  await app.roll();
  await expect(app.verdict).toContainText(/wins|holds/);
});

test("the app's later parts load whatever MIME type they have, and a failed one can be tried again", async ({
  app,
  page,
  site,
  complaints,
}) => {
  await app.open();
  site.alter = (file, reply) => file.endsWith(".wasm") && Object.assign(reply, { status: 503, body: "" });
  await app.tap(/^Own the box/);
  await expect(page.getByText(/^That could not be loaded/)).toBeVisible();
  site.alter = (file, reply) =>
    file.endsWith(".wasm") && Object.assign(reply.headers, { "Content-Type": "text/plain" });
  await app.tap("Try again");
  await expect(app.button(/^Boxed game/)).toBeVisible();
  expect(complaints.splice(0).filter((line) => !/503|BufferSource argument is empty/.test(line))).toEqual([]);
});

test("a part that stalls is given up, and can be tried again", async ({ app, page, site, complaints }) => {
  await page.clock.install();
  await app.open();
  site.alter = (file) => file.endsWith("pages.wasm") && new Promise(() => {});
  await app.tap("Menu");
  await expect.poll(() => site.requests.some((file) => file.endsWith("pages.wasm"))).toBe(true);
  await page.clock.fastForward(20_000);
  await expect(page.getByText(/^That could not be loaded/)).toBeVisible();
  site.alter = () => {};
  await app.tap("Try again");
  await expect(app.button("History")).toBeVisible();
  expect(complaints.splice(0).filter((line) => !/abort/i.test(line))).toEqual([]);
});

test("after a deployment has taken a part away, Try again loads the new version", async ({ app, site, complaints }) => {
  await app.open();
  site.folder = NEXT_VERSION;
  await app.tap("Menu");
  await app.tap("Try again");
  await expect(app.button("Polski")).toBeVisible();
  expect(complaints.splice(0).filter((line) => !/404|BufferSource argument is empty/.test(line))).toEqual([]);
});

test("a fragment that holds no link just opens the roller", async ({ app, page }) => {
  await page.goto(`${app.url}#utm_source=news`);
  await app.roll();
  await expect(app.verdict).toContainText(/wins|holds/);
});
