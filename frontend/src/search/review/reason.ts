// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import type { Card } from "../../engine";
import { floorOf, SearchBoard } from "../core/board";
import { LATER, Reachability } from "../core/reachability";
import { GAP } from "../core/rules";
import { HOME, type SearchStep, targetOf } from "../core/steps";
import { reasonFor } from "../hints/reason";
import type { MarkReason } from "../results";
import type { PositionView } from "../view";

const board = new SearchBoard();
const reachability = new Reachability();

/** Explains a marked move by what it spoiled, using only the face-up cards and the better plan. */
export function reasonForMark(
  view: PositionView,
  played: SearchStep,
  better: readonly SearchStep[],
): MarkReason {
  const uses = usesOf(view, better);
  const moved = board.load(view).movedCard(played);
  const target = targetOf(played);
  /** The card that can no longer be landed on, or the gap that was filled. */
  const taken = board.landingPlace(played) ?? moved;
  const before = strandedCards();
  board.apply(played);
  const stranded = strandedCards().filter(
    (card, _, after) => copiesOf(card, after) > copiesOf(card, before),
  );
  // A newly stranded card that could have landed on what the move took away.
  const strandedChild = stranded.find((card) => board.rules.fits(card, taken));
  // Another card that the better plan lands there.
  const plannedChild = uses.find(({ card, onto }) => onto === taken && card !== moved)?.card;

  const wantedBy = strandedChild ?? plannedChild;
  if (target === HOME && wantedBy !== undefined) {
    return { kind: "home-too-soon", card: moved, wantedBy };
  }
  if (taken === GAP && plannedChild !== undefined)
    return { kind: "wastes-gap", card: plannedChild };
  if (strandedChild !== undefined) return { kind: "strands", card: strandedChild };
  const goesHome = uses.some(({ card, onto }) => card === taken && onto === null);
  if (target !== HOME && (plannedChild !== undefined || goesHome))
    return { kind: "buries", card: taken };
  if (stranded[0] !== undefined) return { kind: "strands", card: stranded[0] };
  return { kind: "misses", reason: reasonFor(board.load(view), better) };
}

const copiesOf = (card: Card, cards: readonly Card[]): number =>
  cards.filter((other) => other === card).length;

/** Each card that a plan moves, and the card or gap that it lands on, or null for a foundation. */
function usesOf(view: PositionView, plan: readonly SearchStep[]) {
  board.load(view);
  return plan.map((step) => {
    const onto = board.landingPlace(step);
    const card = board.movedCard(step);
    board.apply(step);
    return { card, onto };
  });
}

/** The unbuilt cards that can never move without the help of a face-down card. */
function strandedCards(): Card[] {
  reachability.findImmediateMoves(board);
  reachability.findLaterMoves(board);
  const cards: Card[] = [];
  for (let column = 0; column < board.columns; column++) {
    for (let slot = floorOf(column) + 1; slot <= board.top[column]!; slot++) {
      if (reachability.leavesWhen[slot]! > LATER && !board.isBuilt(column, slot))
        cards.push(board.cards[slot]!);
    }
  }
  return cards;
}
