import { t } from "@lingui/core/macro";
import type { VariantKey } from "../engine";

const BLURBS: Record<VariantKey, () => string> = {
  yukon: () => t`Red on black, black on red`,
  russian: () => t`Build by suit. Far harder`,
  double: () => t`Two decks, ten columns`,
  alaska: () => t`By suit, up or down`,
  moosehide: () => t`On any other suit`,
  relaxed: () => t`Any card fills a gap`,
  "double-russian": () => t`Two decks, by suit`,
};

/** What sets a game apart, in a few words. */
export const gameBlurb = (key: VariantKey): string => BLURBS[key]();
