import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import { engine, vectors } from "../support/engine.js";
import { DIST } from "../support/server.js";

// The types are written by hand. So real input and output are written out as literals of those types,
// where tsc refuses a key that is missing, extra or of another type.
test("the TypeScript types describe what the engine takes and gives", () => {
  const seed = (number) => `fs1-${String(number).padStart(32, "0")}`;
  const file = JSON.parse(readFileSync(new URL("../../crates/core/games/bt-diary.json", import.meta.url), "utf8"));
  const battles = [...engine.games().map((game) => game.start), ...vectors("boxed-odds").map((row) => row.battle)];
  battles.push({ ...battles[0], game: file });
  battles.push(...vectors("shelf-odds").flatMap((row, index) => (index % 5 === 0 ? [row.battle] : [])));
  const typed = (type, values) => `export const all${type}: ${type}[] = ${JSON.stringify(values)};`;
  const core = readFileSync(new URL("../../crates/core/src/error.rs", import.meta.url), "utf8");
  const source = [
    `import type { Advice, Battle, ErrorCode, GameInfo, Odds, Step } from ${JSON.stringify(join(DIST, "lib/splatter.js"))};`,
    typed("GameInfo", engine.games()),
    typed("Battle", battles),
    typed("Odds", [...battles.map(engine.odds), ...battles.map((battle) => engine.odds(battle, { details: true }))]),
    typed(
      "Advice",
      battles.map((battle, index) => engine.advise(battle, { seed: seed(index) })),
    ),
    `import { odds } from ${JSON.stringify(join(DIST, "lib/splatter.js"))};`,
    "export const mapped: Odds[] = allBattle.map(odds);",
    typed(
      "Step",
      [engine.roll, engine.step].flatMap((play) => battles.map((battle, place) => play(battle, { seed: seed(place) }))),
    ),
    typed(
      "ErrorCode",
      [...core.matchAll(/^ +\w+ = "(.+)",/gm)].map(([, code]) => code),
    ),
    "// @ts-expect-error: the types are not just `any`",
    'export const wrong: Battle = { game: "bt-diary", attacker: { pieces: { light: "1" } } };',
  ];
  const folder = test.info().outputPath();
  mkdirSync(folder, { recursive: true });
  writeFileSync(join(folder, "use.ts"), source.join("\n"));
  const compilerOptions = { strict: true, noEmit: true, target: "esnext", module: "preserve", types: [] };
  writeFileSync(join(folder, "tsconfig.json"), JSON.stringify({ compilerOptions }));
  const { status, stdout } = spawnSync(`npx tsc -p "${folder}"`, { shell: true, encoding: "utf8" });
  expect({ status, stdout: stdout.slice(0, 2000) }).toEqual({ status: 0, stdout: "" });
});
