// Generated. Rewrite it with: REGENERATE=1 cargo test -p splatter-design generated

/** A game whose rules are data. */
export type GameFile = PoolFile | ContestFile;

/** Conditions of which one holds. */
type Choice = Term & {
  /** The first is the default. A lone option is a switch, off by default. */
  options: ReadonlyArray<string | Term>;
  /** Whether the next battle keeps what was chosen. */
  lasting?: boolean;
};

/** A strength contest: each side multiplies its strength by one throw, and the higher product wins. */
export interface ContestFile extends FileHead {
  /** How the game is played. */
  mechanism: "contest";
  /** The dice to choose from. The first is the default. */
  dice: ReadonlyArray<NumericDie>;
  /** For a morale throw: a side runs when the other's product is this many times its own. */
  breaksAt?: number;
}

/** A die with symbols. */
type Die = Term & {
  /** Its distinct faces. */
  faces: ReadonlyArray<Face>;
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

/** The offer of another game. */
type Invitation = {
  /** The game that is offered. */
  game: string;
  /** The line that offers it. */
  text: Text;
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

/** A kind of piece, each of which rolls one die. */
type Piece = Term & {
  /** The die that it rolls. */
  die: string;
  /** What rules can call it, besides its id. */
  tags?: ReadonlyArray<string>;
  /** The fewest that a side can have. 0 by default. */
  min?: number;
  /** The most that a side can have. */
  max?: number;
  /** Whether it does not count towards `maxDice`. */
  exemptFromMax?: boolean;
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
  /** What the dice add up to. */
  tallies: ReadonlyArray<string | Tally>;
  /** Each symbol on a face takes the first rule that fits. */
  rules: ReadonlyArray<PoolRule>;
  /** The most dice on a side. */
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
  /** The throwing piece must have this tag. */
  piece?: string;
  /** Some enemy piece must have this tag. Only a two-sided game can have it. */
  enemy?: string;
  /** All these conditions must hold. */
  when?: ReadonlyArray<string>;
  /** How much it adds to each tally. */
  add: Readonly<Partial<Record<string, number>>>;
}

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
};

/** A named thing in a game: a die, face, symbol, piece, tag, choice, option or tally. */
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
