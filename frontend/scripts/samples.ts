/** Games and positions on which chances are calibrated and measured. */
import { hiddenCount, isWon, legalMoves, type Move, type Position, play } from "../src/engine";
import { SearchBoard } from "../src/search/core/board";
import type { AutoPlayer } from "../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import { type RandomInt, seededRandom } from "../src/search/random";
import { type PositionView, positionsAlong, viewOf } from "../src/search/view";

/**
 * A position's odds of being drawn are these, in twice the number of cards dealt face down. A fixed
 * number from each game would favour short games, which are the lost ones. Each position from a
 * careless game costs a game by hints of its own.
 */
const HINTED_ODDS = 8;
const CARELESS_ODDS = 1;

/** With two decks, cards can be swapped between equal parents almost for ever. */
const MAX_CARELESS_MOVES = 300;

const board = new SearchBoard();

/** Turns a card over if one move can, or else makes any move to a new position, but no take-back. */
export function carelessLine(start: Position, roll: RandomInt): Move[] {
  const keyOf = (position: Position) => board.load(viewOf(position)).hashLow;
  const met = new Set<number>();
  const line: Move[] = [];
  for (let position = start; ; ) {
    met.add(keyOf(position));
    const fresh = legalMoves(position).filter(
      (move) => move.kind !== "fromFoundation" && !met.has(keyOf(play(position, move))),
    );
    const turning = fresh.filter(
      (move) => hiddenCount(play(position, move)) < hiddenCount(position),
    );
    const choices = turning.length > 0 ? turning : fresh;
    if (choices.length === 0 || line.length === MAX_CARELESS_MOVES) return line;
    const move = choices[roll(choices.length)] as Move;
    line.push(move);
    position = play(position, move);
  }
}

export interface CalibrationSample {
  readonly view: PositionView;
  readonly isCareless: boolean;
  /** By hints alone from there, with the cards as they were dealt. */
  readonly isWon: boolean;
}

/** Positions with cards face down, drawn from a deal played by hints and played carelessly. */
export function samplesOf(player: AutoPlayer, start: Position, seed: number): CalibrationSample[] {
  const roll = seededRandom(seed);
  const draw = (positions: Position[], odds: number) =>
    positions.filter(
      (position) => hiddenCount(position) > 0 && roll(2 * hiddenCount(start)) < odds,
    );
  const hinted = positionsAlong(start, player.lineFrom(start));
  const careless = positionsAlong(start, carelessLine(start, roll));
  return [
    ...draw(hinted, HINTED_ODDS).map((position) => ({
      view: viewOf(position),
      isCareless: false,
      isWon: isWon(hinted.at(-1) as Position),
    })),
    ...draw(careless, CARELESS_ODDS).map((position) => ({
      view: viewOf(position),
      isCareless: true,
      isWon: player.wins(position, FULL_PLAN_BUDGET),
    })),
  ];
}
