/** Draws the positions on which the chance of winning is calibrated and checked. */
import { hiddenCount, isWon, type Position } from "../src/engine";
import type { AutoPlayer } from "../src/search/hints/auto-player";
import { FULL_PLAN_BUDGET } from "../src/search/hints/plans";
import { seededRandom } from "../src/search/random";
import { type PositionView, positionsAlong, viewOf } from "../src/search/view";
import { carelessLine } from "./players";

/**
 * Each position is drawn with these odds in twice the number of cards dealt face down. Drawing a
 * fixed number from each game would favour short games, which are the lost ones. Positions from
 * careless games are drawn less often, because each needs a game by hints to learn its result.
 */
const HINTED_ODDS = 8;
const CARELESS_ODDS = 1;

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
