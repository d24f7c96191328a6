// `cargo xtask bench` runs this. Name parts to run only those.
import { cpus } from "node:os";
import * as engine from "./engine.js";
import { fairness } from "./fairness.js";
import * as frames from "./frames.js";
import { savedBattles } from "./history.js";
import { limits } from "./limits.js";
import * as loading from "./loading.js";
import { memory } from "./memory.js";

const PARTS = { ...loading, ...frames, savedBattles, memory, ...engine, limits, fairness };
const wanted = process.argv.slice(2);
const unknown = wanted.filter((name) => !(name in PARTS));
if (unknown.length > 0) throw new Error(`no part "${unknown}"; there are: ${Object.keys(PARTS).join(", ")}`);

console.log(`${cpus().length} × ${cpus()[0].model}, Node ${process.version}`);
for (const [name, part] of Object.entries(PARTS)) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${name}`);
  console.table(await part());
}
