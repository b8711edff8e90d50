/** The preferences that stay on this device: the Settings panel, and the choices under New. */
import { games as measuredOdds } from "../../../games/solver/odds.json";
import { byVariant, VARIANT_KEYS, type VariantKey } from "../engine";
import {
  ANIMATION_SPEEDS,
  CARD_BACKS,
  COURT_LETTERS,
  FOUNDATION_PLACEMENTS,
  type TableOptions,
} from "../table/types";
import { storedRecord } from "../ui/stored-record";

export const THEMES = ["system", "light", "dark"] as const;
export const FELTS = ["spruce", "night", "fireweed", "slate"] as const;
export const DEAL_CHOICES = ["any", "winnable", "easy", "medium", "hard"] as const;
export type DealChoice = (typeof DEAL_CHOICES)[number];

export interface Settings extends Omit<TableOptions, "numberedColumns"> {
  readonly theme: (typeof THEMES)[number];
  readonly felt: (typeof FELTS)[number];
  /** Hides the clock and the score, but not the count of moves. The name is a stored key. */
  readonly hideCounters: boolean;
  /** "Send safe cards home": see auto-home.ts. */
  readonly autoHome: boolean;
  readonly letterKeys: boolean;
}

export const settings = storedRecord<Settings>(
  "northlight.settings",
  {
    theme: "system",
    felt: "spruce",
    back: "aurora",
    courts: "JQK",
    foundations: "auto",
    speed: "normal",
    largeIndex: false,
    fourColours: false,
    leftHanded: false,
    hideCounters: false,
    markMovable: false,
    autoHome: false,
    sound: false,
    letterKeys: true,
  },
  {
    theme: THEMES,
    felt: FELTS,
    back: CARD_BACKS,
    courts: COURT_LETTERS,
    foundations: FOUNDATION_PLACEMENTS,
    speed: ANIMATION_SPEEDS,
  },
);

/** Whether more than nine in ten of the variant's deals were measured to have no win. */
export const isRarelyWinnable = (variant: VariantKey): boolean =>
  measuredOdds[variant].unwinnable > 0.9 * measuredOdds[variant].deals;

/** The last choices under New: the variant, and for each variant the sort of deal. */
export const newGameChoices = storedRecord<
  { variant: VariantKey } & Record<VariantKey, DealChoice>
>(
  "northlight.new",
  { variant: "yukon", ...byVariant((key) => (isRarelyWinnable(key) ? "winnable" : "any")) },
  { variant: VARIANT_KEYS, ...byVariant(() => DEAL_CHOICES) },
);
