/**
 * The results of the review: of a whole game, of one position on the analysis board, of a lost
 * game's lesson, and of an answer in Try again. Every chance is from 0 to 1, and comes from
 * `judge.ts`. A chance is exactly 0 or 1 only if a search has settled the position.
 */
import type { Card, Move, Position } from "../../engine";
import type { StepReason } from "../hints/explanations";
import type { Analysis, Plan } from "../results";

/** A slip is a small fall in the chance and a mistake a large one. See `markFor` in `judge.ts`. */
export type MoveMark = "slip" | "mistake";

/** A card that a reason names. */
export interface ReasonCard {
  /** Below 52. */
  readonly card: Card;
  /**
   * With two decks: whether to call it "the other", because it is the second copy of the card that
   * was moved. For the `place` of `wrong-place`, it is the second copy of the card that was
   * covered.
   */
  readonly isOther: boolean;
  /** Whether it lay face down before the move. */
  readonly isFaceDown: boolean;
}

/** What was wrong with a move. */
export type MoveFault =
  /**
   * It covered `place`, or filled an empty column if that is null. `card` could have gone there,
   * and now has no place among the cards that the move was judged by.
   */
  | { readonly kind: "strands"; readonly card: ReasonCard; readonly place: ReasonCard | null }
  /**
   * It covered `place`, or filled an empty column if null, which the better line gives to `card`.
   */
  | { readonly kind: "takes-place"; readonly card: ReasonCard; readonly place: ReasonCard | null }
  /** It covered `card`, which the better line sends home. */
  | { readonly kind: "buries"; readonly card: ReasonCard }
  /** It sent home `card`, which `wantedBy` still needed to land on. */
  | { readonly kind: "home-too-soon"; readonly card: ReasonCard; readonly wantedBy: ReasonCard }
  /** It put `card` in the wrong place. The better line puts it on `place`, or home if null. */
  | { readonly kind: "wrong-place"; readonly card: ReasonCard; readonly place: ReasonCard | null }
  /** After it, `card` can never move, wherever the unseen cards lie. */
  | { readonly kind: "blocks"; readonly card: ReasonCard }
  /** After it, no sequence of moves turns a card over or wins. */
  | { readonly kind: "dead-end" }
  /** None of those applies. Say what the better plan does instead. */
  | { readonly kind: "misses" }
  /**
   * No move was better: cards that were seen and undone had already shown that the game was lost.
   */
  | { readonly kind: "already-lost" };

/**
 * The review of one move. Only `turned`, `luck` and `hasLuckFromUndo` depend on a card that was
 * still unseen when the move was made.
 */
export interface ReviewRow {
  /** The chance of winning before the move. */
  readonly chance: number;
  /** The chance after the move, before any card that it turns over is seen. */
  readonly after: number;
  /** `max(0, chance - after)`. */
  readonly loss: number;
  /** The card that the move turned over, below 52. */
  readonly turned: Card | null;
  /** `after + luck` is the next row's `chance`. It is 0 if `turned` is null. */
  readonly luck: number;
  /** Whether `luck` also holds what the player learned from moves that were then undone. */
  readonly hasLuckFromUndo: boolean;
  readonly mark: MoveMark | null;
  /** A plan that keeps `chance`. Null if `loss` is 0, or if no plan was left. */
  readonly better: Plan | null;
  /** Null if `loss` is 0, or if no plan was left and the chance was next to nothing. */
  readonly reason: MoveFault | null;
  /** Whether a hint or the solver had been asked, and may have given this move. */
  readonly isHelped: boolean;
  /** Whether the move was the player's own, and a real choice. Only these count for accuracy. */
  readonly isChoice: boolean;
}

export interface GameReview {
  /** One row for each move that stands. */
  readonly rows: readonly ReviewRow[];
  /** The chance after the last move, or at the start if there is none. */
  readonly end: number;
  /** A whole number from 0 to 100, or null if the game held too few real choices. */
  readonly accuracy: number | null;
  /** The indexes of the three rows, at most, that lost the most, worst first. Each has `better`. */
  readonly costliest: readonly number[];
}

/** The rows that were finished since the last report. A row never changes once it is reported. */
export interface ReviewProgress {
  /** The index of the first of `rows`. */
  readonly from: number;
  readonly rows: readonly ReviewRow[];
  /** How many rows the whole review has. */
  readonly total: number;
}

/** A position on the analysis board. */
export interface BoardCursor {
  /** How many of the game's standing moves have been made. */
  readonly moveIndex: number;
  /** The moves tried from there. Empty on the game's own line. */
  readonly tried: readonly Move[];
  /** Whether the player has agreed to see cards that the game never showed. */
  readonly mayReveal?: boolean;
}

export interface CandidateMove {
  readonly move: Move;
  /** The `after` that a row for this move would have. */
  readonly after: number;
  /** A plan that begins with this move, if the hints' search found one. */
  readonly plan: Plan | null;
}

export interface CursorAdvice {
  /** The chance at the cursor. On the game's line it is that row's `chance`, or `end`. */
  readonly chance: number;
  /** Up to three moves, best first. */
  readonly best: readonly CandidateMove[];
  /** A row for each tried move, up to the first that needs an unseen card. */
  readonly tried: readonly ReviewRow[];
  /**
   * Whether the last of `tried` turns over a card that the game never showed, without `mayReveal`.
   * That row then has no `turned` and no luck, `chance` is its `after`, and `best` is empty.
   */
  readonly needsUnseenCard: boolean;
}

/** The last position from which a lost game is known to have been winnable. */
export interface TurningPoint {
  readonly kind: "turning-point";
  /** How many of the game's moves had been made. The move with this index is the one that lost. */
  readonly moveIndex: number;
  /**
   * False if a win was found here and none after the next move, but that move is not proven to
   * lose.
   */
  readonly isProven: boolean;
  /** A shortened win from there. Its first move is the winning move. */
  readonly line: readonly Move[];
  /** The start of `line`, as far as the first card that it turns over, and what that achieves. */
  readonly plan: Plan;
  /** What the winning move does for `plan`. */
  readonly purpose: StepReason;
  /** The card that `plan` turns over, below 52. Null if nothing is face down. */
  readonly turnsUp: Card | null;
  /** What the played move spoiled, judged by every card. It is never `already-lost`. */
  readonly reason: MoveFault;
  /** Whether the cards seen clearly favoured the winning move over the played one. */
  readonly wasFindable: boolean;
  /** By the cards seen: the chance after the winning move, and after the played one. */
  readonly afterWinning: number;
  readonly afterPlayed: number;
  /** The review's mark for the played move, which also goes by the cards seen. */
  readonly mark: MoveMark | null;
}

export type GameLesson =
  | TurningPoint
  /** The game can still be won, by this shortened line from its last position. */
  | { readonly kind: "still-winnable"; readonly line: readonly Move[] }
  /** It is proven that the deal could never be won. */
  | { readonly kind: "never-winnable" }
  /** Nothing useful is proven. `isLost` says whether the last position is at least proven lost. */
  | { readonly kind: "unsure"; readonly isLost: boolean };

/** An attempt at Try again. */
export interface RetryAnswer {
  /** The index of the game's move that is being tried again. */
  readonly moveIndex: number;
  /** The last move is the one to judge. Any before it are kept answers that decided nothing. */
  readonly moves: readonly Move[];
  /**
   * For a turning point, its `line`. The answer is then right if it keeps a win, with every card
   * known. Without this it is judged by the chance, from the cards seen.
   */
  readonly winningLine?: readonly Move[];
}

/** Why an answer decides nothing. */
export type PostponeReason =
  /** It can be moved straight back, like a King between empty columns or an Ace taken back. */
  | "reversible"
  /** It sends home a card that nothing needs. */
  | "safe"
  /** It is a step of the better line, and the deciding move is still to come. */
  | "prepares"
  /** The played move and the better one can both still be made. */
  | "choice-stands";

/**
 * `next` are moves to play out after the answer. If the answer is judged by the chance, they end at
 * the latest with the move that turns over an unseen card, and are empty if the answer does so.
 */
export type RetryVerdict = { readonly chance: number; readonly after: number } & (
  | {
      readonly kind: "right";
      /**
       * The answer and the moves that follow it up to the next card turned over, and their purpose.
       */
      readonly plan: Plan;
      /** What was wrong with the move that was played in the game. */
      readonly avoided: MoveFault;
      readonly next: readonly Move[];
    }
  | {
      readonly kind: "wrong";
      readonly isPlayedMove: boolean;
      readonly reason: MoveFault;
      readonly next: readonly Move[];
    }
  | {
      readonly kind: "postponed";
      readonly reason: PostponeReason;
      /** False if the move would turn over an unseen card. Take it back, and ask for another. */
      readonly isKept: boolean;
    }
  /** Only with `winningLine`: the solver could not tell whether a win is left. */
  | { readonly kind: "unsure" }
);

export interface ReviewOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ReviewProgress) => void;
}

/** `log` is a game's whole log. For a layout or a bare line, pass its moves in notation. */
export interface ReviewClient {
  /** Uses only the cards seen. The marks follow from the chances, so they take no extra time. */
  reviewGame(start: Position, log: readonly string[], options?: ReviewOptions): Promise<GameReview>;
  /** Uses the cards that the player had seen at `moveIndex`, and those that `tried` turns over. */
  adviseAt(
    start: Position,
    log: readonly string[],
    cursor: BoardCursor,
    signal?: AbortSignal,
  ): Promise<CursorAdvice>;
  /**
   * Sees every card. `analysis` is of the log's standing moves. It comes from `analyse`, and if
   * that is not `isSettled`, from `mergeAnalyses` of it and the server's.
   */
  findLesson(
    start: Position,
    log: readonly string[],
    analysis: Analysis,
    signal?: AbortSignal,
  ): Promise<GameLesson>;
  judgeRetry(
    start: Position,
    log: readonly string[],
    answer: RetryAnswer,
    signal?: AbortSignal,
  ): Promise<RetryVerdict>;
}
