import type { VariantKey } from "./variants";

/** The addresses that people guess for the two variants whose key is shorter than their name. */
export const VARIANT_ALIASES: Readonly<Record<string, VariantKey>> = {
  "/relaxed-yukon": "relaxed",
  "/double-yukon": "double",
};
