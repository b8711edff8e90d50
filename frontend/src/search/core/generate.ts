// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { Card, Move } from "../../engine";
import { type Board, floorOf, GAP } from "./board";
import { HOME, makeStep, SAFE, type Step } from "./steps";

/** Ten columns with four cards to take each, eight Kings into a gap, and the foundations. */
export const MAX_STEPS = 64;

/** By kind of landing place: a bit for each column that offers it. */
const open = new Int32Array(GAP + 1);

/** Whether nothing could still want `card` in the columns, nor its place on the foundation. */
export function isSafe({ home, variant }: Board, card: Card): boolean {
  if (card < 4 || variant.children[4]?.length === 1) return true;
  const below = card - 4;
  if (home[below]! + home[below ^ 1]! + home[below ^ 2]! < 3 * variant.decks) return false;
  // Those of the other colour might come back down, to take a card of this colour's other suit.
  return !variant.allowsTakeBack || card < 8 || home[(card - 8) ^ 3]! > 0;
}

/** A step to a foundation that can do no harm, or 0. */
export function safeStep(board: Board): Step {
  for (let column = 0; column < board.columns; column++) {
    const slot = board.top[column]!;
    const card = board.cards[slot]!;
    if (slot > floorOf(column) && board.canGoHome(card) && isSafe(board, card)) {
      return makeStep(column, HOME, card) | SAFE | board.turning(column, slot);
    }
  }
  return 0;
}

/**
 * Writes the legal steps of a board with no bared column into `steps`, and returns their number.
 * Left out are those that only rename columns, and those that take back a safe card.
 */
export function listSteps(board: Board, steps: Int32Array): number {
  const { cards, top, needs, columns } = board;
  let count = 0;
  open.fill(0);
  for (let column = 0; column < columns; column++) {
    const card = cards[top[column]!]!;
    if (top[column] === floorOf(column)) open[GAP] ||= 1 << column;
    else {
      open[board.offers[card]!]! |= 1 << column;
      if (!board.canGoHome(card)) continue;
      steps[count++] = makeStep(column, HOME, card) | board.turning(column, top[column]!);
    }
  }
  for (let column = 0; column < columns; column++) {
    const first = board.firstUp[column]!;
    const last = top[column]!;
    for (let slot = first; slot <= last; slot++) {
      const targets = open[needs[cards[slot]!]!]! & ~(1 << column);
      if (targets === 0 || (slot === first && board.isSeated(column, slot))) continue;
      const lift = makeStep(column, 0, last - slot + 1) | board.turning(column, slot);
      count = addSteps(steps, count, lift, targets);
    }
  }
  if (!board.variant.allowsTakeBack) return count;
  for (let suit = 0; suit < 4; suit++) {
    const card = highestHome(board, suit);
    if (card < 0 || isSafe(board, card)) continue;
    count = addSteps(steps, count, makeStep(HOME, 0, card), open[needs[card]!]!);
  }
  return count;
}

/** The step that makes a legal move on a board with no known card face down. */
export function stepFor(board: Board, move: Move): Step {
  if (move.kind === "shift") return makeStep(move.source, move.target, move.count);
  if (move.kind === "toFoundation") return makeStep(move.source, HOME, board.topCard(move.source));
  return makeStep(HOME, move.target, highestHome(board, move.suit));
}

/** Below 0 if none of the suit is home. */
function highestHome(board: Board, suit: number): Card {
  let card = suit - 4;
  while (board.home[card + 4]! > 0) card += 4;
  return card;
}

function addSteps(steps: Int32Array, count: number, lift: Step, targets: number): number {
  let added = count;
  for (let rest = targets; rest !== 0; rest &= rest - 1) {
    steps[added++] = lift | makeStep(0, 31 - Math.clz32(rest & -rest), 0);
  }
  return added;
}
