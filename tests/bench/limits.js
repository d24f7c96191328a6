import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST, ROOT } from "../support/server.js";
import { rounded, time } from "./timing.js";

const both = (side, more) => ({ attacker: side, defender: side, ...more });
const pool = (faces, more) => ({
  format: 1,
  id: "limit",
  name: "Limit",
  dice: [
    {
      id: "die",
      faces: Array.from({ length: faces }, (_, face) => ({ id: `f${face}`, symbols: Array(face % 3).fill("x") })),
    },
  ],
  pieces: [{ id: "man", die: "die" }],
  tallies: [{ id: "hits", loss: true }],
  rules: [{ symbol: "x", add: { hits: 1 } }],
  verdict: { score: ["hits"] },
  ...more,
});
const image = (bytes) => ({ symbols: [{ id: "x", image: `data:image/png;base64,iVBORw0KGg${"A".repeat(bytes)}` }] });
const landUnits = (each) => ({ infantry: each, artillery: each, tank: each, fighter: each, bomber: each });

/** Two large musters, whose odds take many slices. */
export const COSTLIEST = {
  "the costliest boxed muster": JSON.parse(readFileSync(join(ROOT, "tests/faults/boxed-costliest.json"), "utf8")),
  "Axis & Allies, 100 a side": both({ pieces: landUnits(20) }, { game: "aa-land" }),
};

const BATTLES = {
  "1,000 dice a side": both(
    { pieces: { light: 250, regular: 250, redcoat: 250, artillery: 250 } },
    { game: "bt-diary" },
  ),
  "Risk, 500 a side": both({ pieces: { army: 500 } }, { game: "risk" }),
  ...COSTLIEST,
  "Axis & Allies, 120 a side": both({ pieces: landUnits(24) }, { game: "aa-land" }),
  "hit, wound and save, 200 attacks": {
    game: "hit-wound-save",
    attacker: { pieces: { attack: 200 }, conditions: ["reroll-ones"] },
  },
  "strength 1,000,000": both({ strength: 1e6 }, { game: "coleman-melee" }),
  "100 faces, 1,000 dice a side": both({ pieces: { man: 1000 } }, { game: pool(100) }),
  "a game file of 1 MB": both({ pieces: { man: 5 } }, { game: pool(6, image(1_040_000)) }),
  "a game file of 10 MB, refused": both({ pieces: { man: 5 } }, { game: pool(6, image(10_000_000)) }),
};

/** Each has an engine of its own. Wasm memory never shrinks, so its size afterwards is its peak. */
export async function limits() {
  const rows = [];
  for (const [limit, battle] of Object.entries(BATTLES)) {
    const engine = await import(`${pathToFileURL(join(DIST, "lib/bindings.js"))}?${rows.length}`);
    const { memory } = engine.initSync({ module: readFileSync(join(DIST, "lib/splatter_bg.wasm")) });
    const timed = (call) =>
      rounded(
        time(() => {
          try {
            call(battle);
          } catch (error) {
            if (!limit.endsWith("refused")) throw error;
          }
        }),
      );
    rows.push({
      limit,
      "roll, ms": timed(engine.roll),
      "odds, ms": timed(engine.odds),
      "peak wasm memory, MB": rounded(memory.buffer.byteLength / 1e6),
    });
  }
  return rows;
}
