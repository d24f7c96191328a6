import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "@playwright/test";
import Ajv from "ajv/dist/2020.js";
import { engine } from "../support/engine.js";
import { DIST, ROOT } from "../support/server.js";

const read = (...path) => JSON.parse(readFileSync(join(...path), "utf8"));
const fitsSchema = new Ajv({ strictRequired: false }).compile(read(DIST, "lib/game.schema.json"));

const files = engine
  .games()
  .map(({ id }) => read(ROOT, `crates/core/games/${id}.json`))
  .filter((file) => !file.terms)
  .map(({ start, example, ...file }) => file);

/** Whether the engine takes the file. The battle is wrong on purpose, and is looked at only after it. */
function fitsEngine(game) {
  try {
    engine.odds({ game, nothing: 1 });
  } catch ({ path }) {
    return path === "nothing";
  }
}

/** Every copy of `value` with one thing in it replaced, or one key added. */
function* spoilings(value) {
  yield* [true, 1e7, "Not an Id", [[]]].filter((wrong) => typeof wrong !== typeof value);
  if (typeof value !== "object") return;
  if (!Array.isArray(value)) yield { ...value, Extra: 1e7 };
  for (const [key, member] of Object.entries(value).slice(0, Array.isArray(value) ? 2 : undefined))
    for (const spoilt of spoilings(member))
      yield Object.assign(Array.isArray(value) ? [...value] : { ...value }, { [key]: spoilt });
}

test("the schema and the engine take every built-in game that is data, and refuse the same spoilings", () => {
  expect(files.length).toBeGreaterThan(12);
  for (const file of files) {
    expect([fitsSchema(file), fitsEngine(file)], file.id).toEqual([true, true]);
    const disputed = [...spoilings(file)].filter((spoilt) => fitsSchema(spoilt) !== fitsEngine(spoilt));
    expect(disputed.slice(0, 1)).toEqual([]);
  }
});
