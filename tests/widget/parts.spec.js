// The element's lazily loaded parts. French is one of them.
import { expect, test } from "../support/publisher.js";

const isPart = (file) => file.endsWith(".wasm") && !file.endsWith("roller_bg.wasm");

test("a part loads from another origin, under a strict CSP and with a wrong MIME type", async ({
  app,
  publisher,
  site,
}) => {
  site.alter = (file, reply) =>
    file.endsWith(".wasm") && Object.assign(reply.headers, { "Content-Type": "text/plain" });
  const { origin } = new URL(site.url);
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'; connect-src ${origin}; img-src 'self'`;
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`, {
    lang: "fr",
    headers: { "Content-Security-Policy": policy },
  });
  await expect(app.main).toHaveText("Lancer 10 dés");
  expect(site.requests.filter(isPart)).not.toEqual([]);
});

test("a part that failed can be loaded again", async ({ app, page, publisher, site }) => {
  site.alter = (file, reply) => isPart(file) && Object.assign(reply, { status: 503 });
  await publisher.show(`${publisher.script}<splatter-dice></splatter-dice>`, { lang: "fr" });
  await expect(app.main).toHaveText("Roll 10 dice");
  site.alter = () => {};
  await page.locator("splatter-dice").evaluate((element) => element.replaceWith(element.cloneNode()));
  await expect(app.main).toHaveText("Lancer 10 dés");
  publisher.forgive(/503/);
});
