/** The kinds of search, and the messages that the page and its workers send each other. */
import type { Entry, Move, Position, VariantKey } from "../engine";
import type {
  PuzzleAnswer,
  PuzzleSpec,
  PuzzleTask,
  PuzzleTry,
  TurnPuzzle,
  WrongPuzzleMove,
} from "./puzzles/results";
import type {
  AdvisedMoves,
  Analysis,
  Difficulty,
  EndingCheck,
  HintResult,
  MoveWithChance,
} from "./results";
import type {
  CursorAdvice,
  GameLesson,
  GameReview,
  RetryVerdict,
  ReviewProgress,
} from "./review/results";
import type { PositionView, SeenGame, ViewedLine } from "./view";

export interface PlayedLine {
  readonly start: Position;
  readonly line: readonly Move[];
}

export interface AdviceRequest {
  /** Its log ends at the cursor's position of the game. */
  readonly game: SeenGame;
  readonly tried: readonly Move[];
  /** Whether the last of `tried` turns over a card that `game` does not know. */
  readonly needsUnseenCard: boolean;
}

export interface BestMovesRequest {
  readonly view: PositionView;
  /** It has at least one move. */
  readonly advice: AdvisedMoves;
}

export interface RetryRequest {
  /** Its log ends just before `played`. */
  readonly game: SeenGame;
  readonly played: Move;
  readonly moves: readonly Move[];
  /** If the answer must keep a win: the position with all its cards, and a win from there. */
  readonly turningPoint?: { readonly position: Position; readonly line: readonly Move[] };
}

export interface LessonRequest {
  readonly start: Position;
  readonly log: readonly Entry[];
  readonly analysis: Analysis;
}

/** Asks for the first deal of this difficulty among `from`, `from + step`, and so on. */
export interface DealCriteria {
  readonly variant: VariantKey;
  readonly difficulty: Difficulty;
  readonly from: number;
  readonly step: number;
}

/**
 * The input and the output of each kind of search. The first six must not know the face-down
 * cards, so they are given views and never a `Position`. `judgeRetry` is given one only for a
 * turning point.
 */
interface SearchSignatures {
  hint: [ViewedLine, HintResult];
  checkEnding: [PositionView, EndingCheck];
  findPlan: [PositionView, AdvisedMoves];
  findBestMoves: [BestMovesRequest, MoveWithChance[]];
  reviewGame: [SeenGame, GameReview];
  adviseAt: [AdviceRequest, CursorAdvice];
  judgeRetry: [RetryRequest, RetryVerdict];
  findLesson: [LessonRequest, GameLesson];
  analyse: [PlayedLine, Analysis];
  findPar: [Position, number | null];
  withoutDetours: [PlayedLine, Move[]];
  rateDeal: [{ readonly variant: VariantKey; readonly deal: number }, Difficulty | null];
  findDeal: [DealCriteria, number];
  makePuzzle: [PuzzleSpec, TurnPuzzle];
  solvePuzzle: [PuzzleTask, PuzzleAnswer | null];
  findWrongMove: [PuzzleTry, WrongPuzzleMove | null];
}
export type SearchKind = keyof SearchSignatures;
export type SearchInput<Kind extends SearchKind> = SearchSignatures[Kind][0];
export type SearchOutput<Kind extends SearchKind> = SearchSignatures[Kind][1];

export interface SearchOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (progress: ReviewProgress) => void;
}

export type RunSearch = <Kind extends SearchKind>(
  kind: Kind,
  input: SearchInput<Kind>,
  options?: SearchOptions,
) => Promise<SearchOutput<Kind>>;

export type WorkerRequest =
  | { readonly id: number; readonly kind: SearchKind; readonly input: SearchInput<SearchKind> }
  | { readonly id: number; readonly abort: true };

export type WorkerReply =
  | { readonly id: number; readonly output: SearchOutput<SearchKind> }
  | { readonly id: number; readonly progress: ReviewProgress }
  /** The search threw this exception. The worker goes on with other searches. */
  | { readonly id: number; readonly error: Pick<Error, "name" | "message" | "stack"> };
