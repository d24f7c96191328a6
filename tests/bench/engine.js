import { execFileSync } from "node:child_process";
import { benchmark, engine } from "../support/engine.js";
import { rounded, time } from "./timing.js";

// icepool keeps what it has worked out inside its dice, so each call makes them afresh.
const ICEPOOL = `
import json, statistics, sys, time
from icepool import Die
def wins(sides):
    attacker, defender = (sum(count @ Die({0: 6 - faces, 1: faces}) for faces, count in side) for side in sides)
    return float((attacker > defender).probability(True))
sides = json.loads(sys.argv[1])
def batch():
    began, calls = time.perf_counter(), 0
    while calls == 0 or time.perf_counter() - began < 0.1:
        wins(sides)
        calls += 1
    return (time.perf_counter() - began) * 1000 / calls
print(json.dumps([statistics.median([batch() for _ in range(8)][1:]), wins(sides)]))
`;

/** The faces that score for each piece, on a settled space against every shape, as in all three battles. */
const SCORING = { light: 3, regular: 3, redcoat: 4, artillery: 4 };

export function diaryOdds() {
  return ["skirmish", "field-battle", "ten-times"].map((name) => {
    const battle = benchmark(name);
    const sides = [battle.attacker, battle.defender].map(({ pieces }) =>
      Object.entries(pieces).map(([piece, count]) => [SCORING[piece], count]),
    );
    const [icepool, wins] = JSON.parse(execFileSync(process.env.PYTHON, ["-c", ICEPOOL, JSON.stringify(sides)]));
    if (Math.abs(wins - engine.odds(battle).wins.attacker) > 1e-9) throw new Error(`icepool disagrees on ${name}`);
    const ours = time(() => engine.odds(battle));
    return {
      name,
      "odds, ms": rounded(ours),
      "icepool, ms": rounded(icepool),
      "times faster": rounded(icepool / ours),
    };
  });
}

const ICEPOOL_RISK = `
import json, sys, time
from icepool import d6, map
def losses(attacker, defender):
    attacker, defender = sorted(attacker, reverse=True), sorted(defender, reverse=True)
    won = [own > enemy for own, enemy in zip(attacker, defender)]
    return won.count(False), won.count(True)
armies = int(sys.argv[1])
began = time.perf_counter()
rounds = {(a, d): map(losses, d6.pool(a), d6.pool(d)) for a in (1, 2, 3) for d in (1, 2)}
def fight(attacker, defender):
    if attacker == 0 or defender == 0:
        return attacker, defender
    return rounds[min(attacker, 3), min(defender, 2)].map(lambda a, d: (attacker - a, defender - d), star=True)
wins = float(map(fight, (armies, armies), star=True, repeat="inf").marginals[1].probability(0))
print(json.dumps([(time.perf_counter() - began) * 1000, wins]))
`;

export function riskOdds() {
  return [10, 30].map((armies) => {
    const side = { pieces: { army: armies } };
    const battle = { game: "risk", attacker: side, defender: side };
    const [icepool, wins] = JSON.parse(execFileSync(process.env.PYTHON, ["-c", ICEPOOL_RISK, String(armies)]));
    if (Math.abs(wins - engine.odds(battle).wins.attacker) > 1e-9) throw new Error(`icepool disagrees at ${armies}`);
    const ours = time(() => engine.odds(battle));
    return {
      armies,
      "odds, ms": rounded(ours),
      "icepool, ms": rounded(icepool),
      "times faster": rounded(icepool / ours),
    };
  });
}

/** Each question that default play meets in 8 seeded battles. */
export function advice() {
  return ["fort-assault", "quebec"].map((name) => {
    const battle = benchmark(name);
    const own = time(() => engine.odds(battle));
    const times = [];
    for (let number = 0; number < 8; number++) {
      const { seed, answers } = engine.roll(battle, { seed: `fs1-${String(number).padStart(32, "0")}` });
      for (const index of answers.keys()) {
        const options = { seed, answers: answers.slice(0, index) };
        times.push(time(() => engine.advise(battle, options)));
      }
    }
    times.sort((a, b) => a - b);
    return {
      name,
      questions: times.length,
      "odds, ms": rounded(own),
      "advice, median ms": rounded(times[times.length >> 1]),
      "advice, worst ms": rounded(times.at(-1)),
      "worst, times the odds": rounded(times.at(-1) / own),
    };
  });
}

export function scaling() {
  const [few, many] = ["field-battle", "ten-times"].map(benchmark).map((battle) => time(() => engine.roll(battle)));
  return [{ "40 dice, ms": rounded(few), "400 dice, ms": rounded(many), times: rounded(many / few) }];
}
