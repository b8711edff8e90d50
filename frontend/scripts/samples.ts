/** Games and positions on which chances are calibrated and measured. */
import { hiddenCount, isWon, legalMoves, type Move, type Position, play } from "../src/engine";
import { Board } from "../src/search/core/board";
import { LAST_RESORT } from "../src/search/plan";
import type { Player } from "../src/search/player";
import { type Dice, twister } from "../src/search/twister";
import { positionsAlong, type View, viewOf } from "../src/search/view";

/**
 * A position's odds of being drawn are these, in twice the number of cards dealt face down. A fixed
 * number from each game would favour short games, which are the lost ones. Each position from a
 * careless game costs a game by hints of its own.
 */
const TIDY = 8;
const MESSY = 1;

/** With two decks, cards can be swapped between equal parents almost for ever. */
const LONGEST = 300;

const board = new Board();

/** Turns a card over if one move can, or else makes any move to a new position, but no take-back. */
export function carelessLine(start: Position, roll: Dice): Move[] {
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
    if (choices.length === 0 || line.length === LONGEST) return line;
    const move = choices[roll(choices.length)] as Move;
    line.push(move);
    position = play(position, move);
  }
}

export interface Sample {
  readonly view: View;
  readonly isMessy: boolean;
  /** By hints alone from there, with the cards as they were dealt. */
  readonly isWon: boolean;
}

/** Positions with cards face down, drawn from a deal played by hints and played carelessly. */
export function samplesOf(player: Player, start: Position, seed: number): Sample[] {
  const roll = twister(seed);
  const draw = (positions: Position[], odds: number) =>
    positions.filter(
      (position) => hiddenCount(position) > 0 && roll(2 * hiddenCount(start)) < odds,
    );
  const hinted = positionsAlong(start, player.lineFrom(start));
  const careless = positionsAlong(start, carelessLine(start, roll));
  return [
    ...draw(hinted, TIDY).map((position) => ({
      view: viewOf(position),
      isMessy: false,
      isWon: isWon(hinted.at(-1) as Position),
    })),
    ...draw(careless, MESSY).map((position) => ({
      view: viewOf(position),
      isMessy: true,
      isWon: player.wins(position, LAST_RESORT),
    })),
  ];
}
