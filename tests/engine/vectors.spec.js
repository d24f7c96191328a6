import { expect, test } from "@playwright/test";
import { engine, vectors } from "../support/engine.js";

/** The paths at which `found` lacks what `expected` has. Only `stepsLost` may hold nothing more. */
function differences(found, expected, path) {
  if (typeof expected === "number")
    return Math.abs(found - expected) <= 1e-9 ? [] : [`${path}: ${found} ≠ ${expected}`];
  if (typeof expected !== "object" || found == null)
    return found === expected ? [] : [`${path}: ${found} ≠ ${expected}`];
  const isExact = path.endsWith(".stepsLost") || Array.isArray(expected);
  const keys = Object.keys({ ...expected, ...(isExact && found) });
  return keys.flatMap((key) => differences(found[key], expected[key], `${path}.${key}`));
}

for (const [name, count] of Object.entries({
  "diary-resolve": 61,
  "diary-odds": 63,
  "coleman-resolve": 60,
  "coleman-odds": 60,
  "boxed-resolve": 300,
  "boxed-odds": 60,
  "edge-cases": 24,
  "shelf-odds": 175,
  benchmark: 5,
  seeds: 5,
})) {
  test(`every row of ${name} passes through the built engine`, () => {
    const rows = vectors(name);
    expect(rows).toHaveLength(count);
    const answer = ({ battle, faces, seed }) => {
      if (faces) return engine.resolve(battle, faces);
      return seed ? engine.roll(battle, { seed }) : engine.odds(battle);
    };
    expect(rows.flatMap((row, index) => differences(answer(row), row.expect, `line ${index + 1}`))).toEqual([]);
  });
}
