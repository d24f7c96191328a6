import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { benchmark, ENGINE_URL, engine } from "../support/engine.js";

const { games, odds, roll, step, resolve } = engine;
const skirmish = benchmark("skirmish");

function thrown(call) {
  try {
    call();
  } catch (error) {
    expect(error).toBeInstanceOf(Error);
    return `${error.code} at ${error.path}`;
  }
}

const node = (source) =>
  execFileSync(process.execPath, ["--input-type=module", "-e", source], {
    encoding: "utf8",
    env: { ...process.env, FORCE_COLOR: "0" },
  });

test("every game lists its sheet and a battle that rolls, replays and resolves as plain data", () => {
  expect(games().map((game) => game.id)).toEqual([
    "bt-diary",
    "bt-boxed",
    "bt-raid",
    "bt-rally",
    "coleman-melee",
    "coleman-morale",
    "bt-plain-die",
    "bt-three-dice",
    "cc-ancients",
    "cc-napoleonics",
    "cc-battle-cry",
    "cc-memoir",
    "sw-armada",
    "sw-rebellion-combat",
    "sw-rebellion-mission",
    "d10-to-hit",
    "odds-table",
    "fire-table",
    "plain-dice",
    "risk",
    "aa-land",
    "wotr-round",
    "heroquest",
    "x-wing",
    "hit-wound-save",
  ]);
  for (const { start, sheet } of games()) {
    const report = roll(start);
    expect(sheet.dice.length).toBeGreaterThan(0);
    expect(roll(start, { seed: report.seed })).toEqual(report);
    expect(resolve(start, report.faces).verdict).toEqual(report.verdict);
    for (const answer of [report, odds(start), sheet]) expect(JSON.parse(JSON.stringify(answer))).toStrictEqual(answer);
  }
});

test("each roll has a fresh seed", () => {
  const seeds = new Set(Array.from({ length: 200 }, () => roll(skirmish).seed));
  expect(seeds.size).toBe(200);
  expect([...seeds][0]).toMatch(/^fs1-[0-9a-f]{32}$/);
});

test("a program that answers each question by default gets the report of roll", () => {
  const [battle, seed, answers] = [benchmark("quebec"), `fs1-${"17".repeat(16)}`, []];
  let report = step(battle, { seed });
  while (report.question) {
    expect(report.verdict).toBeUndefined();
    answers.push(report.question.default);
    report = step(battle, { seed, answers });
  }
  expect(answers.length).toBeGreaterThan(2);
  expect(report).toEqual(roll(battle, { seed }));
});

test("resolve takes the choices that differ from default play", () => {
  const battle = {
    game: "bt-boxed",
    attacker: { pieces: { fleet: 1, light: 1 } },
    defender: { pieces: { artillery: 1 } },
  };
  const faces = { attacker: { fleet: ["joker"], light: ["blank"] }, defender: { artillery: ["splatter-square"] } };
  expect(resolve(battle, faces).attacker.stepsLost).toEqual({ fleet: 1 });
  const answers = [{ side: "attacker", question: "sail", choice: "sail" }];
  expect(resolve(battle, faces, { answers }).attacker.stepsLost).toEqual({});
});

test("bad input throws an Error with a code and a path, and the next call works", () => {
  const pieces = (light) => ({ ...skirmish, attacker: { pieces: { light } } });
  const circular = { ...skirmish };
  circular.conditions = [circular];
  for (const [call, expected] of [
    [() => odds(), "wrong-type at "],
    [() => odds({ ...skirmish, attacker: { pieces: { lihgt: 1 } } }), "unknown-piece at attacker.pieces.lihgt"],
    [() => odds({ ...skirmish, condition: [] }), "unknown-key at condition"],
    [() => odds(pieces(Number.NaN)), "out-of-range at attacker.pieces.light"],
    [() => odds(pieces(Number.POSITIVE_INFINITY)), "out-of-range at attacker.pieces.light"],
    [() => odds(pieces(1001)), "out-of-range at attacker.pieces.light"],
    [() => odds(pieces(() => 1)), "not-json at attacker.pieces.light"],
    [() => odds(pieces(Symbol("one"))), "not-json at attacker.pieces.light"],
    [() => odds(pieces(1n)), "not-json at attacker.pieces.light"],
    [() => odds({ ...skirmish, attacker: new Map() }), "not-json at attacker"],
    [() => odds(pieces(undefined)), "nothing-to-roll at attacker.pieces"],
    [() => odds(circular), "too-large at "],
    [() => odds({ ...skirmish, conditions: new Array(1e9) }), "too-large at "],
    [() => odds({ ...skirmish, game: "\ud800" }), "unknown-game at game"],
    [() => odds(JSON.parse('{"game": "bt-diary", "__proto__": 1}')), "unknown-key at __proto__"],
    [() => roll(skirmish, { sead: "x" }), "unknown-key at options.sead"],
    [() => roll(skirmish, "fs1-00"), "wrong-type at options"],
    [() => roll(skirmish, { seed: "x" }), "bad-seed at seed"],
    [
      () => roll(skirmish, { answers: [{ side: "attacker", question: "sail", choice: "sail" }] }),
      "bad-answer at answers[0]",
    ],
    [() => resolve(skirmish), "wrong-type at faces"],
    [() => resolve(skirmish, {}), "too-few-faces at faces.attacker.light"],
  ]) {
    expect(thrown(call)).toBe(expected);
    expect(odds(skirmish).wins.attacker).toBeCloseTo(0.50424382716, 9);
  }
});

test("a proxy is read, and input that throws is refused however often it comes", () => {
  const { proxy, revoke } = Proxy.revocable(skirmish.attacker, {});
  expect(odds({ ...skirmish, attacker: proxy })).toEqual(odds(skirmish));
  revoke();
  const defender = {
    get pieces() {
      throw new Error("stale");
    },
  };
  const refusals = Array.from({ length: 2000 }, (_, round) =>
    thrown(() => odds({ ...skirmish, defender: round % 2 ? proxy : defender })),
  );
  expect(new Set(refusals)).toEqual(new Set(["not-json at defender.pieces", "not-json at defender"]));
  expect(odds(skirmish).wins.none).toBe(0);
});

test("a call before init says so", () => {
  const source = `import { games } from "${ENGINE_URL}"; try { games(); } catch (error) { console.log(error.code); }`;
  expect(node(source)).toBe("not-ready\n");
});

for (const page of ["README.md", "docs/api.md", "docs/game-files.md"]) {
  test(`the JavaScript in ${page} runs as written`, () => {
    const text = readFileSync(new URL(`../../${page}`, import.meta.url), "utf8");
    const source = [...text.matchAll(/```js\r?\n(.*?)```/gs)].map(([, code]) => code).join("\n");
    // A line such as `console.log(x); // 4` promises what it prints.
    const promised = [...source.matchAll(/^ *console\.log\(.*\); \/\/ (.*?)\r?$/gm)].map(([, printed]) => printed);
    expect(promised.length).toBeGreaterThan(0);
    expect(
      node(source.replace('"./dist/lib/splatter.js"', `"${ENGINE_URL}"`))
        .trim()
        .split("\n"),
    ).toEqual(promised);
  });
}
