// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/** Lists the steps that are worth trying on a board. */
import { type Card, type Move, makeCard } from "../../engine";
import { floorOf, MAX_COLUMNS, type SearchBoard } from "./board";
import { GAP } from "./rules";
import { HOME, makeStep, SAFE, type SearchStep } from "./steps";

/**
 * No position has more steps than this. At most 16 cards (two ranks of two decks) fit on each
 * column, any of the 104 cards may fit the one gap that is tried, and each top card may go home.
 */
export const MAX_STEPS = 2 * 8 * MAX_COLUMNS + 104 + MAX_COLUMNS;

/** By card: a bit for each column that would take it. */
const acceptingColumns = new Int32Array(52);

/**
 * Whether sending the card home can never lose a win. This is the engine's `isSafe`, on a board.
 */
export function isSafe({ home, rules: { variant } }: SearchBoard, card: Card): boolean {
  const heights = variant.safeHeights[card]!;
  for (let suit = 0; suit < 4; suit++) {
    if (heights[suit]! > 0 && home[makeCard(heights[suit]!, suit)]! < variant.decks) return false;
  }
  return true;
}

/** A step to a foundation that can do no harm, or 0. */
export function safeStep(board: SearchBoard): SearchStep {
  for (let column = 0; column < board.columns; column++) {
    const slot = board.top[column]!;
    const card = board.cards[slot]!;
    if (slot > floorOf(column) && board.canGoHome(card) && isSafe(board, card)) {
      return makeStep(column, HOME, card) | SAFE | board.turnFlag(column, slot);
    }
  }
  return 0;
}

/**
 * Writes the board's legal steps into `steps`, and returns how many there are. No column may expose
 * an unseen card. Steps that only change the order of the columns are left out, and so are
 * take-backs that cannot help.
 */
export function listSteps(board: SearchBoard, steps: Int32Array): number {
  const { cards, top, rules, columns } = board;
  let count = 0;
  // The bit of the first empty column. Other empty columns would give the same positions.
  let gap = 0;
  acceptingColumns.fill(0);
  for (let column = 0; column < columns; column++) {
    const place = top[column] === floorOf(column) ? GAP : cards[top[column]!]!;
    if (place === GAP && gap !== 0) continue;
    for (const child of rules.children[place]!) acceptingColumns[child]! |= 1 << column;
    if (place === GAP) gap = 1 << column;
    else if (board.canGoHome(place)) {
      steps[count++] = makeStep(column, HOME, place) | board.turnFlag(column, top[column]!);
    }
  }
  for (let column = 0; column < columns; column++) {
    const first = board.firstUp[column]!;
    const last = top[column]!;
    for (let slot = first; slot <= last; slot++) {
      let targets = acceptingColumns[cards[slot]!]! & ~(1 << column);
      if (targets === 0) continue;
      // Moving a whole column from one gap to another would only reorder the columns.
      if (board.placeUnder(column, slot) === GAP && board.isBuilt(column, slot)) targets &= ~gap;
      const lift = makeStep(column, 0, last - slot + 1) | board.turnFlag(column, slot);
      count = addSteps(steps, count, lift, targets);
    }
  }
  if (!rules.takesBack) return count;
  for (let suit = 0; suit < 4; suit++) {
    const card = highestHome(board, suit);
    if (card < 0 || isSafe(board, card)) continue;
    count = addSteps(steps, count, makeStep(HOME, 0, card), acceptingColumns[card]!);
  }
  return count;
}

/** The step that makes a legal move. */
export function toStep(board: SearchBoard, move: Move): SearchStep {
  if (move.kind === "fromFoundation")
    return makeStep(HOME, move.target, highestHome(board, move.suit));
  const { source } = move;
  const top = board.top[source]!;
  if (move.kind === "toFoundation")
    return makeStep(source, HOME, board.topCard(source)) | board.turnFlag(source, top);
  return makeStep(source, move.target, move.count) | board.turnFlag(source, top - move.count + 1);
}

/** The steps that make a legal line. This plays them on `board`. */
export const toSteps = (board: SearchBoard, line: readonly Move[]): SearchStep[] =>
  line.map((move) => {
    const step = toStep(board, move);
    board.apply(step);
    return step;
  });

/** The highest card of the suit on a foundation, or a number below 0 if there is none. */
function highestHome(board: SearchBoard, suit: number): Card {
  let card = suit - 4;
  while (board.home[card + 4]! > 0) card += 4;
  return card;
}

/** Appends `lift` once for each column whose bit is set in `targets`. Returns the new count. */
function addSteps(steps: Int32Array, count: number, lift: SearchStep, targets: number): number {
  let added = count;
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    steps[added++] = lift | makeStep(0, 31 - Math.clz32(rest & -rest), 0);
  }
  return added;
}
