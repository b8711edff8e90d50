// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * A position's outline is which cards are home, which are unseated, and what group each of
 * the others is seated on. It leaves out which of two equal parents, such as Yukon's black 8s, a
 * card lies on, so it can stand for many positions.
 */
import { floorOf, mixHash, type SearchBoard } from "./board";
import { GAP, PLACES } from "./rules";
import { HOME, payloadOf, type SearchStep, sourceOf, targetOf } from "./steps";

const SALT = 0x3d4d51cb;

/** A hash of the outline. */
export function abstractHash(board: SearchBoard): number {
  const { cards, rules } = board;
  let hash = 0;
  for (let column = 0; column < board.columns; column++) {
    let under = GAP;
    for (let slot = floorOf(column) + 1; slot <= board.top[column]!; slot++) {
      const card = cards[slot]!;
      const support = board.isBuilt(column, slot) ? PLACES + rules.groupOf[under]! : under;
      hash = (hash + HASHES[card * 2 * PLACES + support]!) | 0;
      under = card;
    }
  }
  return hash;
}

/** By card and what it lies on: a place that is no seat, or a group of seats. */
const HASHES = Int32Array.from({ length: 52 * 2 * PLACES }, (_, index) =>
  mixHash(SALT, index, SALT),
);

/** Whether a step merely takes a seated card to an equal parent, and so keeps the outline. */
export function isSwap(board: SearchBoard, step: SearchStep): boolean {
  const source = sourceOf(step);
  if (source === HOME || targetOf(step) === HOME) return false;
  const { groupOf: offers } = board.rules;
  const left = board.placeUnder(source, board.top[source]! - payloadOf(step) + 1);
  return left >= 0 && offers[left] === offers[board.landingPlace(step)!];
}

/** Whether a swap uncovers a card that can go home, or parts a card from a parent that it carries. */
export function isUsefulSwap(board: SearchBoard, swap: SearchStep): boolean {
  const source = sourceOf(swap);
  const target = targetOf(swap);
  const left = board.top[source]! - payloadOf(swap);
  return (
    board.canGoHome(board.cards[left]!) ||
    hasUnbuiltChild(board, source, left, board.topCard(source)) ||
    hasUnbuiltChild(board, target, board.top[target]!, board.topCard(target))
  );
}

/** Whether an unseated card of the column, no higher than `highest`, fits `parent`. */
function hasUnbuiltChild(
  board: SearchBoard,
  column: number,
  highest: number,
  parent: number,
): boolean {
  for (let slot = board.firstUp[column]!; slot <= highest; slot++) {
    const fits = board.rules.fits(board.cards[slot]!, parent);
    if (fits && !board.isBuilt(column, slot)) return true;
  }
  return false;
}
