import type { ContestFile, PoolFile } from "./game-file.js";
import type { Phrase, Winner } from "./results.js";

export type Side = "attacker" | "defender";

export interface PerSide<T> {
  attacker: T;
  defender: T;
}

/** `game` is a built-in game's id, or a whole game file. */
export type Battle = PoolBattle | NumbersBattle | ContestBattle | BoxedBattle | Raid;

/** The conditions and numbers of a battle, or of one side. */
export interface Inputs {
  conditions?: readonly string[];
  /** One that is left out takes the game's default. */
  numbers?: Readonly<Partial<Record<string, number>>>;
}

/** `bt-diary`, `risk` and most other built-in games, or a symbol-pool game file. */
export interface PoolBattle extends Inputs {
  game: string | PoolFile;
  attacker: PoolForce;
  /** Left out in a one-sided game. */
  defender?: PoolForce;
}

export interface PoolForce extends Inputs {
  /** A count for each piece. One that is left out counts 0, or its minimum. */
  pieces: Readonly<Partial<Record<string, number>>>;
}

/** A symbol pool in which a side has no pieces to count, such as `odds-table`. */
export interface NumbersBattle extends Inputs {
  game: string | PoolFile;
  attacker?: PoolForce | Inputs;
  defender?: PoolForce | Inputs;
}

/** `coleman-melee`, `coleman-morale`, or a contest game file. */
export interface ContestBattle extends PerSide<{ strength: number }> {
  game: string | ContestFile;
  die?: string;
}

export interface BoxedBattle extends PerSide<BoxedForce> {
  game: "bt-boxed";
  conditions?: readonly ("settled" | "rough-seas" | "coup-de-main")[];
}

export interface BoxedForce {
  /** Naming either army holds both sides to what their armies can have. */
  army?: "british" | "french";
  pieces: Units;
  /** How many of `pieces` are already reduced. */
  reduced?: Units;
  /** How many of `pieces` retreated into the space, and so roll nothing. */
  retreated?: Units;
  conditions?: readonly (
    | "landing"
    | "marshal-troops"
    | "routed"
    | "out-of-supply"
    | "perfect-volleys"
    | "lucky-cannonball"
  )[];
  commander?: Commander;
  /** Who takes over from a fallen commander, in order. */
  reserves?: readonly Commander[];
  card?: Card;
  /** Added to the marker's start, from -5 to 5. */
  modifier?: number;
}

export type UnitClass =
  | "light"
  | "indian"
  | "highland"
  | "metropolitan"
  | "colonial"
  | "fleet"
  | "fort"
  | "bastion"
  | "artillery"
  | "militia";

export type Units = Readonly<Partial<Record<UnitClass, number>>>;

export type Commander =
  | "wolfe"
  | "howe"
  | "bradstreet"
  | "forbes"
  | "montcalm"
  | "levis"
  | "rigaud"
  | "pouchot"
  | { rating: number; shapes: readonly ("triangle" | "square")[] };

export type Card =
  | "wilderness-ambush"
  | "indomitable-abatis"
  | "coup-de-main"
  | "rough-seas"
  | "perfect-volleys"
  | "surprise-landing"
  | "lucky-cannonball";

export interface Raid {
  game: "bt-raid";
  raider?: "light" | "indian";
  /** The enemy spaces in order: `light` where the enemy has a light or Indian unit. */
  path?: readonly ("light" | "other")[];
  conditions?: readonly "pursuit-of-elevated-status"[];
}

/**
 * For each side, the face ids that each piece or follow-up threw. Those of later rounds are under `army.2`, `army.3`
 * and so on. A contest's one key is `throw`.
 */
export type Faces = Partial<PerSide<Readonly<Partial<Record<string, readonly string[]>>>>>;

export interface GameInfo {
  id: string;
  revision: number;
  name: string;
  /** Which of the title's rules these are. */
  variant?: string;
  summary?: string;
  /** The game to which this is a side roll. */
  partOf?: string;
  sheet: Sheet;
  /** A battle that is ready to roll. */
  start: Battle;
}

/** What a game needs to be asked. */
export interface Sheet {
  sides: 1 | 2;
  dice: (Named & { pips?: boolean; faces: (Named & { copies: number; symbols: string[]; number?: number })[] })[];
  /**
   * A piece that is `exemptFromMax` does not count towards `maxPieces`. `side` is given if only one can have it, and
   * `dice` if it does not throw one.
   */
  pieces: (Named & { die: string; min: number; max: number; exemptFromMax?: boolean; side?: Side; dice?: number })[];
  /** What a battle's `conditions` can name. The first option is the default; a lone option is a switch. */
  choices: (Named & { options: Named[] })[];
  sideConditions: Named[];
  tallies: Named[];
  maxPieces?: number;
  /** The sides that may have no dice, as long as the other has some. */
  mayBeEmpty?: Side[];
  /** A number with no `sides` is the battle's. */
  numbers?: (Named & { sides: Side[]; min: number; max: number; default: number; decimals: boolean })[];
  chart?: Chart;
  hasRounds?: boolean;
}

/** A results table. */
export interface Chart {
  name?: string;
  /** The heading of each column. */
  columns: Phrase[];
  /** The throw that chooses the first row. Each later row is for 1 more. */
  firstRow: number;
  results: (Named & { short?: string; winner: Winner })[];
  /** A result's id, by row and then by column. */
  cells: string[][];
  /** How many sides roll on it. */
  sides: 1 | 2;
}

export interface Named {
  id: string;
  /** In English. */
  name: string;
  art?: string;
  color?: string;
  outline?: boolean;
}
