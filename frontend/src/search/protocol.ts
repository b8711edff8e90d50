/** The kinds of search, and the messages that the page and its workers send each other. */
import type { Move, Position, VariantKey } from "../engine";
import type {
  Analysis,
  Difficulty,
  EndingCheck,
  HintResult,
  LosingMove,
  MoveJudgement,
  Review,
} from "./results";
import type { PositionView, ReviewInput, ViewedLine } from "./view";

export interface PlayedLine {
  readonly start: Position;
  readonly line: readonly Move[];
}

/** Asks for the first deal of this difficulty among `from`, `from + step`, and so on. */
export interface DealCriteria {
  readonly variant: VariantKey;
  readonly difficulty: Difficulty;
  readonly from: number;
  readonly step: number;
}

/**
 * The input and the output of each kind of search. The first four must not know the face-down
 * cards, so they are given views and never a `Position`.
 */
interface SearchSignatures {
  hint: [ViewedLine, HintResult];
  checkEnding: [PositionView, EndingCheck];
  review: [ReviewInput, Review];
  judgeMove: [{ readonly view: PositionView; readonly move: Move }, MoveJudgement];
  analyse: [PlayedLine, Analysis];
  findLosingMove: [PlayedLine, LosingMove | null];
  rateDeal: [{ readonly variant: VariantKey; readonly deal: number }, Difficulty | null];
  findDeal: [DealCriteria, number];
}
export type SearchKind = keyof SearchSignatures;
export type SearchInput<Kind extends SearchKind> = SearchSignatures[Kind][0];
export type SearchOutput<Kind extends SearchKind> = SearchSignatures[Kind][1];

export interface SearchOptions {
  readonly signal?: AbortSignal;
  readonly onProgress?: (review: Review) => void;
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
  | { readonly id: number; readonly progress: Review }
  /** The search threw this exception. The worker goes on with other searches. */
  | { readonly id: number; readonly error: Pick<Error, "name" | "message" | "stack"> };
