/** Makes up complete positions that agree with a view, by dealing its unseen cards at random. */
import { type Card, crc32, makeCard, type Position, VARIANTS } from "../../engine";
import { seededRandom } from "../random";
import { type PositionView, variantOfView } from "../view";

const foundationsOf = ({ variant, foundations }: PositionView): Card[][] =>
  foundations.map((height, pile) =>
    Array.from({ length: height }, (_, below) =>
      makeCard(below + 1, Math.floor(pile / VARIANTS[variant].decks)),
    ),
  );

/** The cards that a view does not show, in the order of the pack. */
export function unseenCards(view: PositionView): Card[] {
  const copies = new Array<number>(52).fill(VARIANTS[view.variant].decks);
  const placed = [...foundationsOf(view), ...view.columns.flatMap(({ known, up }) => [known, up])];
  for (const card of placed.flat()) copies[card] = (copies[card] ?? 0) - 1;
  return copies.flatMap((count, card) => new Array<Card>(count).fill(card));
}

/**
 * Returns a function that deals the unseen cards anew at each call. The seed comes from the view
 * alone, so the result does not depend on where those cards really lie.
 */
export function reshuffler(view: PositionView, salt = ""): () => Position {
  const random = seededRandom(crc32(salt + JSON.stringify(view)));
  const unseen = unseenCards(view);
  const foundations = foundationsOf(view);
  return () => {
    const pack = [...unseen];
    const draw = () => pack.splice(random(pack.length), 1)[0] as Card;
    const columns = view.columns.map(({ down, known, up }) => ({
      cards: [...Array.from({ length: down }, draw), ...known, ...up],
      down: down + known.length,
    }));
    return withTwinsApart({ variant: variantOfView(view), columns, foundations, score: 0 });
  };
}

/** Gives the second copy of each card in the columns its number in the second deck. */
function withTwinsApart(position: Position): Position {
  const used = new Set(position.foundations.flat());
  const numbered = (face: Card): Card => {
    const card = used.has(face) ? face + 52 : face;
    used.add(face);
    return card;
  };
  const columns = position.columns.map(({ cards, down }) => ({ cards: cards.map(numbered), down }));
  return { ...position, columns };
}
