/** A string, or one for each language code. */
export type Text = string | Readonly<Record<string, string>>;

export interface Term {
  id: string;
  name?: Text;
  /** One of it in a sentence, with its article or number. */
  one?: Text;
  /** Several of it in a sentence. */
  many?: Text;
  /** A picture's name, or else up to four letters to draw. */
  art?: string;
  /** `#` and six hexadecimal digits. */
  color?: string;
  outline?: boolean;
  /** A PNG, JPEG or WebP as a base64 `data:` address. */
  image?: string;
}

export type GameFile = PoolFile | ContestFile;

interface FileHead {
  $schema?: string;
  format: number;
  id: string;
  revision?: number;
  name: Text;
  variant?: Text;
  summary?: Text;
  credit?: Text;
  about?: readonly { title: Text; text: readonly Text[] }[];
  /** These two have an effect only in a built-in game. */
  invitation?: { game: string; text: Text };
  partOf?: string;
  /** A battle, without `game`. */
  start?: object;
  example?: { battle: object; faces: object };
}

export interface PoolFile extends FileHead {
  mechanism?: "pool";
  sides?: number;
  symbols?: readonly Term[];
  tags?: readonly Term[];
  dice: readonly (Term & { faces: readonly (Term & { copies?: number; symbols: readonly string[] })[] })[];
  pieces: readonly (Term & { die: string; tags?: readonly string[]; min?: number; max?: number })[];
  choices?: readonly (Term & { options: readonly (string | Term)[] })[];
  tallies: readonly (string | (Term & { loss?: boolean }))[];
  rules: readonly PoolRule[];
  maxDice?: number;
  /** Players may throw any dice again, while every condition in `rerollWhen` holds. */
  reroll?: "any";
  rerollWhen?: readonly string[];
  verdict?:
    | { score: readonly string[]; ties?: "attacker" | "defender" | "none" }
    | { score: readonly string[]; atLeast: number; success?: Text; failure?: Text };
}

export interface PoolRule {
  id?: string;
  symbol: string | readonly string[];
  piece?: string;
  enemy?: string;
  when?: readonly string[];
  add: Readonly<Partial<Record<string, number>>>;
}

export interface ContestFile extends FileHead {
  mechanism: "contest";
  dice: readonly (Term & { faces: readonly number[] })[];
  /** For a morale throw: a side runs when the other's product is this many times its own. */
  breaksAt?: number;
}
