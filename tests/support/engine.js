import { readFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { DIST } from "./server.js";

export const ENGINE_URL = pathToFileURL(join(DIST, "lib/splatter.js")).href;

/** The built engine, loaded as a Node program would load it. */
export const engine = await import(ENGINE_URL);
await engine.default();

export function vectors(name) {
  const text = readFileSync(new URL(`../vectors/${name}.jsonl`, import.meta.url), "utf8");
  return text.trim().split("\n").map(JSON.parse);
}

export const benchmark = (name) => vectors("benchmark").find((row) => row.name === name).battle;
