/** A game's layout and rules, generated from its definition in variants.json. */
import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import definitions from "../../../games/engine/variants.json";
import { VARIANTS, type VariantDefinition, type VariantKey } from "../engine";
import { richText } from "../language/rich-text";

interface Props {
  readonly variant: VariantKey;
}

function landingRule({ parent_suit, parent_ranks }: VariantDefinition): string {
  if (parent_ranks.length > 1) {
    return t`A card lands on the last card of another column if that is of the same suit and one rank higher or lower.`;
  }
  if (parent_suit === "same") {
    return t`A card lands on the last card of another column if that is one rank higher and of the same suit.`;
  }
  return parent_suit === "other colour"
    ? t`A card lands on the last card of another column if that is one rank higher and of the other colour.`
    : t`A card lands on the last card of another column if that is one rank higher and of any other suit.`;
}

/** The rules in which the games differ. */
export const variantRules = (definition: VariantDefinition): string[] => [
  landingRule(definition),
  definition.gap_takes === "any"
    ? t`An empty column takes any card, with whatever lies on it.`
    : t`An empty column takes only a King, with whatever lies on it.`,
  definition.allows_take_back
    ? t`A card may come back from a foundation.`
    : t`A card on a foundation stays there.`,
];

/** The aim of the game, which is the same in every variant. */
export const Aim = (): JSX.Element => (
  <p>
    {richText(
      t`You win by getting every card onto the foundations, which rise by suit from Ace to King. One rule makes this family what it is: <b>any face-up card can move, and whatever lies on it goes along</b>, in order or not.`,
      { b: <strong /> },
    )}
  </p>
);

export const BulletList = ({ of }: { readonly of: readonly string[] }): JSX.Element => (
  <ul>
    {of.map((item) => (
      <li key={item}>{item}</li>
    ))}
  </ul>
);

export const Rules = ({ variant }: Props): JSX.Element => (
  <BulletList
    of={[
      ...variantRules(definitions[variant]),
      t`A face-down card turns over as soon as you uncover it.`,
      t`Cards go to the foundations one at a time, from the end of a column.`,
      t`There is no stock and no redeal. When no move is left the game is lost, though Undo still works.`,
    ]}
  />
);

const CARD = { width: 31, height: 43, rx: 3 };
/** The distance to the next column, and to the next card after a face-down and a face-up card. */
const STEP = { column: 38, faceDown: 6, faceUp: 11 };
const MARGIN = 8;
const TOP = 2 * MARGIN + CARD.height;

/** A diagram of the opening deal. */
export function Layout({ variant }: Props): JSX.Element {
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
    <figure>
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
