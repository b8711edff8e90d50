import { homePile, type Position } from "../engine";
import { isFoundation, type Play } from "./piles";

/**
 * Which of one card's plays a tap makes: a foundation, else the column where covering the top card
 * costs least. Tapped `again`, the card goes on to the next column, so taps reach all of them.
 */
export function tapChoice(
  position: Position,
  plays: readonly Play[],
  again: boolean,
): Play | undefined {
  const home = plays.find(({ to }) => isFoundation(position, to));
  if (home) return home;
  if (again) return plays.find(({ from, to }) => to > from.pile) ?? plays[0];
  return [...plays].sort((a, b) => cost(position, a) - cost(position, b))[0];
}

/**
 * Spending a gap is worst, then burying a card that could go home, then loading face-down cards,
 * then length.
 */
function cost(position: Position, { to }: Play): number {
  const { cards = [], down = 0 } = position.columns[to] ?? {};
  const top = cards.at(-1);
  if (top === undefined) return 20_000;
  return (homePile(position, top) >= 0 ? 10_000 : 0) + down * 200 + cards.length;
}
