import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base } from "./app.js";
import { ROOT, serve } from "./server.js";

export { expect } from "./app.js";

/** The code blocks of one language in a page of the docs. */
export function snippets(page, language) {
  const text = readFileSync(join(ROOT, page), "utf8");
  return [...text.matchAll(new RegExp(`\`\`\`${language}\\r?\\n(.*?)\`\`\``, "gs"))].map(([, code]) => code);
}

export const test = base.extend({
  /** Someone else's site, on a second origin. It notes the element's events in `window.heard`. */
  publisher: async ({ page, site, complaints, ownOrigins }, use) => {
    const host = await serve({ prefix: "/" });
    ownOrigins.push(new URL(host.url).origin);
    await page.addInitScript(() => {
      window.heard = [];
      for (const name of ["ready", "change", "roll", "error"])
        addEventListener(`splatter-${name}`, ({ detail }) =>
          window.heard.push({ name, detail: name === "error" ? [detail.code, detail.path] : detail }),
        );
    });
    await use({
      script: `<script type="module" src="${site.url}splatter-dice.js"></script>`,
      /** Docs' text, with their example host replaced by the test's. */
      located: (text) =>
        text
          .replaceAll("https://example.org/dice/", site.url)
          .replaceAll("https://example.org", new URL(site.url).origin),
      heard: () => page.evaluate(() => window.heard.splice(0)),
      forgive: (pattern) => complaints.splice(0, Infinity, ...complaints.filter((line) => !pattern.test(line))),
      async show(body, { headers = {}, files = {}, lang = "en", waitUntil = "load" } = {}) {
        const head = '<meta charset="utf-8"><meta name="viewport" content="width=device-width"><title>Diary</title>';
        host.alter = (file, reply) => {
          const isPage = file === "index.html";
          Object.assign(reply, {
            status: 200,
            body: isPage ? `<!doctype html><html lang="${lang}">${head}<body>${body}` : (files[file] ?? ""),
          });
          Object.assign(reply.headers, isPage && headers);
        };
        await page.goto(host.url, { waitUntil });
      },
    });
    host.close();
  },
});
