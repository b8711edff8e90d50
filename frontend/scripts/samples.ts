/** Draws the positions on which the chance of winning is calibrated and checked. */
import { hiddenCount, isWon, legalMoves, type Move, type Position, play } from "../src/engine";
import { SearchBoard } from "../src/search/core/board";
import type { AutoPlayer } from "../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import { type RandomInt, seededRandom } from "../src/search/random";
import { type PositionView, positionsAlong, viewOf } from "../src/search/view";

/**
 * Each position is drawn with these odds in twice the number of cards dealt face down. Drawing a
 * fixed number from each game would favour short games, which are the lost ones. Positions from
 * careless games are drawn less often, because each needs a game by hints to learn its result.
 */
const HINTED_ODDS = 8;
const CARELESS_ODDS = 1;

/** With two decks, cards can move between equal parents almost for ever. */
const MAX_CARELESS_MOVES = 300;

const board = new SearchBoard();

/**
 * Plays carelessly: turns a card over if one move can, and otherwise makes a random move to a new
 * position. It takes no card back.
 */
export function carelessLine(start: Position, random: RandomInt): Move[] {
  const keyOf = (position: Position) => board.load(viewOf(position)).hashLow;
  const visited = new Set<number>();
  const line: Move[] = [];
  for (let position = start; ; ) {
    visited.add(keyOf(position));
    const fresh = legalMoves(position).filter(
      (move) => move.kind !== "fromFoundation" && !visited.has(keyOf(play(position, move))),
    );
    const turning = fresh.filter(
      (move) => hiddenCount(play(position, move)) < hiddenCount(position),
    );
    const choices = turning.length > 0 ? turning : fresh;
    if (choices.length === 0 || line.length === MAX_CARELESS_MOVES) return line;
    const move = choices[random(choices.length)] as Move;
    line.push(move);
    position = play(position, move);
  }
}

export interface CalibrationSample {
  readonly view: PositionView;
  readonly isCareless: boolean;
  /** Whether hints alone win from there, with the cards as they were dealt. */
  readonly isWon: boolean;
}

/** Positions with cards face down, drawn from a deal played by hints and played carelessly. */
export function samplesOf(player: AutoPlayer, start: Position, seed: number): CalibrationSample[] {
  const random = seededRandom(seed);
  const draw = (positions: Position[], odds: number) =>
    positions.filter(
      (position) => hiddenCount(position) > 0 && random(2 * hiddenCount(start)) < odds,
    );
  const hinted = positionsAlong(start, player.lineFrom(start));
  const careless = positionsAlong(start, carelessLine(start, random));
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
