import type { JSX } from "preact";
import type { Move, Position } from "../engine";
import { Diagram, type Scene } from "../features/diagram";
import { cardName } from "../language/cards";
import { capitalised, currentLocale } from "../language/i18n";
import { ruleCaption } from "./captions";

interface Props {
  readonly scene: Scene;
  /** By default the caption says whether the scene's move is allowed. */
  readonly caption?: string;
}

/** A diagram with a caption. */
export const Figure = ({ scene, caption }: Props): JSX.Element => (
  <figure>
    <Diagram scene={scene} label={cardsInView(scene.position)} />
    <figcaption>
      {capitalised(caption ?? ruleCaption(scene.position, scene.move as Move))}
    </figcaption>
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
