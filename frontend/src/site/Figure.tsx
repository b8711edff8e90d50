/** A diagram with a caption. Captions are written from the scene, so they name the cards shown. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { type Card, type Move, movedCard, type Position } from "../engine";
import { Diagram, isAllowed, type Scene, targetCard } from "../features/diagram";
import { cardName, cardNoun } from "../language/cards";
import { capitalised, currentLocale } from "../language/i18n";

interface Props {
  readonly scene: Scene;
  /** By default the caption says whether the scene's move is allowed. */
  readonly caption?: string;
}

export const Figure = ({ scene, caption }: Props): JSX.Element => (
  <figure>
    <Diagram scene={scene} label={cardsInView(scene.position)} />
    <figcaption>{capitalised(caption ?? verdictOn(scene.position, scene.move as Move))}</figcaption>
  </figure>
);

/** The face-up cards, column by column, for a reader who cannot see the picture. */
function cardsInView({ columns }: Position): string {
  const list = new Intl.ListFormat(currentLocale(), { type: "conjunction", style: "narrow" });
  return columns
    .map(({ cards, down }) => list.format(cards.slice(down).map(cardName)))
    .filter(Boolean)
    .join("; ");
}

export function verdictOn(position: Position, move: Move): string {
  const card = cardNoun(movedCard(position, move));
  const allowed = isAllowed(position, move);
  if (move.kind === "toFoundation") {
    return allowed
      ? t`The ${card} is next, so it can go to the foundation.`
      : t`The ${card} must wait for its turn.`;
  }
  const covered = targetCard(position, move);
  if (covered === undefined) {
    return allowed
      ? t`The ${card} can go to the empty column.`
      : t`The ${card} cannot go to the empty column.`;
  }
  const target = cardNoun(covered);
  if (move.kind === "fromFoundation") {
    return allowed
      ? t`The ${card} can come back onto the ${target}.`
      : t`The ${card} would fit on the ${target}, but cannot come back.`;
  }
  if (!allowed) return t`The ${card} cannot go on the ${target}.`;
  return move.count > 1
    ? t`The ${card} can go on the ${target}, and the cards on it come along.`
    : t`The ${card} can go on the ${target}.`;
}

/** The caption of the position that a move leads to, if the move turns over `card`. */
export function turnedOver(turned: Card): string {
  const card = cardNoun(turned);
  return t`The ${card} turns over.`;
}
