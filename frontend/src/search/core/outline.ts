// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * A position's outline is which cards are unseated and which are home. It leaves out which of two
 * equal parents, such as the black 8s, a seated card lies on, so it stands for many positions.
 */
import { type Board, floorOf, GAP, mix } from "./board";
import { HOME, loadOf, type Step, sourceOf, targetOf } from "./steps";

const SALT = 0x3d4d51cb;

/** A hash of the outline. */
export function outlineOf(board: Board): number {
  const { cards, offers, needs } = board;
  let hash = 0;
  for (let column = 0; column < board.columns; column++) {
    const firstUp = board.firstUp[column]!;
    let under = GAP;
    for (let slot = floorOf(column) + 1; slot <= board.top[column]!; slot++) {
      const card = cards[slot]!;
      const isSeated =
        slot > firstUp ? needs[card] === offers[under] : board.isSeated(column, slot);
      hash = (hash + HASHES[card * (GAP + 2) + (isSeated ? GAP + 1 : under)]!) | 0;
      under = card;
    }
  }
  return hash;
}

/** By card and what it lies on: a card, the floor, or any seat. */
const HASHES = Int32Array.from({ length: 52 * (GAP + 2) }, (_, index) => mix(SALT, index, SALT));

/** Whether a step merely takes a seated card to another parent, and so keeps the outline. */
export function isSwapping(board: Board, step: Step): boolean {
  const source = sourceOf(step);
  if (source === HOME || targetOf(step) === HOME) return false;
  return board.isSeated(source, board.top[source]! - loadOf(step) + 1);
}

/** Whether a swap uncovers a card that can go home, or parts a card from a parent that it carries. */
export function hasPurpose(board: Board, swap: Step): boolean {
  const source = sourceOf(swap);
  const target = targetOf(swap);
  const left = board.top[source]! - loadOf(swap);
  return (
    board.canGoHome(board.cards[left]!) ||
    awaits(board, source, left, board.topCard(source)) ||
    awaits(board, target, board.top[target]!, board.topCard(target))
  );
}

/** Whether an unseated card of the column, no higher than `highest`, fits `parent`. */
function awaits(board: Board, column: number, highest: number, parent: number): boolean {
  for (let slot = board.firstUp[column]!; slot <= highest; slot++) {
    const fits = board.needs[board.cards[slot]!] === board.offers[parent];
    if (fits && !board.isSeated(column, slot)) return true;
  }
  return false;
}
