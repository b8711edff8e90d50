/** What a screen reader hears. No face-down card is ever named. */
import { type Card, cardName, faceUp, isWon, type Position, SUIT_WORDS } from "../engine";
import {
  cardAt,
  cardsIn,
  fittingSpots,
  foundationSuit,
  isFoundation,
  type Play,
  pilesOf,
  type Spot,
  topOf,
} from "./piles";

const counted = (count: number): string => `${count} ${count === 1 ? "card" : "cards"}`;

const pileName = (position: Position, pile: number): string =>
  isFoundation(position, pile)
    ? `${SUIT_WORDS[foundationSuit(position, pile)]} foundation`
    : `column ${pile + 1}`;

const nameAt = (position: Position, spot: Spot): string => cardName(cardAt(position, spot) as Card);

const placedName = (position: Position, spot: Spot): string =>
  `${nameAt(position, spot)} in ${pileName(position, spot.pile)}`;

export function pileLabel(position: Position, pile: number): string {
  const down = position.columns[pile]?.down;
  return pileName(position, pile) + (down ? `, ${counted(down)} face down` : "");
}

export const gapLabel = (position: Position, pile: number): string =>
  `Empty ${pileName(position, pile)}`;

export function cardLabel(position: Position, spot: Spot, movable: boolean): string {
  const load = topOf(position, spot.pile).index - spot.index;
  const carries = load > 0 ? `carrying ${counted(load)}` : "top card";
  return `${nameAt(position, spot)}, ${pileName(position, spot.pile)}, ${carries}${movable ? ", can move" : ""}`;
}

/** Said after the label: the cards that lie on this one, or else those that would fit on it. */
export function spotDetail(position: Position, spot: Spot): string {
  const load = cardsIn(position, spot.pile).slice(spot.index + 1);
  if (load.length > 0) return `Carries ${load.map(cardName).join(", ")}.`;
  const fitting = fittingSpots(position, spot).map((fit) => placedName(position, fit));
  return fitting.length > 0 ? `Takes ${fitting.join(", or ")}.` : "";
}

export function playWords(position: Position, { from, to }: Play): string {
  const top = topOf(position, to);
  const onCard = top.index >= 0 && !isFoundation(position, to);
  return `${placedName(position, from)} to ${onCard ? placedName(position, top) : pileName(position, to)}`;
}

export const dealWords = ({ variant, columns }: Position): string =>
  `${variant.title} dealt in ${columns.length} columns.`;

/** What moved and what turned over, whether by a move, an undo or several of them. */
export function changeWords(before: Position, after: Position): string {
  const shown = new Set(pilesOf(before).flatMap(faceUp));
  const moved: string[] = [];
  const turned: string[] = [];
  pilesOf(after).forEach((column, pile) => {
    const had = cardsIn(before, pile);
    const [first, ...rest] = faceUp(column).filter((card) => !had.includes(card));
    const place = pileName(after, pile);
    if (first !== undefined) {
      moved.push(
        `${cardName(first)}${rest.length > 0 ? ` with ${counted(rest.length)}` : ""} to ${place}.`,
      );
    }
    for (const card of faceUp(column)) {
      if (!shown.has(card)) turned.push(`Turned over ${cardName(card)} in ${place}.`);
    }
    if (had.length > 0 && column.cards.length === 0) turned.push(`Nothing is left in ${place}.`);
  });
  return [...moved, ...turned, ...(isWon(after) ? ["Every card is home."] : [])].join(" ");
}
