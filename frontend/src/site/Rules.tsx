/** A game's rules, each with pictures. They follow from the game's row in variants.json. */
import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { type Card, type Move, play, VARIANTS, type VariantKey } from "../engine";
import { positionOfColumns, ruleScenes, type Scene, sceneOf } from "../features/diagram";
import { richText } from "../language/rich-text";
import { buildingKind, buildingRule, gapRule, noTakeBackRule } from "../language/rules";
import { turnedOverCaption } from "./captions";
import { Figure } from "./Figure";

/** The aim in brief, and the rule that all the variants share. */
export const Aim = (): JSX.Element => (
  <p>
    {richText(
      t`You win by getting every card onto the foundations, which rise by suit from Ace to King. One rule makes this family what it is: <b>any face-up card can move, and whatever lies on it goes along</b>, in order or not.`,
      { b: <strong /> },
    )}
  </p>
);

/** A position with no move in any variant. */
export const stuckScene = (variant: VariantKey): Scene => ({
  position: positionOfColumns(variant, ["2C | QD", "5D | 9C", "JS | 4H"]),
});

export function Rules({ variant }: { readonly variant: VariantKey }): JSX.Element {
  const scenes = ruleScenes(variant);
  const { decks, allowsTakeBack } = VARIANTS[variant];
  const building = buildingRule(variant);
  const gap = gapRule(variant);
  const takeBack = allowsTakeBack
    ? {
        title: t`A card can come back`,
        text: t`You may take the top card of a foundation back onto a column where it fits.`,
      }
    : noTakeBackRule();
  const buildsBothWays = buildingKind(variant) === "same suit, up or down";
  const kingOnAce = sceneOf(variant, ["KS", "AS"], "t1-t2:1");
  const uncovered = play(scenes.uncovering.position, scenes.uncovering.move as Move);
  return (
    <>
      <Rule
        title={t`To win, move every card to the foundations`}
        sentences={[
          decks === 1
            ? t`There are four foundations, one for each suit.`
            : t`There are eight foundations, two for each suit.`,
          t`Each starts with an Ace, and goes up in order to the King.`,
          t`Cards go to the foundations one at a time, from the end of a column. This is called sending a card home.`,
        ]}
      >
        <Figures of={scenes.foundation} />
      </Rule>
      <Rule
        title={building.title}
        sentences={[
          building.text,
          t`That card must be the last one in another column.`,
          buildsBothWays &&
            t`The Ace is lowest and the King is highest, and neither goes on the other.`,
        ]}
      >
        <Figures of={buildsBothWays ? [...scenes.building, kingOnAce] : scenes.building} />
      </Rule>
      <Rule
        title={t`Any face-up card can move`}
        sentences={[
          t`You can pick up a card from the middle of a column. The cards on top of it come along, in order or not. Only the card that you pick up has to fit.`,
        ]}
      >
        <Figure scene={scenes.group} />
      </Rule>
      <Rule
        title={t`Face-down cards turn over`}
        sentences={[t`A face-down card turns over as soon as you uncover it.`]}
      >
        <Figure scene={scenes.uncovering} />
        <Figure
          scene={{ position: uncovered }}
          caption={turnedOverCaption(uncovered.columns[0]?.cards.at(-1) as Card)}
        />
      </Rule>
      <Rule title={gap.title} sentences={[gap.text]}>
        <Figures of={scenes.gap} />
      </Rule>
      <Rule title={takeBack.title} sentences={[takeBack.text]}>
        <Figure scene={scenes.takeBack} />
      </Rule>
      <Rule
        title={t`When no move is left`}
        sentences={[
          t`There is no stock and no redeal. When no move is left the game is lost, though Undo still works.`,
        ]}
      >
        <Figure scene={stuckScene(variant)} caption={t`None of these cards can move.`} />
      </Rule>
    </>
  );
}

interface RuleProps {
  readonly title: string;
  /** `false` leaves a sentence out. */
  readonly sentences: readonly (string | false)[];
  readonly children: ComponentChildren;
}

const Rule = ({ title, sentences, children }: RuleProps): JSX.Element => (
  <section class="rule">
    <h3>{title}</h3>
    <p>{sentences.filter(Boolean).join(" ")}</p>
    <div class="figures">{children}</div>
  </section>
);

const Figures = ({ of }: { readonly of: readonly Scene[] }): JSX.Element => (
  <>
    {of.map((scene) => (
      <Figure key={scene} scene={scene} />
    ))}
  </>
);
