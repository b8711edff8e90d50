// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * An *abstract position* records which cards are home, which are unbuilt, and which parent group
 * each other card is built on. It leaves out which member of the group the card lies on, such as
 * which of Yukon's black 8s, so one abstract position stands for many real ones.
 *
 * A *swap* moves a built card to another member of the same parent group, and so stays within one
 * abstract position. A quick search skips most swaps, and visits one real position of each abstract
 * one. `rules.ts` defines the other terms.
 */
import { floorOf, mixHash, type SearchBoard } from "./board";
import { GAP, PLACES } from "./rules";
import { HOME, payloadOf, type SearchStep, sourceOf, targetOf } from "./steps";

const SALT = 0x3d4d51cb;

/** A hash of the board's abstract position. */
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

/**
 * A random number for each card and each *support* that it can have. An unbuilt card's support is
 * the place under it, and a built card's is `PLACES` plus the parent group that it lies on.
 */
const HASHES = Int32Array.from({ length: 52 * 2 * PLACES }, (_, index) =>
  mixHash(SALT, index, SALT),
);

/** Whether a step only moves a built card to another member of the same parent group. */
export function isSwap(board: SearchBoard, step: SearchStep): boolean {
  const source = sourceOf(step);
  if (source === HOME || targetOf(step) === HOME) return false;
  const { groupOf } = board.rules;
  const oldPlace = board.placeUnder(source, board.top[source]! - payloadOf(step) + 1);
  return oldPlace >= 0 && groupOf[oldPlace] === groupOf[board.landingPlace(step)!];
}

/**
 * Whether a swap uncovers a card that can go home, or involves a column whose top card is a parent
 * of an unbuilt card lower down, which cannot land on it there. Other swaps seldom matter.
 */
export function isUsefulSwap(board: SearchBoard, swap: SearchStep): boolean {
  const source = sourceOf(swap);
  const target = targetOf(swap);
  const uncoveredSlot = board.top[source]! - payloadOf(swap);
  return (
    board.canGoHome(board.cards[uncoveredSlot]!) ||
    hasUnbuiltChild(board, source, uncoveredSlot, board.topCard(source)) ||
    hasUnbuiltChild(board, target, board.top[target]!, board.topCard(target))
  );
}

/** Whether the column has an unbuilt child of `parent` in a slot no higher than `highest`. */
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
