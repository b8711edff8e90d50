/** Whether a game can still be won and where it was lost, by the solver with every card known. */
import { type Card, type Position, play } from "../../engine";
import { toMove } from "../core/steps";
import type { PlayedLine } from "../protocol";
import type { Analysis, LosingMove } from "../results";
import type { YieldControl } from "../time-slicing";
import { fullViewOf, positionsAlong } from "../view";
import { findBoundary } from "./boundary";
import { FULL_BUDGET, type Solver } from "./solver";

/** The budget for each position that is tried in the search for the losing move. */
const PROBE_BUDGET = 60_000;
/** The budget for solving a position in which two face-down cards have been exchanged. */
const EXCHANGE_BUDGET = 1500;
/** The most other cards that one face-down card is exchanged with. */
const EXCHANGES_PER_CARD = 20;

async function boundaryOf(
  solver: Solver,
  positions: readonly Position[],
  yieldControl: YieldControl,
) {
  const end = positions.length - 1;
  const solve = (moves: number, budget: number) =>
    solver.solve(fullViewOf(positions[moves] as Position), [], budget, yieldControl);
  // Whether the deal could ever be won is worth as much effort as whether it still can.
  const probe = (moves: number) => solve(moves, moves === 0 ? FULL_BUDGET : PROBE_BUDGET);
  return findBoundary(end, await solve(end, FULL_BUDGET), probe);
}

export async function analyse(
  solver: Solver,
  game: PlayedLine,
  yieldControl: YieldControl,
): Promise<Analysis> {
  const positions = positionsAlong(game.start, game.line);
  const { lastWinnable, firstLost } = await boundaryOf(solver, positions, yieldControl);
  const win = lastWinnable
    ? solver.shortenLine(
        fullViewOf(positions[lastWinnable.moves] as Position),
        [],
        lastWinnable.line,
      )
    : [];
  const isWinnable = lastWinnable?.moves === game.line.length;
  return {
    verdict: firstLost !== null ? "unwinnable" : isWinnable ? "winnable" : "unknown",
    lastWinnable: lastWinnable?.moves ?? null,
    lastWinnableLine: win.map(toMove),
    firstLost,
  };
}

interface FaceDownCard {
  readonly card: Card;
  readonly column: number;
  readonly index: number;
}

/**
 * Finds the move that lost a deal, and the face-down card that is most to blame. Pairs of face-down
 * cards are exchanged, and the card blamed is the one whose exchanges most often let that move win.
 */
export async function findLosingMove(
  solver: Solver,
  game: PlayedLine,
  yieldControl: YieldControl,
): Promise<LosingMove | null> {
  const positions = positionsAlong(game.start, game.line);
  const { lastWinnable, firstLost } = await boundaryOf(solver, positions, yieldControl);
  if (firstLost === 0) return { move: null };
  const played = lastWinnable && game.line[lastWinnable.moves];
  if (!played || firstLost !== lastWinnable.moves + 1) return null;
  const before = positions[lastWinnable.moves] as Position;
  const faceDownCards = before.columns.flatMap(({ cards, down }, column) =>
    cards.slice(0, down).map((card, index) => ({ card, column, index })),
  );
  const rescues = new Map(faceDownCards.map((faceDown) => [faceDown, 0]));
  for (const pair of pairsOf(faceDownCards)) {
    const after = play(exchanged(before, ...pair), played);
    const { verdict } = await solver.solve(fullViewOf(after), [], EXCHANGE_BUDGET, yieldControl);
    if (verdict !== "winnable") continue;
    for (const faceDown of pair) rescues.set(faceDown, (rescues.get(faceDown) ?? 0) + 1);
  }
  // The maximum is at least 1, so that no card is blamed if no exchange helped.
  const most = Math.max(1, ...rescues.values());
  const culprit = faceDownCards.findLast((faceDown) => rescues.get(faceDown) === most);
  return culprit
    ? { move: lastWinnable.moves, ...culprit }
    : { move: lastWinnable.moves, card: null };
}

/**
 * Every pair or, if that is too many, pairs that put each card with `EXCHANGES_PER_CARD` others.
 */
function pairsOf(faceDownCards: readonly FaceDownCard[]): [FaceDownCard, FaceDownCard][] {
  return faceDownCards.flatMap((one, first) =>
    faceDownCards.slice(first + 1).flatMap((other, between): [FaceDownCard, FaceDownCard][] => {
      // Think of the cards as a ring. Each is paired with its nearest neighbours on both sides.
      const apart = Math.min(between + 1, faceDownCards.length - between - 1);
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
