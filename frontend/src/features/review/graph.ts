/**
 * The lines of the chance graph, as SVG paths. A point's x is the number of moves made. Its y is
 * the chance negated, because y grows downwards in SVG.
 */
import type { MoveMark } from "../../search";
import type { ReviewSoFar } from "./reviewed-game";

/**
 * The scale ends at the first of these that the chance never exceeds, so that the line of a game
 * with low chances does not look flat.
 */
const SCALE_TOPS = [0.1, 0.2, 0.5, 1];
/** A smaller loss or luck would be only a dot on the line, so it is not coloured. */
const SMALLEST_COLOURED = 0.015;

interface Graph {
  /** The chance at the top of the scale. */
  readonly top: number;
  readonly line: string;
  /** The parts of `line` that moves caused, and those that cards turning over caused. */
  readonly losses: string;
  readonly luck: string;
  readonly marked: readonly { index: number; mark: MoveMark; chance: number }[];
}

/** The chance after this many moves, or null if the review has not got there. */
export const chanceAt = ({ rows, finished }: ReviewSoFar, moveIndex: number): number | null =>
  rows[moveIndex]?.chance ?? finished?.end ?? null;

/** A move that turns a card over has two halves: what the move did, then what the card did. */
export function graphOf({ rows }: ReviewSoFar): Graph {
  const point = (x: number, chance: number) => `${x} ${-chance.toFixed(4)}`;
  let [line, losses, luck, highest] = ["", "", "", 0];
  const marked: Graph["marked"][number][] = [];
  rows.forEach((row, index) => {
    const reached = row.after + row.luck;
    const start = point(index, row.chance);
    const middle = point(index + (row.luck === 0 ? 1 : 0.5), row.after);
    const end = point(index + 1, reached);
    const isFlat = row.chance === row.after && row.luck === 0;
    if (index === 0) line = `M${start}`;
    if (!isFlat || index === rows.length - 1) line += `L${start}L${middle}L${end}`;
    if (row.loss >= SMALLEST_COLOURED) losses += `M${start}L${middle}`;
    if (Math.abs(row.luck) >= SMALLEST_COLOURED) luck += `M${middle}L${end}`;
    if (row.mark) marked.push({ index, mark: row.mark, chance: row.chance });
    highest = Math.max(highest, row.chance, row.after, reached);
  });
  const top = SCALE_TOPS.find((value) => rows.length > 0 && value >= highest) ?? 1;
  return { top, line, losses, luck, marked };
}
