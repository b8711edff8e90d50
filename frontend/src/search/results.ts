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

/** A win or a plan. The chance is 1 for a win, and 0 if a loss is proven. */
export interface AdvisedMoves {
  readonly moves: readonly Move[];
  readonly chance: number;
}

export interface MoveWithChance {
  readonly move: Move;
  /** The chance of winning once the move is made. */
  readonly after: number;
}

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

  // These are for the solver page. `unseen` is how many cards at each column's bottom are unknown.
  findPlan(
    position: Position,
    unseen: readonly number[],
    signal?: AbortSignal,
  ): Promise<AdvisedMoves>;
  /** The first move of `advice`, and up to two others. */
  findBestMoves(
    position: Position,
    unseen: readonly number[],
    advice: AdvisedMoves,
    signal?: AbortSignal,
  ): Promise<MoveWithChance[]>;

  // These see every card.
  analyse(start: Position, line: readonly Move[], signal?: AbortSignal): Promise<Analysis>;
  /** The length of a short win, which is the same on every device. Null if none is found. */
  findPar(start: Position, signal?: AbortSignal): Promise<number | null>;
  /** The winning `line` without the moves that it did not need. */
  withoutDetours(start: Position, line: readonly Move[]): Promise<Move[]>;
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
