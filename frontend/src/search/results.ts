/**
 * The results of the searches, and the interface through which the page asks for them.
 *
 * A card in a reason is a number below 52: with two decks, its two copies are not told apart.
 */
import type { Card, Move, Position, VariantKey } from "../engine";
import type { HintChoice, StepReason } from "./hints/explanations";

/** The first useful thing that a plan achieves. `moves` is how many of its moves that takes. */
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

/** A line of moves whose last one turns over a card that has never been seen, or wins. */
export interface Plan {
  readonly moves: readonly Move[];
  readonly reason: PlanReason;
}

export interface HintPlan extends Plan {
  /** One for each move. */
  readonly steps: readonly StepReason[];
  /** Null if the first move has no rival, and in every plan but the best. */
  readonly choice: HintChoice | null;
}

export type HintResult =
  /** One to three plans with different first moves, the best first. */
  | { readonly kind: "plans"; readonly plans: readonly HintPlan[] }
  /** Undo until this many moves are left. There is a plan from that position. */
  | { readonly kind: "back"; readonly moves: number }
  /** No plan was found. If `proven`, the cards seen so far show that the deal cannot be won. */
  | { readonly kind: "none"; readonly proven: boolean };

/** Whether the game has reached an ending, judged from the face-up cards. */
export type EndingCheck =
  /** Nothing is face down, and this line wins. */
  | { readonly kind: "finish"; readonly line: Move[] }
  /** It is proven that no sequence of moves turns a card over or wins. */
  | { readonly kind: "stuck" }
  /** Neither of those was found. */
  | { readonly kind: "open" };

export type Verdict = "winnable" | "unwinnable" | "unknown";

/** What the solver found out about a game, seeing every card. */
export interface Analysis {
  /** The verdict on the position at the end of the line. */
  readonly verdict: Verdict;
  /** The largest number of the line's moves after which a win is proven, and a win from there. */
  readonly lastWinnable: number | null;
  readonly lastWinnableLine: readonly Move[];
  /** The smallest number of the line's moves after which a loss is proven. */
  readonly firstLost: number | null;
}

/** A slip is a small error and a mistake a large one. `review/marks.ts` has the thresholds. */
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
  /** None of the above applies, so `reason` says what the better plan achieves. */
  | { readonly kind: "misses"; readonly reason: PlanReason };

export interface MoveJudgement {
  /** How much the move lowered the chance of winning, from 0 to 1. */
  readonly loss: number;
  readonly mark: MoveMark | null;
  /** The plan that was better, from the position before the move. Empty unless marked. */
  readonly better: readonly Move[];
  readonly why: MarkReason | null;
}

export interface ReviewedMove extends MoveJudgement {
  /** The chance before the move of winning by hints alone, from 0 to 1. */
  readonly chance: number;
  /** The card that the move turned over, if any. */
  readonly turned: Card | null;
  /** How much better (above 0) or worse that card was than the average unseen card. */
  readonly luck: number;
}

export interface Review {
  /** Moves are added in the `graph` phase. In the `marks` phase they get marks and exact losses. */
  readonly moves: readonly ReviewedMove[];
  /** The chance after the last of `moves`. */
  readonly end: number;
  readonly phase: "graph" | "marks" | "done";
  /** How much of the whole review is done, from 0 to 1. */
  readonly progress: number;
}

/** The move after which a deal could no longer be won. `move` is an index in the line. */
export type LosingMove =
  /**
   * The face-down card that is most to blame, and where it lay before the move. With two decks
   * `card` may be over 51.
   */
  | { readonly move: number; readonly card: Card; readonly column: number; readonly index: number }
  /** No one face-down card is to blame, or none was left. */
  | { readonly move: number; readonly card: null }
  /** The deal could never be won. */
  | { readonly move: null };

export type Difficulty = "easy" | "medium" | "hard";

/**
 * A call rejects with its signal's reason if it is aborted, with `SearchUnavailable` if the search
 * code cannot be downloaded, and otherwise with the exception that the search threw.
 */
export interface SearchClient {
  // These use only the cards that have been face up.
  hint(start: Position, log: readonly string[]): Promise<HintResult>;
  /** A call that is still waiting when a newer one arrives is answered "open" without a search. */
  checkEnding(position: Position): Promise<EndingCheck>;
  /** Given the `log` that `line` came from, it allows for cards that were seen before an undo. */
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
  /** Null unless it is proven that the game is lost, and at which move. */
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
