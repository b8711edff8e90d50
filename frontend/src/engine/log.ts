/** A game is a variant, a deal number and a log. This module derives everything else. */
import { dealPosition } from "./deals";
import { BlockedDeal, RuleError } from "./errors";
import { legalMoves, type Move, play } from "./moves";
import { type Entry, formatEntry, isSameMove, parseEntry } from "./notation";
import { isWon, type Position } from "./position";
import type { Variant } from "./variants";

export type GameStatus = "won" | "resigned" | "lost" | "playing";

/** A move that has not been undone, as a node of a linked list that runs back to the deal. */
export interface PlayedMove {
  readonly move: Move;
  readonly before: Position;
  readonly previous: PlayedMove | null;
}

/** Moves that were undone and can be played again, the next one first. */
export interface RedoStack {
  readonly move: Move;
  readonly next: RedoStack | null;
}

/** The state after a log, with everything needed to apply more entries. */
export interface GameState {
  readonly position: Position;
  readonly last: PlayedMove | null;
  readonly redo: RedoStack | null;
  /** The length of the line. */
  readonly moves: number;
  /** The length of the log. */
  readonly revision: number;
  readonly resigned: boolean;
  readonly undos: number;
  readonly hints: number;
  readonly peeks: number;
}

export function newGame(variant: Variant, deal: number): GameState {
  const position = dealPosition(variant, deal);
  if (legalMoves(position).length === 0) throw new BlockedDeal(variant, deal);
  const counts = { moves: 0, revision: 0, undos: 0, hints: 0, peeks: 0 };
  return { position, last: null, redo: null, resigned: false, ...counts };
}

export function applyEntry(before: GameState, entry: Entry): GameState {
  if (isWon(before.position)) {
    throw new RuleError("game_over", "This game is won, and nothing follows the winning move.");
  }
  const state = { ...before, revision: before.revision + 1 };
  if (entry === "hint") return { ...state, hints: state.hints + 1 };
  if (entry === "peek") return { ...state, peeks: state.peeks + 1 };
  if (entry === "resign") return { ...state, resigned: true };
  const { last, redo } = state;
  if (entry === "undo") {
    if (!last) throw new RuleError("illegal_move", "There is no move to undo.");
    return {
      ...state,
      position: last.before,
      last: last.previous,
      redo: { move: last.move, next: redo },
      moves: state.moves - 1,
      undos: state.undos + 1,
      resigned: false,
    };
  }
  return {
    ...state,
    position: play(state.position, entry),
    last: { move: entry, before: state.position, previous: last },
    redo: redo && isSameMove(entry, redo.move) ? redo.next : null,
    moves: state.moves + 1,
    resigned: false,
  };
}

/** The state after more entries. A `RuleError` carries the `index` of the one refused. */
export function extend(state: GameState, entries: readonly string[]): GameState {
  return entries.reduce((reached, text, index) => {
    try {
      return applyEntry(reached, parseEntry(text));
    } catch (error) {
      if (error instanceof RuleError) error.index = index;
      throw error;
    }
  }, state);
}

export const replay = (variant: Variant, deal: number, log: readonly string[]): GameState =>
  extend(newGame(variant, deal), log);

export function statusOf(state: GameState): GameStatus {
  if (isWon(state.position)) return "won";
  if (state.resigned) return "resigned";
  return legalMoves(state.position).length > 0 ? "playing" : "lost";
}

/** Whether a move was ever made, even if it was then undone. */
export const wasPlayed = (state: GameState): boolean => state.moves + state.undos > 0;

/** The moves that were not undone, first to last, each with the position that it was made in. */
export function stepsOf(state: GameState): PlayedMove[] {
  const steps: PlayedMove[] = [];
  for (let step = state.last; step; step = step.previous) steps.push(step);
  return steps.reverse();
}

export const movesOf = (state: GameState): Move[] => stepsOf(state).map((step) => step.move);

/** The moves that were not undone, in notation. */
export const lineOf = (state: GameState): string[] => movesOf(state).map(formatEntry);

/** The moves of `whole` that follow `played`, or null if `whole` does not begin with `played`. */
export function remainingMoves(whole: readonly Move[], played: readonly Move[]): Move[] | null {
  const isPrefix = played.every((move, at) => isSameMove(move, whole[at]));
  return isPrefix ? whole.slice(played.length) : null;
}

/** Every position from the deal to the current one, along the moves that were not undone. */
export const positionsOf = (state: GameState): Position[] => [
  ...stepsOf(state).map((step) => step.before),
  state.position,
];
