import type { Battle, Faces, PerSide, Side, Units } from "./battle.js";

export type Winner = Side | "none";

/** Something to say, as a code and its arguments. A game's things appear by id. */
export interface Phrase {
  code: string;
  args: Record<string, Arg>;
}

export type Arg = number | string | Phrase | Arg[];

export interface Report {
  game: string;
  winner: Winner;
  /** Boxed game only. */
  rout?: boolean;
  /** In a game with a chart, the id of the attacker's result. */
  result?: string;
  /** In a game of rounds: the hits that each side dealt in each, and the pieces that it then had left. */
  rounds?: { hits: PerSide<number>; left: PerSide<Record<string, number>> }[];
  verdict: Phrase;
  remarks: Phrase[];
  attacker: SideReport;
  /** Absent in a one-sided game. */
  defender?: SideReport;
  /** As they stood after rerolls, in the shape that `resolve` takes. */
  faces: Faces;
  /** What to do on the board, in order. `choice` is one that the owner may make otherwise. */
  checklist: { side: Side; text: Phrase; choice?: Question }[];
  /** The forces that are left: in the boxed game, where a side may be empty, and in a game of rounds, if both have any. */
  survivors?: Battle;
  /** Every choice that was made, by the caller or by default play. */
  answers: Answer[];
}

/** A finished report, or the report so far and a question. */
export type Step = { seed: string } & (
  | (Report & { question?: undefined })
  | (Omit<Report, "verdict"> & { question: Question })
);

export interface SideReport {
  /** In the boxed game, the marker. 0 in a game without a verdict. */
  score: number;
  /** Boxed game only: where the marker began. */
  start?: number;
  /** Contests only. */
  strength?: number;
  /** `flags`, `hits` and `tallies` are in pool games and the boxed game. Hits are those dealt. */
  flags?: number;
  hits?: number;
  /** A modifier can take one below 0. */
  tallies?: Record<string, number>;
  /** Where its last throw fell on the chart, by indices. */
  cell?: { column: number; row: number; result: string };
  /** Pool games: the hits taken, by the tag that was hit. In a game of rounds, the pieces lost. */
  losses?: Record<string, number>;
  /** Boxed game: the steps lost, by class. */
  stepsLost?: Units;
  dice: DieReport[];
  /** Dice that belong to no piece: a commander's risk. */
  extraDice?: DieReport[];
  notes: Phrase[];
}

export interface DieReport {
  piece: string;
  face: string;
  /** The faces before rerolls, oldest first. */
  earlier?: string[];
  /** The face that it counts as, if a rule changed it. */
  changedTo?: string;
  /** From 2, for a die that was not thrown in the first round. */
  round?: number;
  effect: { score: number; tallies: Record<string, number> };
  idle: boolean;
  /** What it did, or why it did nothing. */
  reason: Phrase;
}

export interface Question {
  id: "reroll" | "loss" | "sail" | "rout" | "casualty" | "round";
  /** Whose choice it is. */
  side: Side;
  prompt: Phrase;
  /** For a reroll, the piece whose dice were just thrown. */
  piece?: string;
  /**
   * For a reroll these are the sources, and `keep` is also a choice. After the sources, a pool game may offer `back`,
   * which has no `dice` and asks about the previous piece again.
   */
  offers: Offer[];
  /** What default play would answer. */
  default: Answer;
}

export interface Offer {
  id: string;
  label: Phrase;
  warning?: Phrase;
  /** Dice by their places in the piece's list of faces. */
  dice?: { allowed: number[]; suggested: number[]; limit: number };
  /** For a casualty, the piece that is lost. */
  unit?: string;
}

export type Answer =
  | { side: Side; question: "reroll"; piece: string; choice: string; dice?: readonly number[] }
  | { side: Side; question: "loss" | "sail" | "rout"; choice: string }
  | { side: Side; question: "casualty"; choice: string; unit?: string }
  | { side: Side; question: "round"; choice: string }
  | { side: Side; question: "rest"; choice: "default" };

/** `p[i]` is the chance of `min + i`. */
export interface Distribution {
  min: number;
  p: number[];
}

export interface Odds {
  wins: Record<Winner, number>;
  /** Hits dealt, in games that have hits. */
  meanHits?: OrOneSided<number>;
  hits?: OrOneSided<Distribution>;
  tallies?: OrOneSided<Record<string, Distribution>>;
  /** In a game with a chart, the chance of each result: the attacker's, and the defender's if it rolls too. */
  results?: Record<string, number>;
  defenderResults?: Record<string, number>;
  /** Boxed game only: the chance that each side is routed. */
  routed?: PerSide<number>;
  /** The attacker's score less the defender's. A contest has `outcomes` instead. */
  margin?: Distribution;
  /** Contests only: every pair of faces. */
  outcomes?: (PerSide<string> & { margin: number; winner: Winner; p: number })[];
  /** The way of playing that these odds take for granted, where players have choices. */
  assumes?: Phrase;
  /** With `details`: the chance that each side loses a commander to the risk die. */
  commanderFalls?: PerSide<number>;
  /** With `details`: the chance that the fort still stands when the attacker wins. */
  fortTaken?: number;
  /** With `details`: the steps that each side can expect to lose, by class. */
  meanStepsLost?: PerSide<Units>;
}

export interface Advice {
  /** The first is the question's default. With no question there are none. */
  options: AdviceOption[];
  /** The answer with the best chance for the side that chooses, or in a game with no winner, the most hits. */
  best?: Answer;
}

/** Exact figures for the whole battle, given the dice so far, this answer and default play afterwards. */
export interface AdviceOption {
  answer: Answer;
  wins: Record<Winner, number>;
  meanHits: PerSide<number>;
  commanderFalls: PerSide<number>;
}

export interface OrOneSided<T> {
  attacker: T;
  defender?: T;
}
