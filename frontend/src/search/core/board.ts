// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * The position that a search works on. It is changed in place, and every step can be reversed.
 *
 * All columns share flat arrays that are indexed by *slot*. The first slot of a column is its
 * *floor* and holds no card. The known cards follow it, bottom first. Unseen cards have no slots,
 * and are only counted.
 */
import { type Card, makeCard } from "../../engine";
import { type ColumnView, type PositionView, viewRulesOf } from "../view";
import { GAP, rulesOf, type SearchRules } from "./rules";
import { HOME, payloadOf, type SearchStep, sourceOf, TURNS, targetOf, UNTURNS } from "./steps";

/** The move notation can name no more columns than this. */
export const MAX_COLUMNS = 10;
/** Room for the floor and two whole decks. */
export const SLOTS_PER_COLUMN = 128;
export const SLOTS = MAX_COLUMNS * SLOTS_PER_COLUMN;

export const floorOf = (column: number): number => column * SLOTS_PER_COLUMN;

export function mixHash(hash: number, value: number, multiplier: number): number {
  const mixed = Math.imul(hash + value + 1, multiplier);
  return Math.imul(mixed ^ (mixed >>> 15), multiplier) ^ (mixed >>> 13);
}
const LOW_MULTIPLIER = 0x2c1b3c6d;
const HIGH_MULTIPLIER = 0x297a2d39;

/** Added to a card that is hashed face down, so that turning it over changes the hash. */
const FACE_DOWN = 64;

/**
 * A known face-down card turns over as in the game. An unseen card cannot, because its value is not
 * known: a search stops as soon as a column exposes one.
 */
export class SearchBoard {
  /** The rules of the view that was loaded last. */
  rules!: SearchRules;
  columns = 0;
  /** How many cards in the columns are unseen, how many known, and how many of those face down. */
  unseenCount = 0;
  knownCount = 0;
  knownFaceDownCount = 0;
  /** By slot. */
  readonly cards = new Int32Array(SLOTS);
  /** By column: the slot of its top card, or its floor. */
  readonly top = new Int32Array(MAX_COLUMNS);
  /** By column: the slot of its lowest face-up card, and how many unseen cards it holds. */
  readonly firstUp = new Int32Array(MAX_COLUMNS);
  readonly unseenIn = new Int32Array(MAX_COLUMNS);
  /**
   * By card: how many copies are on the foundations, and how many are unseen. `home` has four extra
   * entries that stay 0, so that a loop can read one rank past a King.
   */
  readonly home = new Int32Array(56);
  readonly unseen = new Int32Array(52);
  /**
   * The two halves of a 64-bit hash of the position. It is the sum of the columns' hashes, so it
   * does not depend on the order of the columns that hold no unseen card.
   */
  hashLow = 0;
  hashHigh = 0;
  /** By slot: the hash of the column up to there. */
  private readonly lowHashes = new Int32Array(SLOTS);
  private readonly highHashes = new Int32Array(SLOTS);

  load(view: PositionView): this {
    this.rules = rulesOf(view);
    const { decks } = this.rules.variant;
    this.columns = view.columns.length;
    this.unseenCount = this.knownCount = this.knownFaceDownCount = this.hashLow = this.hashHigh = 0;
    this.home.fill(0);
    this.unseen.fill(decks);
    view.foundations.forEach((height, pile) => {
      for (let rank = 1; rank <= height; rank++) {
        const card = makeCard(rank, Math.floor(pile / decks));
        this.home[card]!++;
        this.unseen[card]!--;
      }
    });
    view.columns.forEach((cards, column) => {
      this.loadColumn(column, cards);
    });
    return this;
  }

  /** Makes a step, which must be legal or the reverse of the last one made. */
  apply(step: SearchStep): void {
    const source = sourceOf(step);
    const target = targetOf(step);
    const payload = payloadOf(step);
    if (step & UNTURNS) this.turn(target, 1);
    if (source === HOME) {
      this.home[payload]!--;
      this.knownCount++;
      this.setTop(target, this.putOn(this.top[target]!, payload));
    } else if (target === HOME) {
      this.home[payload]!++;
      this.knownCount--;
      this.setTop(source, this.top[source]! - 1);
    } else {
      const last = this.top[source]!;
      let slot = this.top[target]!;
      for (let from = last - payload + 1; from <= last; from++) {
        slot = this.putOn(slot, this.cards[from]!);
      }
      this.setTop(source, last - payload);
      this.setTop(target, slot);
    }
    if (step & TURNS) this.turn(source, -1);
  }

  play(line: readonly SearchStep[]): this {
    for (const step of line) this.apply(step);
    return this;
  }

  /**
   * A key for the position that, unlike the hash, also depends on the order of the columns and on
   * the rules. So nothing that is remembered under it is used under other rules.
   */
  layoutKey(): string {
    const tops = Array.from(this.top.subarray(0, this.columns));
    const { key, allowsTakeBack } = this.rules.variant;
    return `${key} ${allowsTakeBack} ${tops.map((slot) => `${this.lowHashes[slot]}:${this.highHashes[slot]}`)}`;
  }

  /** The view that `load` would turn into this board. */
  toView(): PositionView {
    const { decks } = this.rules.variant;
    const columns = Array.from({ length: this.columns }, (_, column) => ({
      down: this.unseenIn[column]!,
      known: Array.from(this.cards.subarray(floorOf(column) + 1, this.firstUp[column])),
      up: Array.from(this.cards.subarray(this.firstUp[column], this.top[column]! + 1)),
    }));
    const foundations = Array.from({ length: 4 * decks }, (_, pile) => {
      let height = 0;
      while (this.home[makeCard(height + 1, Math.floor(pile / decks))]! > pile % decks) height++;
      return height;
    });
    return { ...viewRulesOf(this.rules.variant), columns, foundations };
  }

  topCard(column: number): Card {
    return this.cards[this.top[column]!]!;
  }

  /** The card that a step would pick up; others may lie on it. */
  movedCard(step: SearchStep): Card {
    if (sourceOf(step) === HOME || targetOf(step) === HOME) return payloadOf(step);
    return this.cards[this.top[sourceOf(step)]! - payloadOf(step) + 1]!;
  }

  /** The card that a step would land on, `GAP`, or null for a foundation. */
  landingPlace(step: SearchStep): Card | null {
    const target = targetOf(step);
    return target === HOME ? null : this.isEmpty(target) ? GAP : this.topCard(target);
  }

  isEmpty(column: number): boolean {
    return this.top[column] === floorOf(column) && this.unseenIn[column] === 0;
  }

  /** Whether all of the column's known cards have left, so that an unseen card turns over. */
  exposesUnseen(column: number): boolean {
    return column !== HOME && this.top[column] === floorOf(column) && this.unseenIn[column]! > 0;
  }

  canGoHome(card: Card): boolean {
    return card < 4 || this.home[card - 4]! > this.home[card]!;
  }

  /**
   * The face-up card or the `GAP` that the card in `slot` lies on, or -1 if it lies on a face-down
   * card.
   */
  placeUnder(column: number, slot: number): number {
    if (slot > this.firstUp[column]!) return this.cards[slot - 1]!;
    return slot === floorOf(column) + 1 && this.unseenIn[column] === 0 ? GAP : -1;
  }

  /** Whether the card in `slot` lies on a face-up parent. */
  isBuilt(column: number, slot: number): boolean {
    const place = this.placeUnder(column, slot);
    return place >= 0 && this.rules.fits(this.cards[slot]!, place);
  }

  /**
   * Whether the card is built on a higher card or a gap, so that it keeps no card from going home.
   */
  isSorted(column: number, slot: number): boolean {
    return this.placeUnder(column, slot) > this.cards[slot]! && this.isBuilt(column, slot);
  }

  /** `TURNS` if lifting the card in `slot` turns over a known card, or else 0. */
  turnFlag(column: number, slot: number): number {
    return slot === this.firstUp[column] && slot > floorOf(column) + 1 ? TURNS : 0;
  }

  private loadColumn(column: number, { down, known, up }: ColumnView): void {
    let slot = floorOf(column);
    // A column with unseen cards is hashed with its own number, because its unseen cards differ
    // from those of any other column. Columns without any are interchangeable.
    const seed = down > 0 ? slot + down : 0;
    this.lowHashes[slot] = mixHash(LOW_MULTIPLIER, seed, LOW_MULTIPLIER);
    this.highHashes[slot] = mixHash(HIGH_MULTIPLIER, seed, HIGH_MULTIPLIER);
    for (const card of known) {
      slot = this.putOn(slot, card, FACE_DOWN);
      this.unseen[card]!--;
    }
    this.firstUp[column] = slot + 1;
    for (const card of up) {
      slot = this.putOn(slot, card);
      this.unseen[card]!--;
    }
    this.top[column] = slot;
    this.unseenIn[column] = down;
    this.unseenCount += down;
    this.knownCount += known.length + up.length;
    this.knownFaceDownCount += known.length;
    this.hashLow = (this.hashLow + this.lowHashes[slot]!) | 0;
    this.hashHigh = (this.hashHigh + this.highHashes[slot]!) | 0;
  }

  /** Turns the top card of a column face up (`direction` -1) or face down (1). */
  private turn(column: number, direction: number): void {
    const top = this.top[column]!;
    this.setTop(column, top - 1);
    this.setTop(column, this.putOn(top - 1, this.cards[top]!, direction > 0 ? FACE_DOWN : 0));
    this.firstUp[column]! += direction;
    this.knownFaceDownCount += direction;
  }

  /** Writes a card into the slot above `slot`, extends the column's hash, and returns its slot. */
  private putOn(slot: number, card: Card, faceDownOffset = 0): number {
    this.cards[slot + 1] = card;
    this.lowHashes[slot + 1] = mixHash(
      this.lowHashes[slot]!,
      card + faceDownOffset,
      LOW_MULTIPLIER,
    );
    this.highHashes[slot + 1] = mixHash(
      this.highHashes[slot]!,
      card + faceDownOffset,
      HIGH_MULTIPLIER,
    );
    return slot + 1;
  }

  private setTop(column: number, slot: number): void {
    const before = this.top[column]!;
    this.top[column] = slot;
    this.hashLow = (this.hashLow - this.lowHashes[before]! + this.lowHashes[slot]!) | 0;
    this.hashHigh = (this.hashHigh - this.highHashes[before]! + this.highHashes[slot]!) | 0;
  }
}
