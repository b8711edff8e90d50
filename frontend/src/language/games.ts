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

/** The name where it has to tell the first game from the rest of its family. */
export const gameTitle = (key: VariantKey): string =>
  key === "yukon" ? t`Yukon (Classic)` : gameName(key);
