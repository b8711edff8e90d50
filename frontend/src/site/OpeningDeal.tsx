import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANTS, type VariantKey } from "../engine";

const CARD = { width: 31, height: 43, rx: 3 };
/** The distance to the next column, and to the next card after a face-down and a face-up card. */
const STEP = { column: 38, faceDown: 6, faceUp: 11 };
const MARGIN = 8;
const TOP = 2 * MARGIN + CARD.height;

/** A diagram of the opening deal. */
export function OpeningDeal({ variant }: { readonly variant: VariantKey }): JSX.Element {
  const { decks, faceDown, faceUpPasses } = VARIANTS[variant];
  const [cards, columns] = [52 * decks, faceDown.length];
  const hidden = faceDown.reduce((sum, down) => sum + down);
  const caption = t`All ${plural(cards, { one: "# card is", other: "# cards are" })} dealt at the start, into ${plural(columns, { one: "# column", other: "# columns" })}, with ${hidden} of them face down. The empty places are the foundations.`;
  const left = (column: number) => MARGIN + column * STEP.column;
  const dealt = faceDown.flatMap((down, column) => {
    const up = faceUpPasses.filter((first) => first <= column).length;
    return Array.from({ length: down + up }, (_, index) => ({
      x: left(column),
      y: TOP + Math.min(index, down) * STEP.faceDown + Math.max(index - down, 0) * STEP.faceUp,
      class: index < down ? "down" : "up",
    }));
  });
  const foundations = Array.from({ length: 4 * decks }, (_, index) => ({
    x: left(columns - 1 - index),
    y: MARGIN,
    class: "home",
  }));
  const height = Math.max(...dealt.map(({ y }) => y)) + CARD.height + MARGIN;
  return (
    <figure class="opening">
      <svg
        class="layout"
        viewBox={`0 0 ${left(columns)} ${height}`}
        role="img"
        aria-label={caption}
      >
        {[...foundations, ...dealt].map((card) => (
          <rect key={`${card.x} ${card.y}`} {...CARD} {...card} />
        ))}
      </svg>
      <figcaption aria-hidden="true">{caption}</figcaption>
    </figure>
  );
}
