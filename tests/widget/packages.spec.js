// The packages, as someone would use them in a folder outside the checkout.
import { spawnSync } from "node:child_process";
import { cpSync, mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { expect, test } from "@playwright/test";
import { build, createServer } from "vite";
import { App } from "../support/app.js";
import { snippets } from "../support/publisher.js";
import { DIST, ROOT, serve } from "../support/server.js";

test.describe.configure({ mode: "default", timeout: 300_000 });

let folder;
const write = (files) => {
  for (const [name, text] of Object.entries(files)) writeFileSync(join(folder, name), text);
};

function run(command, cwd = folder) {
  const { status, stdout, stderr } = spawnSync(command, {
    cwd,
    shell: true,
    env: { ...process.env, FORCE_COLOR: "0" },
    encoding: "utf8",
  });
  expect(status, stdout + stderr).toBe(0);
  return stdout.trim();
}

test.beforeAll(() => {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "splatter-")));
  write({ "package.json": '{"type": "module", "private": true}' });
  run(`npm install --offline --no-audit ./${run(`npm pack --silent "${join(DIST, "lib")}"`)}`);
  write({
    "vite.config.js": snippets("www/lib/README.md", "mjs")[0],
    "index.html":
      '<meta name="viewport" content="width=device-width"><link rel="icon" href="data:,"><script type="module" src="main.js"></script><splatter-dice></splatter-dice>',
    "main.js": `import "flag-and-splatter/element";\n${snippets("www/lib/README.md", "js")[0]}`,
  });
});

test.afterAll(() => rmSync(folder, { recursive: true }));

test("Node runs the README's example, and can import the element without a DOM", () => {
  expect(run("node main.js").split(/\r?\n/)).toEqual(["193", "5"]);
});

for (const [mode, start] of Object.entries({
  build: async () => {
    await build({ root: folder, logLevel: "error" });
    return serve({ folder: join(folder, "dist"), prefix: "/" });
  },
  dev: async () => {
    const server = await (
      await createServer({ root: folder, logLevel: "error", server: { host: "127.0.0.1" } })
    ).listen();
    return { url: server.resolvedUrls.local[0], close: () => server.close() };
  },
})) {
  test(`the engine and the element roll under vite ${mode}`, async ({ page }) => {
    const [site, said] = [await start(), []];
    page.on("console", (message) => message.type() === "debug" || said.push(message.text()));
    page.on("pageerror", (error) => said.push(String(error)));
    const app = new App(page, site.url);
    await app.open();
    await app.roll();
    await expect(app.verdict).toContainText(/wins|holds/);
    await expect.poll(() => said).toEqual(["193", "5"]);
    await site.close();
  });
}

test("the types hold under tsc --strict", () => {
  write({
    "use.ts": `import "flag-and-splatter/element";
      ${snippets("www/lib/README.md", "js")[0]}
      const element = document.createElement("splatter-dice");
      element.battle = { attacker: five, defender: five };
      element.addEventListener("splatter-roll", (event) => event.detail.attacker.score.toFixed());
      export const winner: "attacker" | "defender" | "none" = (await element.roll()).winner;
      // @ts-expect-error: the types are not just any
      element.locked = "yes";`,
  });
  run(`"${join(ROOT, "node_modules/.bin/tsc")}" --strict --noEmit --target esnext --module nodenext use.ts`);
});

test("a Rust program builds against the core through a git address", () => {
  const [repository, program] = [join(folder, "repository"), join(folder, "program")];
  for (const part of ["Cargo.toml", "Cargo.lock", "crates"])
    cpSync(join(ROOT, part), join(repository, part), { recursive: true });
  run(
    "git init -q && git add . && git -c user.name=test -c user.email=test@example.org -c commit.gpgsign=false commit -qm test",
    repository,
  );
  mkdirSync(join(program, "src"), { recursive: true });
  write({
    "program/Cargo.toml": `[package]\nname = "program"\nedition = "2024"\n[dependencies]\nsplatter-core = { git = "${pathToFileURL(repository)}" }\n`,
    "program/src/main.rs": snippets("crates/core/README.md", "rust")[0],
  });
  expect(run("cargo run --quiet", program)).toBe("193 in 512");
});
