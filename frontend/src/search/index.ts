/**
 * Everything that the page works out by searching: hints, Finish game, dead ends, the review, the
 * solver and the difficulty of a deal. The rest of the page imports only this file.
 *
 * A call goes from `client.ts` to `worker.ts`, where `dispatcher.ts` hands it to one of these:
 *
 *   hints/       plans from the cards that the player has seen, Finish game and dead ends
 *   solver/      whether a position can be won, and how hard a deal is
 *   review/      what each move cost, the advice on the analysis board, lessons and Try again
 *   puzzles/     making puzzles, and judging a try at one
 *
 * Those are built on:
 *
 *   core/        the board, move generation and best-first search. `core/rules.ts` defines the terms
 *   evaluation/  the neural network that estimates the chance of winning
 *
 * docs/hints.md and docs/review.md give an overview of the methods.
 */
export { createSearchClient } from "./client";
export { SearchUnavailable } from "./errors";
export type * from "./hints/explanations";
export * from "./puzzles/results";
export type * from "./results";
export type * from "./review/results";
export { isSettled, mergeAnalyses } from "./solver/merge";
