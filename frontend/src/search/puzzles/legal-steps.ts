// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Lists every legal move of a board. `core/move-generation.ts` leaves out the moves that cannot help
 * to win, but a puzzle's "shortest" must hold over all of them.
 */
import { floorOf, type SearchBoard } from "../core/board";
import { GAP } from "../core/rules";
import { HOME, makeStep, type SearchStep } from "../core/steps";

/** By card: a bit for each column that would take it. */
const acceptingColumns = new Int32Array(52);

/**
 * The board must have no unseen card. The order of the list decides which puzzle a seed gives, so it
 * must not change.
 */
export function legalSteps(board: SearchBoard): SearchStep[] {
  const { cards, top, firstUp, rules, columns, home } = board;
  const steps: SearchStep[] = [];
  acceptingColumns.fill(0);
  for (let column = 0; column < columns; column++) {
    const place = top[column] === floorOf(column) ? GAP : board.topCard(column);
    for (const child of rules.children[place]!) acceptingColumns[child]! |= 1 << column;
    if (place !== GAP && board.canGoHome(place)) {
      steps.push(makeStep(column, HOME, place) | board.turnFlag(column, top[column]!));
    }
  }
  for (let column = 0; column < columns; column++) {
    const last = top[column]!;
    for (let slot = firstUp[column]!; slot <= last; slot++) {
      const targets = acceptingColumns[cards[slot]!]! & ~(1 << column);
      if (targets === 0) continue;
      const lift = makeStep(column, 0, last - slot + 1) | board.turnFlag(column, slot);
      addForEachTarget(steps, lift, targets);
    }
  }
  if (!rules.variant.allowsTakeBack) return steps;
  for (let suit = 0; suit < 4; suit++) {
    let highest = suit - 4;
    while (home[highest + 4]! > 0) highest += 4;
    if (highest < 0) continue;
    addForEachTarget(steps, makeStep(HOME, 0, highest), acceptingColumns[highest]!);
  }
  return steps;
}

/** Appends `lift` once for each column whose bit is set in `targets`. */
function addForEachTarget(steps: SearchStep[], lift: SearchStep, targets: number): void {
  for (let target = 0; targets >> target !== 0; target++) {
    if (targets & (1 << target)) steps.push(lift | makeStep(0, target, 0));
  }
}
