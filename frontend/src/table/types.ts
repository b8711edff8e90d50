import type { Move, Position } from "../engine";

export const CARD_BACKS = ["aurora", "pines", "nugget"] as const;
export type CardBack = (typeof CARD_BACKS)[number];

export const ANIMATION_SPEEDS = ["slow", "normal", "fast", "off"] as const;
export type AnimationSpeed = (typeof ANIMATION_SPEEDS)[number];

/** Where the foundations go. With `auto` it is wherever leaves the cards larger. */
export const FOUNDATION_PLACEMENTS = ["auto", "top", "side"] as const;

/** The letters on the Jack, Queen and King. */
export const COURT_LETTERS = ["JQK", "BDK", "VDR", "ВДК"] as const;
export type CourtLetters = (typeof COURT_LETTERS)[number];

export interface TableOptions {
  readonly foundations: (typeof FOUNDATION_PLACEMENTS)[number];
  readonly speed: AnimationSpeed;
  readonly back: CardBack;
  readonly courts: CourtLetters;
  readonly largeIndex: boolean;
  readonly fourColours: boolean;
  readonly leftHanded: boolean;
  readonly markMovable: boolean;
  readonly sound: boolean;
}

/** How the cards get to a position. `finish` is one quick step of a line being played out. */
export type Motion = "deal" | "move" | "undo" | "finish" | "none";

/** Moves to draw as arrows, and a face-down card to name. */
export interface Annotations {
  /** Its cards are marked too, and a tap on them makes it. */
  readonly hinted?: Move;
  readonly played?: Move;
  readonly better?: Move;
  readonly exposed?: { readonly column: number; readonly index: number };
}

/** Draws positions and reports the moves that the player asks for. It keeps no game of its own. */
export interface Table {
  show(position: Position, motion: Motion): void;
  /** Replaces what is drawn over the cards. The next `show` wipes it. */
  annotate(sketch: Annotations): void;
  setOptions(options: TableOptions): void;
  /** A locked table takes no moves. */
  setLocked(locked: boolean): void;
  /** Closes up the columns that reach under this part of the window. Nothing else moves. */
  setCoveredArea(box: DOMRect | null): void;
  celebrate(): void;
  /** Focuses the card at the cursor, which is the marked one if a move is marked. */
  focus(): void;
  destroy(): void;
}

/** Receives only legal moves, and answers by calling `show` before it returns. */
export type MoveHandler = (move: Move) => void;
