/** Reduces a game's review to the figures that are worth keeping: its accuracy and its mistakes. */
import type { GameReview, MoveMark } from "../search";

const MAX_LISTED_MISTAKES = 12;

/** The review's reasons for which a move can be marked. docs/review.md explains each. */
export const MISTAKE_KINDS = [
  "home-too-soon",
  "strands",
  "takes-place",
  "blocks",
  "buries",
  "dead-end",
  "wrong-place",
  "misses",
] as const;
export type MistakeKind = (typeof MISTAKE_KINDS)[number];

/** A move that the review marks. */
export interface GameMistake {
  /** The index among the moves that stand, which is also the index of the review's row. */
  readonly moveIndex: number;
  readonly kind: MistakeKind;
  readonly mark: MoveMark;
  /** How much of the chance of winning the move lost, from 0 to 1. */
  readonly loss: number;
}

export interface AnalysedGame {
  /** From 0 to 100, or null if the player made too few real choices without help. */
  readonly accuracy: number | null;
  /** How many moves are marked as a mistake or a slip. */
  readonly mistakeCount: number;
  /** The costliest of those moves, up to `MAX_LISTED_MISTAKES`, worst first. */
  readonly mistakes: readonly GameMistake[];
}

export function toAnalysedGame({ rows, accuracy }: GameReview): AnalysedGame {
  const mistakes = rows.flatMap(({ mark, reason, loss }, moveIndex) =>
    mark && reason && reason.kind !== "already-lost"
      ? [{ moveIndex, kind: reason.kind, mark, loss }]
      : [],
  );
  mistakes.sort((one, other) => other.loss - one.loss);
  return {
    accuracy,
    mistakeCount: mistakes.length,
    mistakes: mistakes.slice(0, MAX_LISTED_MISTAKES),
  };
}
