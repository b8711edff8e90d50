/**
 * What the searches answer. A card in a reason is a face, below 52: twins from two decks are not
 * told apart.
 */
import type { Card, Move, Position, VariantKey } from "../engine";

/** The first thing of note that a plan achieves, and after how many of its moves. */
export type PlanReason =
  /** Turns over the face-down card that lies under this one. */
  | { readonly kind: "turns"; readonly under: Card; readonly moves: number }
  /** Uncovers an Ace. */
  | { readonly kind: "frees"; readonly card: Card; readonly moves: number }
  /** The first move sends home a card that nothing can need any more. */
  | { readonly kind: "safe"; readonly card: Card }
  /** Moving `card` empties a column, which `filler` takes later in the plan. */
  | { readonly kind: "clears"; readonly card: Card; readonly filler: Card; readonly moves: number }
  | { readonly kind: "wins"; readonly moves: number };

/** Moves that end as a card never yet seen turns over, or in a win. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly reason: PlanReason;
}

export type HintResult =
  /** One to three plans with different first moves, the best first. */
  | { readonly kind: "plans"; readonly plans: readonly Plan[] }
  /** Undo until this many moves stand. There is a plan from there. */
  | { readonly kind: "back"; readonly moves: number }
  /** If `proven`, the cards seen so far show that the deal cannot be won. */
  | { readonly kind: "none"; readonly proven: boolean };

export type EndingCheck =
  /** Nothing is face down, and this line wins. */
  | { readonly kind: "finish"; readonly line: Move[] }
  /** It is proven that no sequence of moves turns a card over or wins. */
  | { readonly kind: "stuck" }
  | { readonly kind: "open" };

export type Verdict = "winnable" | "unwinnable" | "unknown";

export interface Analysis {
  /** On the position at the end of the line. */
  readonly verdict: Verdict;
  /** The most moves of the line after which a win is proven, and a win from there. */
  readonly lastWinnable: number | null;
  readonly lastWinnableLine: readonly Move[];
  /** The fewest moves of the line after which a loss is proven. */
  readonly firstLost: number | null;
}

export type MoveMark = "slip" | "mistake";

/** What was wrong with a move. */
export type MarkReason =
  /** It took the last place in sight where `card` could have gone. */
  | { readonly kind: "strands"; readonly card: Card }
  /** It covered `card`, which the better plan sends home or lands on. */
  | { readonly kind: "buries"; readonly card: Card }
  /** It filled an empty column that the better plan gives to `card`. */
  | { readonly kind: "wastes-gap"; readonly card: Card }
  /** It sent home `card`, which `wantedBy` still needed to land on. */
  | { readonly kind: "home-too-soon"; readonly card: Card; readonly wantedBy: Card }
  /** None of those: this is what the better plan does. */
  | { readonly kind: "misses"; readonly reason: PlanReason };

export interface MoveJudgement {
  /** What the move took from the chance of winning, from 0 to 1. */
  readonly loss: number;
  readonly mark: MoveMark | null;
  /** The plan that was better, from the position before the move. Empty unless marked. */
  readonly better: readonly Move[];
  readonly why: MarkReason | null;
}

export interface ReviewedMove extends MoveJudgement {
  /** Of winning by hints alone, from 0 to 1, before the move. */
  readonly chance: number;
  /** The card that the move turned over, and what that gave (above 0) or took. */
  readonly turned: Card | null;
  readonly luck: number;
}

export interface Review {
  /** It grows during the `graph` phase. During `marks`, marks appear and losses are corrected. */
  readonly moves: readonly ReviewedMove[];
  /** The chance after the last of `moves`. */
  readonly end: number;
  readonly phase: "graph" | "marks" | "done";
  /** Of the whole review, from 0 to 1. */
  readonly progress: number;
}

/** Where a deal was lost. `move` is an index in the line. */
export type LosingMove =
  /** `card` lay face down at `index` in `column` before the move. With two decks it may be over 51. */
  | { readonly move: number; readonly card: Card; readonly column: number; readonly index: number }
  /** No one face-down card is to blame, or none was left. */
  | { readonly move: number; readonly card: null }
  /** The deal could never be won. */
  | { readonly move: null };

export type Difficulty = "easy" | "medium" | "hard";

/** A call that is aborted rejects with its signal's reason. */
export interface SearchClient {
  // These use only the cards that have been face up.
  hint(start: Position, log: readonly string[]): Promise<HintResult>;
  /** A call that a newer one overtakes may be answered "open" without a search. */
  checkEnding(position: Position): Promise<EndingCheck>;
  /** Given the `log` that `line` came from, it allows for cards that were seen and undone. */
  review(
    start: Position,
    line: readonly Move[],
    onProgress: (review: Review) => void,
    signal?: AbortSignal,
    log?: readonly string[],
  ): Promise<Review>;
  /** What a review would say of this move. */
  judgeMove(position: Position, move: Move, signal?: AbortSignal): Promise<MoveJudgement>;

  // These see every card.
  analyse(start: Position, line: readonly Move[], signal?: AbortSignal): Promise<Analysis>;
  /** Null unless the game is proven lost, and at which move. */
  findLosingMove(
    start: Position,
    line: readonly Move[],
    signal?: AbortSignal,
  ): Promise<LosingMove | null>;
  /** Null unless the deal is proven winnable. */
  rateDeal(variant: VariantKey, deal: number, signal?: AbortSignal): Promise<Difficulty | null>;
  /** The first of `from`, `from + step`, … that is winnable and rates so. Numbers wrap around. */
  findDeal(
    variant: VariantKey,
    difficulty: Difficulty,
    from: number,
    step: number,
    signal?: AbortSignal,
  ): Promise<number>;
}
