/** Verdicts on a game, by a solver that sees every card. */
import { type Card, type Position, play } from "../../engine";
import { toMove } from "../core/steps";
import type { PlayedLine } from "../protocol";
import type { Analysis, LosingMove } from "../results";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, positionsAlong } from "../view";
import { findBoundary } from "./boundary";
import { FULL_BUDGET, type Solver } from "./solver";

/** For each position on the way back to where a game was lost. */
const PROBE_BUDGET = 60_000;
/** For each exchange of two face-down cards, and how many of those a card gets at most. */
const EXCHANGE_BUDGET = 1500;
const EXCHANGES_PER_CARD = 20;

async function boundaryOf(solver: Solver, positions: readonly Position[], pause: YieldControl) {
  const end = positions.length - 1;
  const solve = (moves: number, budget: number) =>
    solver.solve(fullViewOf(positions[moves] as Position), [], budget, pause);
  // Whether the deal could ever be won is worth as much effort as whether it still can.
  const probe = (moves: number) => solve(moves, moves === 0 ? FULL_BUDGET : PROBE_BUDGET);
  return findBoundary(end, await solve(end, FULL_BUDGET), probe);
}

export async function analyse(
  solver: Solver,
  game: PlayedLine,
  pause: YieldControl,
): Promise<Analysis> {
  const positions = positionsAlong(game.start, game.line);
  const { lastWinnable: open, firstLost: closed } = await boundaryOf(solver, positions, pause);
  const win = open
    ? solver.shortenLine(fullViewOf(positions[open.moves] as Position), [], open.line)
    : [];
  const isWinnable = open?.moves === game.line.length;
  return {
    verdict: closed !== null ? "unwinnable" : isWinnable ? "winnable" : "unknown",
    lastWinnable: open?.moves ?? null,
    lastWinnableLine: win.map(toMove),
    firstLost: closed,
  };
}

interface FaceDownCard {
  readonly card: Card;
  readonly column: number;
  readonly index: number;
}

/**
 * The move that lost a deal, and the face-down card that is most to blame: the one which, exchanged
 * with each of the others in turn, most often lets that same move win.
 */
export async function findLosingMove(
  solver: Solver,
  game: PlayedLine,
  pause: YieldControl,
): Promise<LosingMove | null> {
  const positions = positionsAlong(game.start, game.line);
  const { lastWinnable: open, firstLost: closed } = await boundaryOf(solver, positions, pause);
  if (closed === 0) return { move: null };
  const played = open && game.line[open.moves];
  if (!played || closed !== open.moves + 1) return null;
  const before = positions[open.moves] as Position;
  const places = before.columns.flatMap(({ cards, down }, column) =>
    cards.slice(0, down).map((card, index) => ({ card, column, index })),
  );
  const rescues = new Map(places.map((place) => [place, 0]));
  for (const pair of pairsOf(places)) {
    const after = play(exchanged(before, ...pair), played);
    const { verdict } = await solver.solve(fullViewOf(after), [], EXCHANGE_BUDGET, pause);
    if (verdict !== "winnable") continue;
    for (const place of pair) rescues.set(place, (rescues.get(place) ?? 0) + 1);
  }
  const most = Math.max(1, ...rescues.values());
  const culprit = places.findLast((place) => rescues.get(place) === most);
  return culprit ? { move: open.moves, ...culprit } : { move: open.moves, card: null };
}

/** Every pair, or if those are too many, pairs that give each place `PARTNERS` others. */
function pairsOf(places: readonly FaceDownCard[]): [FaceDownCard, FaceDownCard][] {
  return places.flatMap((one, first) =>
    places.slice(first + 1).flatMap((other, between): [FaceDownCard, FaceDownCard][] => {
      const apart = Math.min(between + 1, places.length - between - 1);
      return apart <= EXCHANGES_PER_CARD / 2 ? [[one, other]] : [];
    }),
  );
}

function exchanged(position: Position, one: FaceDownCard, other: FaceDownCard): Position {
  const swap = (card: Card) =>
    card === one.card ? other.card : card === other.card ? one.card : card;
  const columns = position.columns.map(({ cards, down }) => ({ cards: cards.map(swap), down }));
  return { ...position, columns };
}
