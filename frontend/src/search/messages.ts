/** What the page and its workers send each other. */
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
import type { Course, Story, View } from "./view";

export interface Game {
  readonly start: Position;
  readonly line: readonly Move[];
}

export interface DealWanted {
  readonly variant: VariantKey;
  readonly difficulty: Difficulty;
  readonly from: number;
  readonly step: number;
}

/** Each kind of question, with what it is told and what it answers. A fair one gets only views. */
interface Topics {
  hint: [Course, HintResult];
  outlook: [View, EndingCheck];
  review: [Story, Review];
  judge: [{ readonly view: View; readonly move: Move }, MoveJudgement];
  analyse: [Game, Analysis];
  deciding: [Game, LosingMove | null];
  rate: [{ readonly variant: VariantKey; readonly deal: number }, Difficulty | null];
  findDeal: [DealWanted, number];
}
export type Topic = keyof Topics;
export type Given<T extends Topic> = Topics[T][0];
export type Answer<T extends Topic> = Topics[T][1];

export interface Asker {
  readonly signal?: AbortSignal;
  readonly onProgress?: (review: Review) => void;
}

export type Ask = <T extends Topic>(topic: T, given: Given<T>, asker?: Asker) => Promise<Answer<T>>;

export type Request =
  | { readonly id: number; readonly topic: Topic; readonly given: Given<Topic> }
  | { readonly id: number; readonly abort: true };

export type Reply =
  | { readonly id: number; readonly answer: Answer<Topic> }
  | { readonly id: number; readonly progress: Review }
  | { readonly failed: true };
