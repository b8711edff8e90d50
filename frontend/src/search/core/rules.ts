/**
 * A game's rules in the form that the searches read, and the terms that all the searches use. The
 * server's solver uses the same terms (games/solver/kernel/abstract_position.py).
 *
 * A card is `4 * (rank - 1) + suit`, so `card - 4` is the next lower card of its suit.
 *
 * A *place* is what a card can land on: another card, or an empty column (a *gap*). A place is a
 * *parent* of the cards that it accepts, and they are its *children*.
 *
 * A *parent group* is a set of places that accept the same cards, such as Yukon's two black 8s. It
 * has the number of its first member. In the searches `group` always means a parent group, and
 * never cards that move together.
 *
 * A card is *built* if it lies on a face-up parent. Any other card in a column is *unbuilt*: it
 * still lies where it was dealt, and once it leaves it can never be put back there.
 *
 * A card is *home* when it is on a foundation. A *take-back* moves it from there to a column.
 */
import { type Card, KING, rankOf, suitOf, type Variant } from "../../engine";
import { type ViewRules, variantOfView } from "../view";

/** The place that stands for an empty column. */
export const GAP = 52;
export const PLACES = GAP + 1;

const CARDS = Array.from({ length: 52 }, (_, card) => card);

export class SearchRules {
  /** By place: the cards that may land on it. */
  readonly children: readonly (readonly Card[])[];
  /** By place: the parent group that it is a member of. */
  readonly groupOf: Int32Array;
  /** By card: the parent groups that it may land on. */
  readonly parentGroups: readonly (readonly number[])[];
  /** How many cards a deal has face down. */
  readonly dealtDown: number;
  /** Whether two cards can accept the same children. If not, abstract positions save no work. */
  readonly hasEqualParents: boolean;
  /** Whether all the parents of each card are in one group. `AbstractGame` relies on that. */
  readonly hasOneParentGroup: boolean;
  /** False if no card may be taken back, or if that never helps (docs/solver.md). */
  readonly takesBack: boolean;
  private readonly fitsTable = new Uint8Array(PLACES * 52);

  constructor(readonly variant: Variant) {
    const children = [...variant.children, variant.gapFillers];
    // As strings, the lists can be compared. A card's group is the first card with the same list.
    const childLists = children.map(String);
    this.children = children;
    this.groupOf = Int32Array.from(childLists, (childList, place) =>
      place === GAP ? GAP : childLists.indexOf(childList),
    );
    children.forEach((cards, place) => {
      for (const card of cards) this.fitsTable[place * 52 + card] = 1;
    });
    const groups = [...new Set(this.groupOf)];
    this.parentGroups = CARDS.map((card) => groups.filter((group) => this.fits(card, group)));
    this.dealtDown = variant.faceDown.reduce((sum, down) => sum + down);
    // A card that accepts nothing, such as an Ace, has an empty child list and does not count.
    this.hasEqualParents =
      variant.decks > 1 || CARDS.some((card) => childLists[card] && this.groupOf[card] !== card);
    this.hasOneParentGroup = this.parentGroups.every((groupsOfCard) => groupsOfCard.length === 1);
    this.takesBack = variant.allowsTakeBack && !areTakeBacksUseless(variant);
  }

  fits(card: Card, place: number): boolean {
    return this.fitsTable[place * 52 + card] === 1;
  }
}

/**
 * Take-backs never help with one deck, if a card lands only on a neighbour in its suit and only a
 * King fills a gap. docs/solver.md has the argument.
 */
const areTakeBacksUseless = ({ decks, children, gapFillers }: Variant): boolean =>
  decks === 1 &&
  gapFillers.every((card) => rankOf(card) === KING) &&
  children.every((cards, parent) =>
    cards.every(
      (card) => suitOf(card) === suitOf(parent) && Math.abs(rankOf(card) - rankOf(parent)) === 1,
    ),
  );

const rulesByVariant = new Map<Variant, SearchRules>();

/** The rules of a view's game, with or without take-backs as the view says. */
export function rulesOf(view: ViewRules): SearchRules {
  const variant = variantOfView(view);
  const rules = rulesByVariant.get(variant) ?? new SearchRules(variant);
  rulesByVariant.set(variant, rules);
  return rules;
}
