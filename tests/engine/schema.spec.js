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
  .concat(
    ["pool", "one-sided", "parts", "chart", "contest"].map((name) =>
      read(ROOT, `crates/design/tests/design/files/${name}.json`),
    ),
  )
  .filter((file) => !file.terms)
  // The engine ignores `$schema`, and the schema leaves the battles to the engine.
  .map(({ $schema, start, example, ...file }) => file);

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

const limits = read(ROOT, "crates/design/tests/design/files/limits.json");

/** Expands the placeholders that limits.json explains. */
function expand(template, size) {
  const indexes = () => Array.from({ length: size }, (_, index) => index);
  if (template === "$number") return size;
  if (template === "$letters") return "a".repeat(size);
  if (template === "$languages") return Object.fromEntries(indexes().map((index) => [`l${index}`, "a"]));
  if (typeof template !== "object") return template;
  if (template[0] === "$repeat")
    return indexes().map((index) => JSON.parse(JSON.stringify(template[1]).replaceAll("#", index)));
  if (Array.isArray(template)) return template.map((item) => expand(item, size));
  return Object.fromEntries(Object.entries(template).map(([key, member]) => [key, expand(member, size)]));
}

/** The least and the most that `fits`, by doubling and then halving. */
function range(fits) {
  const least = [0, 1, 2].find(fits);
  let most = least;
  let step = 1;
  for (; step < 2 ** 21 && fits(most + step); step *= 2) most += step;
  for (; step >= 1; step /= 2) if (fits(most + step)) most += step;
  return [least, most];
}

test("the schema and the engine have the same limits", () => {
  const found = {};
  // The schema leaves a file's battles to the engine.
  for (const { limit, base = "pool", partial, keys } of limits.cases.filter(({ keys }) => !keys.start)) {
    const [inSchema, inEngine] = [fitsSchema, fitsEngine].map((fits) =>
      range((size) => fits({ ...limits[base], ...expand(keys, size) })),
    );
    if (!partial) expect(inSchema, JSON.stringify(keys)).toEqual(inEngine);
    found[limit] ??= { inSchema, inEngine: [] };
    found[limit].inEngine.push(...inEngine);
  }
  // The partial cases of a limit reach both its ends between them.
  for (const [limit, { inSchema, inEngine }] of Object.entries(found))
    expect(inSchema, limit).toEqual([Math.min(...inEngine), Math.max(...inEngine)]);
});
