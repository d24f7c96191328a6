import { engine } from "../support/engine.js";
import { rounded } from "./timing.js";

const THROWS = 10_000_000;
const SIDES = { flag: 2, "splatter-triangle": 1, "splatter-square": 1, joker: 1, blank: 1 };

const chiSquare = (cells) => cells.reduce((sum, [count, expected]) => sum + (count - expected) ** 2 / expected, 0);

/** Ten million throws of the battle die through `roll`, with a fresh seed for every 2,000. */
export function fairness() {
  const side = { pieces: { light: 1000 } };
  const counts = {};
  const count = (key) => {
    counts[key] = (counts[key] ?? 0) + 1;
  };
  for (let thrown = 0; thrown < THROWS; thrown += 2000) {
    const { attacker, defender } = engine.roll({ game: "bt-diary", attacker: side, defender: side }).faces;
    [...attacker.light, ...defender.light].forEach((face, place, all) => {
      count(face);
      if (place % 2) count(`${all[place - 1]} ${face}`);
    });
  }
  const faces = Object.entries(SIDES);
  const singles = faces.map(([face, sides]) => [counts[face], (THROWS * sides) / 6]);
  const pairs = faces.flatMap(([a, m]) => faces.map(([b, n]) => [counts[`${a} ${b}`], (THROWS * m * n) / 72]));
  return [
    ...faces.map(([what], place) => ({ what, found: singles[place][0], expected: Math.round(singles[place][1]) })),
    { what: "chi-square of faces", found: rounded(chiSquare(singles)), expected: "under 9.49, 95% of the time" },
    { what: "chi-square of pairs", found: rounded(chiSquare(pairs)), expected: "under 36.4, 95% of the time" },
  ];
}
