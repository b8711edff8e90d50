import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANTS, type VariantKey } from "../engine";
import type { FeatureProps } from "../features/props";
import { isAnyTipSeen, markTipSeen } from "../game/tips";
import {
  buildingRule,
  distinctiveRule,
  gapRule,
  noTakeBackRule,
  type RuleText,
} from "../language/rules";
import { Notice } from "../ui/Notice";
import { TipPicture } from "./lazy-screens";
import "./first-game-tip.css";

function tipText(variant: VariantKey): RuleText {
  switch (distinctiveRule(variant)) {
    case "building":
      return buildingRule(variant);
    case "gap":
      return gapRule(variant);
    case "takeBack":
      return noTakeBackRule();
    case "group":
      return {
        title: t`Any face-up card can move`,
        text: t`Even a buried one: the cards on top come along. Tap it or drag it.`,
      };
  }
}

/** One more rule that this player is unlikely to know, for screens that have room for it. */
function secondRule(variant: VariantKey, isFirstVisit: boolean): string | null {
  const first = distinctiveRule(variant);
  if (isFirstVisit && first !== "group") return t`Any face-up card can move.`;
  if (!VARIANTS[variant].allowsTakeBack && first !== "takeBack") return noTakeBackRule().text;
  return null;
}

/**
 * Shows the one rule that sets a variant apart, in its first game. The picture comes with the
 * screens, but its room is kept from the start, so that nothing moves when it arrives.
 */
export function FirstGameTip({
  variant,
  openScreen,
}: FeatureProps & { readonly variant: VariantKey }): JSX.Element {
  const { title, text } = tipText(variant);
  const isFirstVisit = !isAnyTipSeen();
  const detail = secondRule(variant, isFirstVisit);
  return (
    <div class="first-game-tip">
      <Notice
        title={title}
        actions={[
          [t`One-minute lesson`, () => openScreen("lesson")],
          [t`Rules`, () => openScreen("rules")],
        ]}
        onClose={() => markTipSeen(variant)}
      >
        <div class="tip-picture">
          <TipPicture variant={variant} label={title} />
        </div>
        <p class="tip-rule">
          {text} {detail && <span class="detail">{detail}</span>}
        </p>
        {isFirstVisit && (
          <p class="note">{t`A coach, no ads, and proven winnable deals under New.`}</p>
        )}
      </Notice>
    </div>
  );
}
