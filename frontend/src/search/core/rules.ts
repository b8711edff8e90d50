/** The engine's tables in the form that the searches read, and which cuts those rules allow. */
import { byVariant, type Card, KING, rankOf, suitOf, VARIANTS, type Variant } from "../../engine";

/** A place is what a card can land on: a card, or this, an empty column. */
export const GAP = 52;
export const PLACES = GAP + 1;

const CARDS = Array.from({ length: 52 }, (_, card) => card);

export class SearchRules {
  /** By place: the cards that may land on it. */
  readonly children: readonly (readonly Card[])[];
  /** By place: its group, the places that take the same cards, such as Yukon's black 8s. */
  readonly groupOf: Int32Array;
  /** By card: the groups that it may land on. */
  readonly parentGroups: readonly (readonly number[])[];
  /** How many cards a deal has face down. */
  readonly dealtDown: number;
  /** Whether an outline can stand for more than one position. */
  readonly hasEqualParents: boolean;
  /** What `Rooms` needs: that a seated card takes up room in one group, and never in another. */
  readonly hasOneParentGroup: boolean;
  /** False if no card may be taken back, or if that never helps (docs/solver.md). */
  readonly takesBack: boolean;
  private readonly fitting = new Uint8Array(PLACES * 52);

  constructor(readonly variant: Variant) {
    const children = [...variant.children, variant.gapFillers];
    const names = children.map(String);
    this.children = children;
    this.groupOf = Int32Array.from(names, (name, place) =>
      place === GAP ? GAP : names.indexOf(name),
    );
    children.forEach((cards, place) => {
      for (const card of cards) this.fitting[place * 52 + card] = 1;
    });
    const groups = [...new Set(this.groupOf)];
    this.parentGroups = CARDS.map((card) => groups.filter((group) => this.fits(card, group)));
    this.dealtDown = variant.faceDown.reduce((sum, down) => sum + down);
    this.hasEqualParents =
      variant.decks > 1 || CARDS.some((card) => names[card] && this.groupOf[card] !== card);
    this.hasOneParentGroup = this.parentGroups.every((needed) => needed.length === 1);
    this.takesBack = variant.allowsTakeBack && !areTakeBacksUseless(variant);
  }

  fits(card: Card, place: number): boolean {
    return this.fitting[place * 52 + card] === 1;
  }
}

/** One deck, in which a card lands only on a neighbour in its suit, and only a King in a gap. */
const areTakeBacksUseless = ({ decks, children, gapFillers }: Variant): boolean =>
  decks === 1 &&
  gapFillers.every((card) => rankOf(card) === KING) &&
  children.every((cards, parent) =>
    cards.every(
      (card) => suitOf(card) === suitOf(parent) && Math.abs(rankOf(card) - rankOf(parent)) === 1,
    ),
  );

export const RULES = byVariant((key) => new SearchRules(VARIANTS[key]));
