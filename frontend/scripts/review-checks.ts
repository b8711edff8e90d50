/** What must hold of every review. The tests and `make bench-hints` both check it. */
import { isDeepStrictEqual } from "node:util";
import { type Entry, formatEntry, hiddenCount, isWon, type Position } from "../src/engine";
import { createSearchClient, type GameReview, type ReviewRow } from "../src/search";
import { reshuffler } from "../src/search/review/reshuffle";
import { replayLog, seenGame } from "../src/search/view";

const TOLERANCE = 1e-9;

const client = createSearchClient();

export const reviewOf = (start: Position, log: readonly Entry[]): Promise<GameReview> =>
  client.reviewGame(start, log.map(formatEntry));

/** Describes each identity that the review's rows break. */
export function brokenIdentities(
  start: Position,
  log: readonly Entry[],
  { rows, end }: GameReview,
): string[] {
  const { line, positions } = replayLog(start, log);
  if (rows.length !== line.length) return ["There is not one row for each move."];
  const hidden = positions.map(hiddenCount);
  const broken = rows.flatMap(({ chance, after, loss, luck, mark, better }, index) => {
    const next = rows[index + 1]?.chance ?? end;
    const checks = {
      "a chance is from 0 to 1": [chance, after, next].every((value) => value >= 0 && value <= 1),
      "loss is the fall": Math.abs(loss - Math.max(0, chance - after)) < TOLERANCE,
      "luck leads to the next chance": Math.abs(after + luck - next) < TOLERANCE,
      "luck needs a turned card": luck === 0 || hidden[index] !== hidden[index + 1],
      "a proven loss stays one": chance > 0 || next === 0,
      "a mark has a better plan": !mark || better !== null,
      "the mark follows the loss":
        !better || mark === (loss >= 0.15 ? "mistake" : loss >= 0.07 ? "slip" : null),
    };
    return Object.entries(checks).flatMap(([name, holds]) =>
      holds ? [] : `Move ${index + 1}: ${name}`,
    );
  });
  const isWin = isWon(positions.at(-1) as Position);
  return isWin && end !== 1 ? [...broken, "A won game ends at 1"] : broken;
}

/**
 * Whether a row, apart from its luck, stays the same if the log stops after its move and the cards
 * that were unseen before it lie in other places.
 */
export async function ignoresUnseenCards(
  start: Position,
  log: readonly Entry[],
  { rows }: GameReview,
  moveIndex: number,
): Promise<boolean> {
  const logIndex = replayLog(start, log).logIndexes[moveIndex] as number;
  const other = reshuffler(seenGame(start, log.slice(0, logIndex)).start, "check")();
  const shorter = await reviewOf(other, log.slice(0, logIndex + 1));
  const withoutLuck = ({ luck, turned, hasLuckFromUndo, ...rest }: ReviewRow) => rest;
  const [row, otherRow] = [rows[moveIndex], shorter.rows[moveIndex]] as [ReviewRow, ReviewRow];
  return isDeepStrictEqual(withoutLuck(row), withoutLuck(otherRow));
}
