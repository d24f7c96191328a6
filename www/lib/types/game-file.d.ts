// Generated. Rewrite it with: REGENERATE=1 cargo test -p splatter-design generated

/** A game whose rules are data. */
export type GameFile = PoolFile | ContestFile;

/** What a game calls its two sides. */
type Armies = {
  /** The side that attacks. */
  attacker: Army;
  /** The side that defends. */
  defender: Army;
};

/** One side's name and colour. */
type Army = {
  /** A plural, as in "Raiders win". */
  name: Text;
  /** `#` and six hexadecimal digits. */
  color?: string;
};

/** A tally that takes points off the enemy's. */
type Cancel = {
  /** The side's own tally. */
  by: string;
  /** The enemy's tallies, in the order in which they are cancelled. */
  tallies: ReadonlyArray<string>;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** Dice that are turned to another face. */
type Change = {
  /** The id of the new face. */
  to: string;
  /** What the result calls it. By default, its first condition or its number. */
  name?: Text;
  /** A tag, or a follow-up's id. By default, every piece. */
  piece?: string;
  /** The ids of the faces that it acts on. By default, the dice that do nothing. */
  faces?: ReadonlyArray<string>;
  /** The most dice, taken in the order thrown. */
  upTo?: Quantity;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A results table. Strengths choose its column, and the dice its row. */
type Chart = {
  /** Its heading. */
  name?: Text;
  /** How `of` chooses the column. */
  by: "ratio" | "difference" | "value";
  /** A number's id, or a tag whose pieces are counted. */
  of: string;
  /** The headings, rising. The highest that is reached is taken, or else the first. */
  columns: ReadonlyArray<Column>;
  /** The tally that chooses the row. */
  row: string;
  /** That tally's value in the first row. 1 by default. */
  firstRow?: number;
  /** What a cell can hold. */
  results: ReadonlyArray<string | ChartResult>;
  /** The rows, each with a result's id for every column. */
  cells: ReadonlyArray<ReadonlyArray<string>>;
  /** Whether the defender rolls on it too. */
  eachSide?: boolean;
  /** Whether an attack below the first column is forbidden. */
  forbidBelow?: boolean;
  /** Whether to shift before stopping at the ends, along ratios that run on past them. */
  runsOn?: boolean;
};

/** What a cell of a chart can hold. */
type ChartResult = Term & {
  /** The text in a cell. */
  short?: Text;
  /** Whose win it is. Nobody's, by default. */
  winner?: "attacker" | "defender" | "none";
  /** How much it adds to each of the side's tallies. */
  add?: Readonly<Partial<Record<string, number>>>;
};

/** Conditions of which one holds. */
type Choice = Term & {
  /** The first is the default. A lone option is a switch, off by default. */
  options: ReadonlyArray<string | Term>;
  /** Whose it is. Without this it belongs to the battle. Format 2. */
  side?: "attacker" | "defender" | "each";
  /** Whether the next battle keeps what was chosen. */
  lasting?: boolean;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A column's heading: a string such as `3:2` for a ratio, and otherwise a number. */
type Column = string | number;

/** A strength contest: each side multiplies its strength by one throw, and the higher product wins. */
export interface ContestFile extends FileHead {
  /** How the game is played. */
  mechanism: "contest";
  /** The dice to choose from. The first is the default. */
  dice: ReadonlyArray<NumericDie>;
  /** For a morale throw: a side runs when the other's product is this many times its own. */
  breaksAt?: number;
}

/** A die with symbols or with numbers. */
type Die = Term & {
  /** Its distinct faces, or in format 2 the number on each side. */
  faces: ReadonlyArray<Face> | ReadonlyArray<number>;
  /** Whether numbers from 1 to 6 are drawn as spots. Format 2. */
  pips?: boolean;
};

/** A worked example for the rules screen. */
type Example = {
  /** A battle, without `game`. */
  battle: object;
  /** The faces that each side threw. */
  faces: object;
};

/** What one or more sides of a die show. With `art` it shows that picture, and its symbols as corner marks. */
type Face = Term & {
  /** How many sides show it. 1 by default. */
  copies?: number;
  /** What the rules read on it. */
  symbols: ReadonlyArray<string>;
};

/** What every game file has, whatever its mechanism. */
export interface FileHead {
  /** Where a text editor finds the JSON Schema. The engine ignores it. */
  $schema?: string;
  /** The version of the file's format. */
  format: number;
  /** What tells the game from others. */
  id: string;
  /** A number to raise when the rules change. 1 by default. */
  revision?: number;
  /** The game's title. */
  name: Text;
  /** Which of the title's rules these are. */
  variant?: Text;
  /** A line that helps a player choose the game. */
  summary?: Text;
  /** Who designed and published it. */
  credit?: Text;
  /** The names and colours of its two sides. Format 2. */
  armies?: Armies;
  /** The rules in prose. */
  about?: ReadonlyArray<Section>;
  /** Another game to offer a new user. It has an effect only in a built-in game. */
  invitation?: Invitation;
  /** The game to which this one is a side roll. It has an effect only in a built-in game. */
  partOf?: string;
  /** The battle to open on, without `game`. */
  start?: object;
  /** A battle and its faces, for the rules screen. */
  example?: Example;
}

/** A further throw, of a die for every point in a tally. */
type FollowUp = Term & {
  /** The die that it throws. */
  die: string;
  /** The tally that says how many. */
  tally: string;
  /** Whether that is the enemy's tally. */
  ofEnemy?: boolean;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A number that players enter before they roll. */
type GameNumber = Term & {
  /** Whose it is. Without this it belongs to the battle. */
  side?: "attacker" | "defender" | "each";
  /** The least that it can be. 0 by default. */
  min?: number;
  /** The most that it can be. 100 by default, or 1,000,000 with `decimals`. */
  max?: number;
  /** What it is unless a battle says otherwise. By default the value in range that is nearest 0. */
  default?: number;
  /** Whether it is a strength, above 0 and to three decimals. Only a chart can read one. */
  decimals?: boolean;
  /** Whether the next battle keeps what was entered. */
  lasting?: boolean;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** The offer of another game. */
type Invitation = {
  /** The game that is offered. */
  game: string;
  /** The line that offers it. */
  text: Text;
};

/** A value for each value of a number, or for each count of pieces. */
type Lookup = {
  /** A number's id, or a tag. */
  by: string;
  /** The first is for the number's `min`, or for no pieces. Past the last it is 0. */
  values: ReadonlyArray<number>;
};

/** Something that changes a side's dice, one of its tallies, or the chart's column. */
type Modifier = {
  /** What the result calls it. By default, its first condition or its number. */
  name?: Text;
  /** What it does. */
  effect: "add-dice" | "remove-dice" | "cap-dice" | "add" | "subtract" | "shift-right" | "shift-left";
  /** By how much. A negative amount does the opposite. */
  amount: Quantity;
  /** The tag of the pieces whose dice it changes. */
  piece?: string;
  /** The tally that `add` or `subtract` changes. */
  tally?: string;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** What a numbered face adds to the tallies. It takes the first rule that fits. Format 2. */
type NumberRule = {
  /** A label for the file's own readers. */
  id?: string;
  /** The throwing piece must have this tag, or the follow-up this id. */
  piece?: string;
  /** What the face must reach. */
  atLeast?: Quantity;
  /** What the face must not pass. */
  atMost?: Quantity;
  /** It is only for so many of each piece's dice. */
  firstDice?: Quantity;
  /** The tally that the face's number is added to. */
  sum?: string;
  /** How much it adds to each tally. Required without `sum`. */
  add?: Readonly<Partial<Record<string, number>>>;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A die with numbers. */
type NumericDie = Term & {
  /** The number on each side. */
  faces: ReadonlyArray<number>;
};

/** With one side, the throw succeeds or fails. */
type OneSidedVerdict = {
  /** The tallies that add up to the score. */
  score: ReadonlyArray<string>;
  /** The score that succeeds. */
  atLeast: number;
  /** What success is called. */
  success?: Text;
  /** What failure is called. */
  failure?: Text;
};

/** The sides' numbered dice, compared highest with highest. */
type Pairs = {
  /** The higher die of a pair adds 1 to this tally of its side. */
  tally: string;
  /** Who wins a tie. Nobody, by default. */
  ties?: "attacker" | "defender" | "none";
  /** The most pairs that are compared. */
  most?: number;
};

/** A kind of piece, each of which rolls one die unless it says otherwise. */
type Piece = Term & {
  /** The die that it rolls. */
  die: string;
  /** How many dice each throws. 1 by default. Format 2. */
  dice?: number;
  /** The one side that can have it. Format 2. */
  side?: "attacker" | "defender";
  /** What rules can call it, besides its id. */
  tags?: ReadonlyArray<string>;
  /** The fewest that a side can have. 0 by default. */
  min?: number;
  /** The most that a side can have. */
  max?: number;
  /** Whether it does not count towards `maxDice`. */
  exemptFromMax?: boolean;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A symbol pool: each piece rolls a die, and rules turn the symbols into tallies. */
export interface PoolFile extends FileHead {
  /** How the game is played. A pool is the default. */
  mechanism?: "pool";
  /** How many sides roll: 2, the default, or 1. */
  sides?: number;
  /** Names and art for the symbols on the faces. */
  symbols?: ReadonlyArray<Term>;
  /** Names and art for the pieces' tags. */
  tags?: ReadonlyArray<Term>;
  /** The dice that the pieces roll. */
  dice: ReadonlyArray<Die>;
  /** What a side can field, in the order in which they roll. */
  pieces: ReadonlyArray<Piece>;
  /** What a battle can name in its `conditions`. */
  choices?: ReadonlyArray<Choice>;
  /** What players enter before they roll. Format 2. */
  numbers?: ReadonlyArray<string | GameNumber>;
  /** What the dice add up to. */
  tallies: ReadonlyArray<string | Tally>;
  /** Each symbol on a face, and each numbered face, takes the first rule that fits. */
  rules: ReadonlyArray<Rule>;
  /** What changes the dice, a tally or the chart's column, in order. Format 2. */
  modifiers?: ReadonlyArray<Modifier>;
  /** Dice that are thrown again, in order. Format 2. */
  rerolls?: ReadonlyArray<RerollRule>;
  /** Dice that are turned to another face, in order. Format 2. */
  changes?: ReadonlyArray<Change>;
  /** Further throws, in order. Format 2. */
  followUps?: ReadonlyArray<FollowUp>;
  /** The highest dice, compared. Format 2. */
  pairs?: Pairs;
  /** A results table. Format 2. */
  chart?: Chart;
  /** Saves, shields and evades, in order. Format 2. */
  cancels?: ReadonlyArray<Cancel>;
  /** A fight to the end. Format 2. */
  rounds?: Rounds;
  /** The most pieces on a side. */
  maxDice?: number;
  /** The sides that may have no dice, as long as the other has some. */
  mayBeEmpty?: ReadonlyArray<"attacker" | "defender">;
  /** Players may throw any dice again, while every condition in `rerollWhen` holds. */
  reroll?: "any";
  /** The conditions that `reroll` needs. */
  rerollWhen?: ReadonlyArray<string>;
  /** What gives the throw a winner. */
  verdict?: Verdict;
}

/** What a symbol adds to the tallies. Each symbol on a face takes the first rule that fits. */
export interface PoolRule {
  /** A label for the file's own readers. */
  id?: string;
  /** The symbol that it reads, or a list of them. */
  symbol: string | ReadonlyArray<string>;
  /** The throwing piece must have this tag, or the follow-up this id. */
  piece?: string;
  /** It is only for so many of each piece's dice. Format 2. */
  firstDice?: Quantity;
  /** How much it adds to each tally. */
  add: Readonly<Partial<Record<string, number>>>;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
}

/** A whole number, a number's id, a tag whose pieces are counted, or a value that is looked up. */
type Quantity = number | string | Lookup;

/** Dice that are thrown again, once. */
type RerollRule = {
  /** Whether the player chooses the dice. */
  ask?: boolean;
  /** What the result calls it. By default, its first condition or its number. */
  name?: Text;
  /** A tag, or a follow-up's id. By default, every piece. */
  piece?: string;
  /** The ids of the faces that it acts on. By default, the dice that do nothing. */
  faces?: ReadonlyArray<string>;
  /** The most dice, taken in the order thrown. */
  upTo?: Quantity;
  /** The one side that it applies to. Format 2. */
  side?: "attacker" | "defender";
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold for the enemy. Format 2. */
  enemyWhen?: ReadonlyArray<string>;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** None of these conditions may hold. Format 2. */
  unless?: ReadonlyArray<string>;
};

/** A fight until one side has no pieces. Each hit removes one. */
type Rounds = {
  /** Pieces, in the order in which default play loses them. The rest follow in the file's order. */
  lossOrder?: ReadonlyArray<string>;
  /** Whether owners choose their losses. */
  chooseLosses?: boolean;
  /** Whether the attacker may stop after any round, which is the defender's win. */
  retreat?: boolean;
  /** The most rounds. */
  limit?: number;
  /** Who wins at the limit, or when neither side can hit. The defender, by default. */
  undecided?: "attacker" | "defender" | "none";
};

/** What a symbol or a numbered face adds to the tallies. */
type Rule = PoolRule | NumberRule;

/** A part of a game's rules, in prose. */
type Section = {
  /** Its heading. */
  title: Text;
  /** Its paragraphs. */
  text: ReadonlyArray<Text>;
};

/** Something that the dice add up to. */
type Tally = Term & {
  /** Whether these are hits on the enemy. */
  loss?: boolean;
  /** With `loss`, how many hits each counts for. Format 2. */
  worth?: Quantity;
  /** The one side that shows it. Format 2. */
  side?: "attacker" | "defender";
};

/** A named thing in a game: a die, face, symbol, piece, tag, choice, option, number, tally, follow-up or result. */
export interface Term {
  /** What battles, reports and the rest of the file call it. */
  id: string;
  /** Its label. By default the id, written as a word. */
  name?: Text;
  /** One of it in a sentence, with its article or number. */
  one?: Text;
  /** Several of it in a sentence. */
  many?: Text;
  /** A picture's name, or else up to four letters to draw. */
  art?: string;
  /** `#` and six hexadecimal digits. A die's is that of its body. */
  color?: string;
  /** Whether its art is drawn hollow. */
  outline?: boolean;
  /** A PNG, JPEG or WebP as a base64 `data:` address. */
  image?: string;
}

/** A string, or one for each language code. */
export type Text = string | Readonly<Record<string, string>>;

/** With two sides, the higher score wins. */
type TwoSidedVerdict = {
  /** The tallies that add up to the score. */
  score: ReadonlyArray<string>;
  /** Who wins a tie. Nobody, by default. */
  ties?: "attacker" | "defender" | "none";
};

/** Who wins. */
type Verdict = TwoSidedVerdict | OneSidedVerdict;

// biome-ignore lint/complexity/noUselessEmptyExport: without it, a declaration file exports everything
export {};
