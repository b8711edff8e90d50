/** The table's public interface: its options, what can be drawn on it, and its methods. */
import type { Move, Position } from "../engine";

export const CARD_BACKS = ["aurora", "pines", "nugget"] as const;
export type CardBack = (typeof CARD_BACKS)[number];

export const ANIMATION_SPEEDS = ["slow", "normal", "fast", "off"] as const;
export type AnimationSpeed = (typeof ANIMATION_SPEEDS)[number];

/** Where the foundations go. With `auto` the layout chooses for the screen. */
export const FOUNDATION_PLACEMENTS = ["auto", "top", "side"] as const;

/** The letters on the Jack, Queen and King, which differ by country. */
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
  /** Leaves room above each column for its number. This is not one of the player's settings. */
  readonly numberedColumns?: boolean;
}

/**
 * Which animation takes the cards to a new position. `finish` is one quick step of a win that is
 * being played out automatically.
 */
export type Motion = "deal" | "move" | "undo" | "finish" | "none";

/** What to draw over the cards: moves as arrows, and the name of one face-down card. */
export interface Annotations {
  /** The suggested move. Its cards are highlighted too, and a tap on them makes this move. */
  readonly hinted?: Move;
  /** In a review, the move that the player made. */
  readonly played?: Move;
  /** In a review, a better move. */
  readonly better?: Move;
  /** On the analysis board, a move that was tried but is not made. */
  readonly tried?: Move;
  /** The face-down card to label with its rank and suit. */
  readonly exposed?: { readonly column: number; readonly index: number };
}

/** Draws positions and reports the moves that the player asks for. It keeps no game of its own. */
export interface Table {
  show(position: Position, motion: Motion): void;
  /** Replaces what is drawn over the cards. The next call of `show` clears it. */
  annotate(annotations: Annotations): void;
  setOptions(options: TableOptions): void;
  /** A locked table ignores the player's attempts to move. */
  setLocked(locked: boolean): void;
  /**
   * Tells the table which parts of the window notices hide. The columns that reach under them are
   * drawn more tightly, and scroll if they must. Nothing else moves.
   */
  setCoveredAreas(boxes: readonly DOMRect[]): void;
  /** By how many pixels the table would have to scroll if these parts of the window were hidden. */
  overflowWith(boxes: readonly DOMRect[]): number;
  /** Plays the win animation, until it ends or another position is shown. */
  celebrate(): void;
  /** Focuses the card at the keyboard cursor. After a hint, that is the hinted card. */
  focus(): void;
  destroy(): void;
}

/**
 * Called with each legal move that the player asks for. To accept the move, it must call
 * `Table.show` with the new position before it returns.
 */
export type MoveHandler = (move: Move) => void;

/** Why a move that the player tried is not allowed. */
export interface MoveRefusal {
  /** What could not be done, or the rule itself if that says it all. */
  readonly text: string;
  /** The rule that forbids it. */
  readonly detail?: string;
}

/** How a table that can be played reports what the player does. */
export interface TableListener {
  readonly onMove: MoveHandler;
  /** Called when the player tries a move that the rules forbid. It must show the reason. */
  readonly onRefusal: (refusal: MoveRefusal) => void;
}
