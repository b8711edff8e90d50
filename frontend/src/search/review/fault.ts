// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/** Says what was wrong with a move, by comparing it with a better line. */
import { type Card, faceOf, type Move, movedCard, type Position, play } from "../../engine";
import { floorOf } from "../core/board";
import { toSteps } from "../core/move-generation";
import { LATER, NEVER, Reachability } from "../core/reachability";
import { GAP, rulesOf } from "../core/rules";
import { sourceOf } from "../core/steps";
import { SearchTree } from "../core/tree";
import { isStuck } from "../hints/dead-end";
import { type PositionView, viewOf } from "../view";
import { reshuffler } from "./reshuffle";
import type { MoveFault, ReasonCard } from "./results";

/** A place: a card, `EMPTY_COLUMN` or `FOUNDATION`. */
type Destination = Card;
const EMPTY_COLUMN = -1;
const FOUNDATION = -2;

/** A move described by its cards. With two decks, the two copies of a card differ here. */
export interface CardPlacement {
  readonly card: Card;
  readonly onto: Destination;
}

const tree = new SearchTree();
const reachability = new Reachability();

export const placementOf = (position: Position, move: Move): CardPlacement => ({
  card: movedCard(position, move),
  onto:
    move.kind === "toFoundation"
      ? FOUNDATION
      : (position.columns[move.target]?.cards.at(-1) ?? EMPTY_COLUMN),
});

export const isSamePlacement = (one: CardPlacement, other: CardPlacement): boolean =>
  one.card === other.card && one.onto === other.onto;

export function placementsAlong(start: Position, line: readonly Move[]): CardPlacement[] {
  let position = start;
  return line.map((move) => {
    const placement = placementOf(position, move);
    position = play(position, move);
    return placement;
  });
}

/**
 * Says what was wrong with `move`, using only the cards that the view knows. `better` is a line
 * from the same position, and the player is shown its first `shownMoves` moves. Only those are used
 * to say that a card was buried or misplaced, because a whole win sends every card home and moves
 * most of them, and so would make nearly any move look guilty.
 */
export function findFault(
  view: PositionView,
  move: Move,
  better: readonly Move[],
  shownMoves = better.length,
): MoveFault {
  const position = reshuffler(view)();
  const next = play(position, move);
  const unseen = view.columns.map(({ down }) => down);
  const played = placementOf(position, move);
  const faceDown = position.columns.flatMap(({ cards, down }) => cards.slice(0, down));
  const named = (card: Card, beside = played.card): ReasonCard => ({
    card: faceOf(card),
    isOther: card !== beside && faceOf(card) === faceOf(beside),
    isFaceDown: faceDown.includes(card),
  });

  // `taken` is the place that the move used up: the card or empty column that it landed on, or the
  // moved card itself if that went home.
  const goesHome = played.onto === FOUNDATION;
  const taken = goesHome ? played.card : played.onto;
  const place = taken === EMPTY_COLUMN ? null : named(taken);
  const fitsThere = (card: Card) =>
    rulesOf(view).fits(faceOf(card), taken === EMPTY_COLUMN ? GAP : faceOf(taken));

  const before = immobileCards(view, position, []);
  const after = immobileCards(view, position, [move]);
  // A card that the better line leaves just as stranded is no reason to prefer that line.
  const strandedAnyway = [...before.stranded, ...immobileCards(view, position, better).stranded];
  const stranded = after.stranded.find((card) => fitsThere(card) && !strandedAnyway.includes(card));
  const blocked = after.blocked.filter((card) => !before.blocked.includes(card));
  const planned = placementsAlong(position, better);
  const firstUse = planned.find(
    ({ card, onto }) => onto === taken || (card === taken && onto === FOUNDATION),
  );
  // One empty column is as good as another, so only the last one can be taken from a card.
  const isSpare = taken === EMPTY_COLUMN && next.columns.some(({ cards }) => cards.length === 0);
  const isContested = !isSpare && firstUse?.onto === taken && firstUse.card !== played.card;
  const rival = isContested ? firstUse.card : undefined;

  const wantedBy = stranded ?? rival;
  if (goesHome && wantedBy !== undefined)
    return { kind: "home-too-soon", card: named(played.card), wantedBy: named(wantedBy) };
  if (stranded !== undefined) return { kind: "strands", card: named(stranded), place };
  if (rival !== undefined) return { kind: "takes-place", card: named(rival), place };
  if (blocked[0] !== undefined) return { kind: "blocks", card: named(blocked[0]) };
  const shown = planned.slice(0, shownMoves);
  const isSentHome = firstUse?.onto === FOUNDATION && shown.includes(firstUse);
  if (!goesHome && place && isSentHome) return { kind: "buries", card: place };
  if (!after.exposesUnseen && isStuck(tree, viewOf(next, unseen))) return { kind: "dead-end" };
  const elsewhere = shown.find(({ card }) => card === played.card)?.onto ?? played.onto;
  if (elsewhere !== played.onto && elsewhere !== EMPTY_COLUMN) {
    const betterPlace = elsewhere === FOUNDATION ? null : named(elsewhere, taken);
    return { kind: "wrong-place", card: named(played.card), place: betterPlace };
  }
  return { kind: "misses" };
}

/**
 * The unbuilt cards that, after `line`, cannot move without help from an unseen card (`stranded`),
 * and those that cannot move even with it (`blocked`). `start` is a position that `view` shows.
 */
function immobileCards(view: PositionView, start: Position, line: readonly Move[]) {
  const position = line.reduce(play, start);
  const board = tree.board.load(view);
  const step = toSteps(board, line).at(-1);
  reachability.findImmediateMoves(board);
  reachability.findLaterMoves(board);
  reachability.findMovesWithLuck(board);
  const stranded: Card[] = [];
  const blocked: Card[] = [];
  position.columns.forEach(({ cards }, column) => {
    const known = cards.slice(board.unseenIn[column]);
    known.forEach((card, index) => {
      const slot = floorOf(column) + 1 + index;
      if (board.isBuilt(column, slot)) return;
      if (reachability.leavesWhen[slot]! > LATER) stranded.push(card);
      if (reachability.leavesWhen[slot] === NEVER) blocked.push(card);
    });
  });
  return { stranded, blocked, exposesUnseen: !!step && board.exposesUnseen(sourceOf(step)) };
}
