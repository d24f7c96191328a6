/** A string, or one for each language code. */
export type Text = string | Readonly<Record<string, string>>;

export interface Term {
  id: string;
  name?: Text;
  /** One of it in a sentence, with its article or number. */
  one?: Text;
  /** Several of it in a sentence. */
  many?: Text;
  art?: string;
}

export type GameFile = PoolFile | ContestFile;

interface FileHead {
  format: number;
  id: string;
  revision?: number;
  name: Text;
  variant?: Text;
  summary?: Text;
  credit?: Text;
  about?: readonly { title: Text; text: readonly Text[] }[];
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
