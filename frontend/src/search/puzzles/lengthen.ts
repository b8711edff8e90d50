/**
 * Makes a longer puzzle out of a played position, for the lengths that play reaches too seldom. In
 * Double Yukon, a card can nearly always be turned over in four moves or fewer.
 *
 * It exchanges two cards that the game has not touched, and keeps the exchange unless the shortest
 * line gets shorter. The game's moves stay legal, so the result is still the position that those
 * moves reach, from a different shuffle.
 */
import { type Card, movedCard, type Position, play } from "../../engine";
import { SearchBoard } from "../core/board";
import type { SearchStep } from "../core/steps";
import type { RandomInt } from "../random";
import { fullViewOf } from "../view";
import { legalSteps } from "./legal-steps";
import type { DealtLine } from "./played-positions";
import { isMostlyHomeMoves, isWorthSolving } from "./quality";
import { findShortestLines } from "./shortest-lines";

/** An exchange is dropped if the search then needs more positions than this. */
const BUDGET = 200;
/** A position that has not become a puzzle after this many exchanges is given up. */
const MAX_EXCHANGES = 3000;
/** Long answers need few legal moves, so no exchange may raise their number above this. */
const FEW_CHOICES = 5;

const board = new SearchBoard();

/** The same moves from a shuffle in which they lead to a puzzle of `length` moves, or null. */
export function lengthen(game: DealtLine, length: number, random: RandomInt): DealtLine | null {
  let { start } = game;
  let position = game.moves.reduce(play, start);
  const untouched = untouchedCards(game);
  const faceDown = new Set(position.columns.flatMap(({ cards, down }) => cards.slice(0, down)));
  const pick = () => untouched[random(untouched.length)] as Card;
  let best = { length: 1, choices: Number.POSITIVE_INFINITY };
  for (let exchanges = 0; exchanges < MAX_EXCHANGES; exchanges++) {
    const [one, other] = [pick(), pick()];
    if (faceDown.has(one) && faceDown.has(other)) continue;
    const changed = exchange(position, one, other);
    const choices = legalSteps(board.load(fullViewOf(changed))).length;
    if (choices > Math.max(best.choices, FEW_CHOICES)) continue;
    const result = findShortestLines(board, length, BUDGET);
    if (result.kind !== "found" || result.lines.some(isMostlyHomeMoves)) continue;
    const found = (result.lines[0] as SearchStep[]).length;
    if (found < best.length) continue;
    best = { length: found, choices };
    position = changed;
    start = exchange(start, one, other);
    if (found === length && isWorthSolving(board, result.lines))
      return { start, moves: game.moves };
  }
  return null;
}

/** The cards that no move has picked up or landed on. Whether a move is legal depends on no other. */
function untouchedCards({ start, moves }: DealtLine): Card[] {
  const untouched = new Set(start.columns.flatMap(({ cards }) => cards));
  let position = start;
  for (const move of moves) {
    untouched.delete(movedCard(position, move));
    const place = "target" in move ? position.columns[move.target]?.cards.at(-1) : undefined;
    if (place !== undefined) untouched.delete(place);
    position = play(position, move);
  }
  return [...untouched];
}

function exchange(position: Position, one: Card, other: Card): Position {
  const replace = (card: Card) => (card === one ? other : card === other ? one : card);
  const columns = position.columns.map((column) => {
    const isAffected = column.cards.includes(one) || column.cards.includes(other);
    return isAffected ? { ...column, cards: column.cards.map(replace) } : column;
  });
  return { ...position, columns };
}
