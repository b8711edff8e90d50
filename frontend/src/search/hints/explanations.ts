/** What a hint tells the player: what each step is for, and why the first was chosen. */
import type { Card, CopySide } from "../../engine";

/** A card that an explanation names. */
export interface NamedCard {
  /** The card's rank and suit, as a number below 52. It does not tell two copies apart. */
  readonly card: Card;
  /**
   * With two decks, which copy is meant. "other" is the second copy of the card that moves, of the
   * card that it lands on, or of one already named. Null if there is no doubt.
   */
  readonly copy: "other" | CopySide | null;
}

/**
 * What one step of a plan is for. `wantedBy` and `next` are cards that move in a later step, which
 * depends on this one.
 */
export type StepReason =
  /** Turns over an unseen card, which lies under `card`. */
  | { readonly kind: "turns"; readonly card: NamedCard }
  /** Turns over `card`, which was seen before an undo and moves later. */
  | { readonly kind: "turns-again"; readonly card: NamedCard }
  | { readonly kind: "wins" }
  /** Uncovers `card`, and `wantedBy` lands on it. */
  | { readonly kind: "uncovers-place"; readonly card: NamedCard; readonly wantedBy: NamedCard }
  /** Uncovers `card`, which then goes home. */
  | { readonly kind: "uncovers-for-home"; readonly card: NamedCard }
  /** Empties a column, which `wantedBy` later fills. */
  | { readonly kind: "empties-for"; readonly wantedBy: NamedCard }
  /**
   * Carries `card` to another column as part of the moved group. `wantedBy` later lands on it,
   * which it could not do if the two were still in one column.
   */
  | { readonly kind: "carries"; readonly card: NamedCard; readonly wantedBy: NamedCard }
  /** Sends `card` home, so that `next`, the next card of its suit, can follow it. */
  | { readonly kind: "home-for-next"; readonly card: NamedCard; readonly next: NamedCard }
  /** Sends home a card that can be of no more use in the columns. */
  | { readonly kind: "home-safely"; readonly card: NamedCard }
  /** Takes `card` back from its foundation, and `wantedBy` lands on it. */
  | { readonly kind: "back-as-place"; readonly card: NamedCard; readonly wantedBy: NamedCard }
  /** Takes `card` back, so that `next`, which lay under it, can be taken back too. */
  | { readonly kind: "back-for-next"; readonly card: NamedCard; readonly next: NamedCard }
  /** No later step was found to depend on this one, so these say only what it does to `card`. */
  | { readonly kind: "only-uncovers" | "only-home" | "only-back"; readonly card: NamedCard }
  | { readonly kind: "only-empties" };

/** A legal move that competes with the hinted one. */
export type RivalMove =
  /** Another card could take the same place. */
  | { readonly kind: "card"; readonly card: NamedCard }
  /** The hinted card could land on `place`. */
  | { readonly kind: "place"; readonly card: NamedCard; readonly place: NamedCard }
  /** The hinted card could go to an empty column, or home. */
  | { readonly kind: "gap" | "home"; readonly card: NamedCard };

/** How the hinted move compares with its rival. */
export type RivalVerdict =
  /** The plan lands `wantedBy` on the rival's place, and fails if the two places are swapped. */
  | { readonly kind: "place-needed"; readonly wantedBy: NamedCard }
  /** The cards seen prove that the rival loses. */
  | { readonly kind: "loses" }
  /** The plan sends home the card that the rival would cover. */
  | { readonly kind: "covers-home-card" }
  /** The hinted move turns a card over, and the rival does not. */
  | { readonly kind: "turns-nothing" }
  /** The rival's card moves later in the plan. */
  | { readonly kind: "moves-later" }
  /** The rival's card already lies on a card that it fits. */
  | { readonly kind: "already-placed" }
  /** The hinted plan wins, and no win is known after the rival. */
  | { readonly kind: "known-win" }
  /** The search found no plan that begins with the rival, or only one that is proven to lose. */
  | { readonly kind: "no-plan" }
  /**
   * These compare the hinted plan with the best one found that begins with the rival. In order: the
   * hinted plan has the better chance, it has fewer moves, the two chances are about equal, or the
   * rival's chance is higher.
   */
  | { readonly kind: "better-chance" | "shorter" | "equal" | "rival-scores-higher" };

/** Why the hint is this move, where another card or another place would also have been legal. */
export type HintChoice =
  | { readonly kind: "rival"; readonly rival: RivalMove; readonly verdict: RivalVerdict }
  /** The card goes to one of several empty columns. */
  | { readonly kind: "any-gap" };
