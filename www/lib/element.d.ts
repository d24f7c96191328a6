import type { Battle, Faces, GameFile, Report } from "./splatter.js";

/** A battle whose `game` may be left to the element's own. */
export type StartingBattle = Battle extends infer Each
  ? Each extends Battle
    ? Omit<Each, "game"> & Partial<Each>
    : never
  : never;

export interface ElementError extends Error {
  /** One of the engine's codes, or `not-loaded`. */
  code: string;
  path?: string;
}

/** `<splatter-dice>`. Setting a property fires no event, unless its value is wrong. */
export interface SplatterDice extends HTMLElement {
  /** A built-in game's id, or a whole game file. */
  game: string | GameFile | null;
  /** The games that the reader can change to: built-in games' ids and game files' addresses, parted by spaces. */
  games: string | null;
  /** A game file's address. It comes before `game`. */
  src: string | null;
  /** The forces as they stand, once the roller has started. */
  get battle(): Battle | null;
  set battle(battle: StartingBattle | string | null);
  /** A first result to show. */
  get faces(): Faces | null;
  set faces(faces: Faces | string | null);
  locked: boolean;
  noOdds: boolean;
  theme: "auto" | "light" | "dark" | null;
  /** The battle on show, once it is over. */
  readonly report: Report | null;
  /** Rolls with default play, and gives the report once the dice have landed. */
  roll(): Promise<Report>;
}

declare global {
  interface HTMLElementTagNameMap {
    "splatter-dice": SplatterDice;
  }

  interface GlobalEventHandlersEventMap {
    "splatter-ready": CustomEvent<null>;
    "splatter-change": CustomEvent<Battle>;
    "splatter-roll": CustomEvent<Report>;
    "splatter-error": CustomEvent<ElementError>;
  }
}
