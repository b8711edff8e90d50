/** The rules in which the variants differ, in words. The tips, the lesson and the articles share them. */
import { t } from "@lingui/core/macro";
import { VARIANTS, type VariantKey } from "../engine";

export interface RuleText {
  readonly title: string;
  readonly text: string;
}

export type BuildingKind =
  "other colour" | "same suit" | "same suit, up or down" | "any other suit";

/** Which cards a card may be put on in this variant. */
export function buildingKind(variant: VariantKey): BuildingKind {
  const { parent_suit, parent_ranks } = VARIANTS[variant].definition;
  if (parent_suit === "other colour") return "other colour";
  if (parent_suit === "any other") return "any other suit";
  return parent_ranks.length > 1 ? "same suit, up or down" : "same suit";
}

export const buildsBySuit = (variant: VariantKey): boolean =>
  VARIANTS[variant].definition.parent_suit === "same";

export const gapTakesAnyCard = (variant: VariantKey): boolean =>
  VARIANTS[variant].definition.gap_takes === "any";

export function buildingRule(variant: VariantKey): RuleText {
  switch (buildingKind(variant)) {
    case "other colour":
      return {
        title: t`Red on black, black on red`,
        text: t`A card goes on a card that is one rank higher and of the other colour.`,
      };
    case "same suit":
      return {
        title: t`Build by suit`,
        text: t`A card goes on a card that is one rank higher and of the same suit.`,
      };
    case "same suit, up or down":
      return {
        title: t`By suit, up or down`,
        text: t`A card goes on a card of the same suit that is one rank higher or lower.`,
      };
    case "any other suit":
      return {
        title: t`Build on any other suit`,
        text: t`A card goes on a card that is one rank higher and of any other suit.`,
      };
  }
}

export const gapRule = (variant: VariantKey): RuleText =>
  gapTakesAnyCard(variant)
    ? {
        title: t`Any card fills an empty column`,
        text: t`An empty column takes any card, with whatever lies on it.`,
      }
    : {
        title: t`Only a King fills an empty column`,
        text: t`An empty column takes only a King, with whatever lies on it.`,
      };

export const noTakeBackRule = (): RuleText => ({
  title: t`No way back from the foundations`,
  text: t`A card on a foundation stays there.`,
});

/** The rule that a player who is new to this variant most needs. For Yukon, the rule that all share. */
export function distinctiveRule(variant: VariantKey): "building" | "gap" | "takeBack" | "group" {
  if (buildingKind(variant) !== "other colour") return "building";
  if (gapTakesAnyCard(variant)) return "gap";
  return VARIANTS[variant].allowsTakeBack ? "group" : "takeBack";
}
