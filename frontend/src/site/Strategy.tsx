import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { type Card, play, type VariantKey } from "../engine";
import { capitalised } from "../language/i18n";
import { BulletList } from "./BulletList";
import { instructionCaption, turnedOverCaption } from "./captions";
import { Figure } from "./Figure";
import { PROFILES } from "./profiles";
import { WORKED_EXAMPLES, type WorkedExample } from "./worked-examples";

/** A game's worked examples, followed by its tips. */
export const Strategy = ({ variant }: { readonly variant: VariantKey }): JSX.Element => (
  <>
    <p>
      {t`Your first job is to turn over the face-down cards. These examples show only the columns that matter.`}
    </p>
    {WORKED_EXAMPLES[variant]().map((example) => (
      <Example key={example.title} {...example} />
    ))}
    <h3>{t`More advice`}</h3>
    <BulletList of={PROFILES[variant]().tips} />
  </>
);

/** One picture for each move, and one for the position that they lead to. */
function Example({ title, introduction, position, line }: WorkedExample): JSX.Element {
  let current = position;
  const steps = line.map((move) => {
    const before = current;
    current = play(before, move);
    return { position: before, move };
  });
  const uncovered = current.columns.find(({ down }, at) => down !== position.columns[at]?.down);
  return (
    <section class="example">
      <h3>{title}</h3>
      <p>{capitalised(introduction)}</p>
      <div class="figures">
        {steps.map((step) => (
          <Figure key={step} scene={step} caption={instructionCaption(step.position, step.move)} />
        ))}
        <Figure
          scene={{ position: current }}
          caption={turnedOverCaption(uncovered?.cards.at(-1) as Card)}
        />
      </div>
    </section>
  );
}
