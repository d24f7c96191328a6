import type { Battle, Faces, GameInfo } from "./types/battle.js";
import type { Advice, Answer, Odds, Report, Step } from "./types/results.js";

export type * from "./types/battle.js";
export type * from "./types/game-file.js";
export type * from "./types/results.js";

/** Loads the engine, once. By default the wasm is the file beside this module. */
export default function init(wasm?: string | URL | Response | BufferSource | WebAssembly.Module): Promise<void>;

/** The built-in games, each with its sheet. */
export function games(): GameInfo[];

/** With `details`, the odds of a boxed battle also say what it is likely to cost, unless that takes too long. */
export function odds(battle: Battle, options: { details?: boolean }): Odds;
/** Exact odds, under default play. */
export function odds(battle: Battle): Odds;

/** Rolls a whole battle. Default play makes each choice that `answers` do not. */
export function roll(battle: Battle, options?: RollOptions): Report & { seed: string };

/**
 * Rolls as far as the first choice that `answers` do not make, which is then the `question`.
 * Call it again with the same seed and one more answer to go on.
 */
export function step(battle: Battle, options?: RollOptions): Step;

/** What each answer leads to, at the question where `step` stops. It does not see the dice that are yet to be thrown. */
export function advise(battle: Battle, options?: RollOptions): Advice;

/** The report for dice that were rolled elsewhere, given as they stood after any rerolls. */
export function resolve(battle: Battle, faces: Faces, options?: Pick<RollOptions, "answers">): Report;

export interface RollOptions {
  /** From an earlier report, to throw the same dice again. Left out, the dice are fresh. */
  seed?: string;
  answers?: readonly Answer[];
}

/** What a call throws for bad input. */
export interface SplatterError extends Error {
  code: ErrorCode;
  /** Where the bad value is, such as `attacker.pieces.lihgt`. Empty for the input as a whole. */
  path: string;
}

export type ErrorCode =
  | "not-ready"
  | "no-entropy"
  | "not-json"
  | "too-large"
  | "wrong-type"
  | "missing"
  | "out-of-range"
  | "duplicate"
  | "conflict"
  | "bad-id"
  | "bad-seed"
  | "bad-answer"
  | "unknown-key"
  | "unknown-game"
  | "unknown-piece"
  | "unknown-die"
  | "unknown-face"
  | "unknown-condition"
  | "unknown-name"
  | "nothing-to-roll"
  | "too-many-dice"
  | "too-many-faces"
  | "too-few-faces"
  | "illegal-works"
  | "illegal-unit"
  | "illegal-reduced"
  | "illegal-retreated"
  | "illegal-commander"
  | "illegal-card"
  | "newer-format"
  | "too-costly";
