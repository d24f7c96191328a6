// Each roller on a bare page, which sets `window.roll` once it is ready.
import { cpSync, mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { build } from "vite";
import { DIST, ROOT } from "../support/server.js";

const MODULES = join(ROOT, "tests/bench/node_modules");

const SCRIPTS = {
  "dice-box": `import DiceBox from "@3d-dice/dice-box";
    const box = new DiceBox({ container: "#box", assetPath: "/ammo-and-themes/" });
    await box.init();
    window.roll = (count) => box.roll(count + "d6");`,
  "dice-box-threejs": `import DiceBox from "@3d-dice/dice-box-threejs";
    const box = new DiceBox("#box", {});
    await box.initialize();
    window.roll = (count) => box.roll(count + "d6");`,
  "rpg-dice-roller": `import { DiceRoll } from "@dice-roller/rpg-dice-roller";
    window.roll = (count) => new DiceRoll(count + "d6").total;`,
};

/** The folder of a roller's built page. */
export async function pageOf(name) {
  if (!(name in SCRIPTS)) return DIST;
  const root = join(MODULES, ".pages", name);
  mkdirSync(root, { recursive: true });
  writeFileSync(join(root, "main.js"), SCRIPTS[name]);
  writeFileSync(
    join(root, "index.html"),
    `<!doctype html><meta name="viewport" content="width=device-width"><link rel="icon" href="data:,">
    <style>#box, canvas { width: 344px; height: 600px }</style><div id="box"></div><script type="module" src="main.js"></script>`,
  );
  await build({ root, logLevel: "silent" });
  cpSync(join(MODULES, "@3d-dice/dice-box/dist/assets"), join(root, "dist/ammo-and-themes"), { recursive: true });
  return join(root, "dist");
}
