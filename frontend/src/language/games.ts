import { t } from "@lingui/core/macro";
import type { VariantKey } from "../engine";

const NAMES: Record<VariantKey, () => string> = {
  yukon: () => t`Yukon`,
  russian: () => t({ message: "Russian", comment: "The game, not the language." }),
  double: () => t`Double Yukon`,
  alaska: () => t`Alaska`,
  moosehide: () => t`Moosehide`,
  relaxed: () => t`Relaxed Yukon`,
  "double-russian": () => t`Double Russian`,
};

export const gameName = (key: VariantKey): string => NAMES[key]();

/**
 * Like `gameName`, but Yukon is marked as Classic, for places where "Yukon" could mean all the
 * games.
 */
export const gameTitle = (key: VariantKey): string =>
  key === "yukon" ? t`Yukon (Classic)` : gameName(key);

const BLURBS: Record<VariantKey, () => string> = {
  yukon: () => t`Red on black, black on red`,
  russian: () => t`Build by suit. Far harder`,
  double: () => t`Two decks, ten columns`,
  alaska: () => t`By suit, up or down`,
  moosehide: () => t`Build on any other suit`,
  relaxed: () => t`Any card fills an empty column`,
  "double-russian": () => t`Two decks, by suit`,
};

/** What sets a game apart, in a few words. */
export const gameBlurb = (key: VariantKey): string => BLURBS[key]();
