/**
 * Builds the review's requests on the page's side, so that a worker is never sent a card that its
 * answer must not use.
 */
import { type Move, type Position, parseEntry, play } from "../../engine";
import type { AdviceRequest, RetryRequest } from "../protocol";
import { replayLog, seenGame, viewOf } from "../view";
import type { BoardCursor, RetryAnswer } from "./results";

/**
 * Returns the log as it was just before the move at `moveIndex`, counting only moves that were not
 * undone. If `moveIndex` is the number of those moves, it returns the whole log.
 */
function logBefore(start: Position, log: readonly string[], moveIndex: number) {
  const entries = log.map(parseEntry);
  const { line, positions, logIndexes, unseen } = replayLog(start, entries);
  const position = positions[moveIndex];
  if (!position) throw new RangeError(`The game has no position after ${moveIndex} moves.`);
  const played: Move | undefined = line[moveIndex];
  return { entries: entries.slice(0, logIndexes[moveIndex]), position, played, neverSeen: unseen };
}

/**
 * Unless `mayReveal` is set, the tried moves end with the first one that would turn over a card
 * that the game never showed, and that card is not sent.
 */
export function adviceRequest(
  start: Position,
  log: readonly string[],
  { moveIndex, tried, mayReveal }: BoardCursor,
): AdviceRequest {
  const { entries, position, neverSeen } = logBefore(start, log, moveIndex);
  let reached = position;
  const revealing = tried.findIndex((move) => {
    reached = play(reached, move);
    return !mayReveal && reached.columns.some(({ down }, at) => down < (neverSeen[at] ?? 0));
  });
  const needsUnseenCard = revealing >= 0;
  const shown = needsUnseenCard ? tried.slice(0, revealing) : tried;
  const { unseen } = replayLog(start, [...entries, ...shown]);
  return {
    game: { start: viewOf(start, unseen), log: entries },
    tried: tried.slice(0, shown.length + Number(needsUnseenCard)),
    needsUnseenCard,
  };
}

export function retryRequest(
  start: Position,
  log: readonly string[],
  { moveIndex, moves, winningLine }: RetryAnswer,
): RetryRequest {
  const { entries, position, played } = logBefore(start, log, moveIndex);
  if (!played || moves.length === 0) throw new RangeError("There is no move to try again.");
  const game = { ...seenGame(start, [...entries, ...moves.slice(0, -1)]), log: entries };
  return { game, played, moves, turningPoint: winningLine && { position, line: winningLine } };
}
