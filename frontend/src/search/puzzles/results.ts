/** What the searches for puzzles return, and the interface through which the page asks for them. */
import type { Card, Move, Position, VariantKey } from "../../engine";
import type { StepReason } from "../hints/explanations";

/** The longest puzzle that can be made, or opened from a link. */
export const MAX_PUZZLE_MOVES = 12;

/** A position in which a card can be turned over in `line.length` moves, and in no fewer. */
export interface TurnPuzzle {
  readonly position: Position;
  /** One answer. Any other line of this length that turns a card over is right too. */
  readonly line: readonly Move[];
}

/** Which puzzle to make. The same values always give the same puzzle. */
export interface PuzzleSpec {
  readonly variant: VariantKey;
  /** Any whole number. Only its lowest 32 bits count. */
  readonly seed: number;
  readonly moves: number;
}

/** A puzzle without its answer. */
export interface PuzzleTask {
  readonly position: Position;
  readonly moves: number;
}

export interface PuzzleTry extends PuzzleTask {
  readonly tried: readonly Move[];
}

/** A shortest line, with what each of its moves is for. */
export interface PuzzleAnswer {
  readonly line: readonly Move[];
  readonly steps: readonly StepReason[];
}

/** How a wrong move spoils the answer. `wantedBy` is a card that the answer moves. */
export type PuzzleFault =
  /** It covers `card`, or sends it home, and `wantedBy` must land on that card. */
  | {
      readonly kind: "covers-place" | "sends-place-home";
      readonly card: Card;
      readonly wantedBy: Card;
    }
  /** It brings `card` and `wantedBy` into one column, so that neither can land on the other. */
  | { readonly kind: "same-column"; readonly card: Card; readonly wantedBy: Card }
  /** It covers `card`, which must go home. */
  | { readonly kind: "covers-home-card"; readonly card: Card }
  | { readonly kind: "fills-gap"; readonly wantedBy: Card }
  /** In some other way, such as by changing a foundation, it keeps `wantedBy` from moving. */
  | { readonly kind: "blocks"; readonly wantedBy: Card }
  /** The answer still works, but moves `card` again. */
  | { readonly kind: "wrong-place"; readonly card: Card }
  /**
   * It uncovers `card`, or else moves `card` and uncovers nothing. The answer still
   * works, and is no shorter. Its last move is that of `wantedBy`.
   */
  | { readonly kind: "only-uncovers" | "no-help"; readonly card: Card; readonly wantedBy: Card };

/** The first move of a try after which the puzzle can no longer be solved. */
export interface WrongPuzzleMove {
  readonly moveIndex: number;
  readonly fault: PuzzleFault;
  /** The fewest moves, counted from the puzzle's start, in which a card now turns over. */
  readonly movesInAll: number | "never" | "unknown";
  /** An answer that begins with the try's earlier moves. */
  readonly answer: PuzzleAnswer;
}

/** A call rejects as those of `SearchClient` do. */
export interface PuzzleClient {
  makePuzzle(spec: PuzzleSpec, signal?: AbortSignal): Promise<TurnPuzzle>;
  /** Null unless the shortest way to turn a card over is proven to take exactly `moves` moves. */
  solvePuzzle(task: PuzzleTask, signal?: AbortSignal): Promise<PuzzleAnswer | null>;
  /** Null while a card can still be turned over in `moves` moves, those of `tried` included. */
  findWrongMove(attempt: PuzzleTry, signal?: AbortSignal): Promise<WrongPuzzleMove | null>;
}
