// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Describes a board as the inputs of the network.
 *
 * Each input counts how often one pattern occurs, such as "a 7 that is unbuilt, lies above unseen
 * cards and could move now". The constants below each reserve a block of inputs, with one input for
 * every combination of the properties that its comment lists. The stored weights depend on this
 * layout, so any change to it means training again. AWAITED, TURNING and AT_HOME add a fraction
 * where the others add 1. Their factors only set the inputs' scale, but the weights depend on them.
 *
 * A block is indexed like a flattened array. In a block of sizes (13, 2, 5), the properties
 * (a, b, c) have the input `(a * 2 + b) * 5 + c`. A property beyond its range takes its last value.
 * `card >> 2` is a card's rank from 0, and `card & 3` is its suit.
 *
 * A card is *unseen* if it has never been face up, and any other card in a column is *known*. A card
 * *blocks* if a lower-ranked card of its suit lies under it. "When it could leave" is one of the four
 * values in `core/reachability.ts`. `core/rules.ts` defines the other terms.
 */
import { floorOf, MAX_COLUMNS, type SearchBoard } from "../core/board";
import { Reachability } from "../core/reachability";
import { GAP, PLACES } from "../core/rules";

let inputs = 0;
/** Reserves an input for each combination of some small numbers, and returns the first. */
function reserveInputs(...sizes: number[]): number {
  const first = inputs;
  inputs += sizes.reduce((product, size) => product * size);
  return first;
}

/**
 * Each card: its rank; whether its column has unseen cards; when it could leave, or that it is
 * built.
 */
const CARD = reserveInputs(13, 2, 5);
/**
 * Each unbuilt card, except one that can go only into a gap: how many of its parents are unseen; how
 * many are known and not under it; whether it blocks; whether it lies directly on an unseen card.
 */
const UNBUILT = reserveInputs(3, 3, 2, 2);
/**
 * Each blocking card: how near the blocked card is to going home; when it could leave, or that it
 * is built.
 */
const BLOCKER = reserveInputs(4, 5);
/** Each top card: its rank; whether it has unseen children; whether it has unbuilt children. */
const TOP = reserveInputs(13, 2, 2);
const MAX_DEPTH = 10;
/**
 * Each column, unless it is empty or its bottom known card is built: how many unseen cards it has;
 * when that card could leave, or that an unseen card is turning over.
 */
const COLUMN_DEPTH = reserveInputs(MAX_DEPTH + 1, 5);
/**
 * Each column with a known card: whether it has no, few or many unseen cards, or that its bottom card
 * is built; how many unbuilt cards it has.
 */
const COLUMN_DISORDER = reserveInputs(4, 7);
/**
 * Each column's bottom known card, if unbuilt: whether no, few or many cards lie under it; when it
 * could leave; how many of its parents are unseen.
 */
const BASE = reserveInputs(3, 4, 3);
/** Each unseen card: its rank; whether it could be played at once, later, or not yet. */
const UNSEEN = reserveInputs(13, 3);
/** Each unseen card: how many unbuilt cards could land on it. */
const AWAITED = reserveInputs(3);
/**
 * The card turning over: no, few or many cards under it; at once or later. The input grows with the
 * chance that the card could be played then.
 */
const TURNING = reserveInputs(3, 2);
/**
 * The table: how many columns are empty; how many unbuilt cards could fill an empty column; whether
 * an unseen card could.
 */
const GAPS = reserveInputs(3, 3, 2);
/** Each card at home: its rank, in threes; whether it has unbuilt or unseen children. */
const AT_HOME = reserveInputs(5, 2);
/**
 * The table: unseen cards as a share of those dealt face down; columns that could turn one over.
 */
const STAGE = reserveInputs(8, 4);
/** The table: whether some card can never move. */
const LOST = reserveInputs(1);
export const INPUTS = inputs;

/** The fifth value of "when it could leave", for a card and for a column. */
const IS_BUILT = 4;
const IS_TURNING = 4;
/** Sorts a number of unseen cards into none (0), few (1) or many (2). */
const depthClass = (down: number): number => (down === 0 ? 0 : down < 3 ? 1 : 2);

/** Counts the patterns on a board where an unseen card is about to turn over. */
export class BoardFeatures {
  /** The inputs that are not zero, how many they are, and every input's value. */
  readonly active = new Int32Array(INPUTS);
  count = 0;
  readonly values = new Float32Array(INPUTS);

  private readonly reachability = new Reachability();
  /**
   * By parent group: how many of its members are unseen, how many are known, and how many lie lower
   * in the current column.
   */
  private readonly unseen = new Int32Array(PLACES);
  private readonly known = new Int32Array(PLACES);
  private readonly beneath = new Int32Array(PLACES);
  /** By parent group: how many unseen cards, and how many unbuilt cards, could land on it. */
  private readonly unseenChildren = new Int32Array(PLACES);
  private readonly unbuiltChildren = new Int32Array(PLACES);
  /** By suit: the lowest card read so far in the current column. */
  private readonly lowest = new Int32Array(4);

  read(board: SearchBoard): this {
    for (let index = 0; index < this.count; index++) this.values[this.active[index]!] = 0;
    this.count = 0;
    this.countByGroup(board);
    this.reachability.findImmediateMoves(board);
    this.reachability.findLaterMoves(board);
    this.readUnseen(board);
    this.reachability.findMovesWithLuck(board);
    if (this.reachability.pinnedCount > 0) this.add(LOST);
    for (let column = 0; column < board.columns; column++) this.readColumn(board, column);
    this.readTable(board);
    return this;
  }

  private add(input: number, amount = 1): void {
    if (this.values[input] === 0) this.active[this.count++] = input;
    this.values[input]! += amount;
  }

  private countByGroup(board: SearchBoard): void {
    const { cards } = board;
    const { groupOf, parentGroups } = board.rules;
    for (let group = 0; group <= GAP; group++) {
      this.unseen[group] =
        this.known[group] =
        this.unseenChildren[group] =
        this.unbuiltChildren[group] =
          0;
    }
    for (let card = 0; card < 52; card++) {
      if (board.unseen[card] === 0) continue;
      this.unseen[groupOf[card]!]! += board.unseen[card]!;
      for (const group of parentGroups[card]!) this.unseenChildren[group]! += board.unseen[card]!;
    }
    for (let column = 0; column < board.columns; column++) {
      for (let slot = board.top[column]!; slot > floorOf(column); slot--) {
        this.known[groupOf[cards[slot]!]!]!++;
        if (board.isBuilt(column, slot)) continue;
        for (const group of parentGroups[cards[slot]!]!) this.unbuiltChildren[group]!++;
      }
    }
  }

  private readUnseen(board: SearchBoard): void {
    let turningDepth = 0;
    for (let column = 0; column < board.columns; column++) {
      if (board.exposesUnseen(column)) turningDepth = depthClass(board.unseenIn[column]! - 1);
    }
    for (let card = 0; card < 52; card++) {
      const copies = board.unseen[card]!;
      if (copies === 0) continue;
      const landings = this.reachability.landings[card]!;
      // The low bits of `landings` are the columns that would take the card now.
      const fitsOnAColumn = (landings & ((1 << MAX_COLUMNS) - 1)) !== 0;
      const atOnce = fitsOnAColumn || board.canGoHome(card);
      // 0 is at once, 1 is later, and 2 is not yet.
      const when = atOnce ? 0 : landings !== 0 ? 1 : 2;
      this.add(UNSEEN + (card >> 2) * 3 + when, copies);
      this.add(
        AWAITED + Math.min(2, this.unbuiltChildren[board.rules.groupOf[card]!]!),
        copies / 4,
      );
      if (when < 2) this.add(TURNING + turningDepth * 2 + when, (3 * copies) / board.unseenCount);
    }
  }

  private readColumn(board: SearchBoard, column: number): void {
    const first = floorOf(column) + 1;
    const top = board.top[column]!;
    const down = Math.min(MAX_DEPTH, board.unseenIn[column]!);
    if (top < first) {
      if (down > 0) this.add(COLUMN_DEPTH + down * 5 + IS_TURNING);
      return;
    }
    const unbuilt = this.readCards(board, column);
    const isBaseBuilt = board.isBuilt(column, first);
    this.add(COLUMN_DISORDER + (isBaseBuilt ? 3 : depthClass(down)) * 7 + Math.min(6, unbuilt));
    if (!isBaseBuilt) {
      const leaves = this.reachability.leavesWhen[first]!;
      const parents = Math.min(
        2,
        total(this.unseen, board.rules.parentGroups[board.cards[first]!]!),
      );
      this.add(COLUMN_DEPTH + down * 5 + leaves);
      this.add(BASE + (depthClass(down) * 4 + leaves) * 3 + parents);
    }
    const card = board.cards[top]!;
    this.add(TOP + (card >> 2) * 4 + this.demand(board.rules.groupOf[card]!));
  }

  /** Two bits: whether unseen cards could land on this group, and whether unbuilt cards could. */
  private demand(group: number): number {
    return (this.unseenChildren[group]! > 0 ? 2 : 0) + (this.unbuiltChildren[group]! > 0 ? 1 : 0);
  }

  /** Reads a column from the bottom up, and returns how many of its cards are unbuilt. */
  private readCards(board: SearchBoard, column: number): number {
    const { lowest, beneath } = this;
    const first = floorOf(column) + 1;
    const top = board.top[column]!;
    const hasUnseen = board.unseenIn[column]! > 0 ? 1 : 0;
    let unbuilt = 0;
    lowest[0] = lowest[1] = lowest[2] = lowest[3] = 52;
    for (let slot = first; slot <= top; slot++) {
      const card = board.cards[slot]!;
      const state = board.isBuilt(column, slot) ? IS_BUILT : this.reachability.leavesWhen[slot]!;
      const blocked = lowest[card & 3]!;
      const blocks = blocked < card ? 1 : 0;
      this.add(CARD + ((card >> 2) * 2 + hasUnseen) * 5 + state);
      if (blocks) this.add(BLOCKER + distanceFromHome(board, blocked) * 5 + state);
      else lowest[card & 3] = card;
      const parentGroups = board.rules.parentGroups[card]!;
      if (state !== IS_BUILT) unbuilt++;
      if (state !== IS_BUILT && parentGroups[0] !== GAP) {
        const elsewhere = Math.min(
          2,
          total(this.known, parentGroups) - total(beneath, parentGroups),
        );
        const parentsIndex = Math.min(2, total(this.unseen, parentGroups)) * 3 + elsewhere;
        this.add(UNBUILT + parentsIndex * 4 + blocks * 2 + (slot === first ? hasUnseen : 0));
      }
      beneath[board.rules.groupOf[card]!]!++;
    }
    for (let slot = first; slot <= top; slot++)
      beneath[board.rules.groupOf[board.cards[slot]!]!] = 0;
    return unbuilt;
  }

  private readTable(board: SearchBoard): void {
    let gaps = 0;
    for (let column = 0; column < board.columns; column++) {
      if (board.isEmpty(column)) gaps++;
    }
    const fillers =
      Math.min(2, this.unbuiltChildren[GAP]!) * 2 + Math.min(1, this.unseenChildren[GAP]!);
    this.add(GAPS + Math.min(2, gaps) * 6 + fillers);
    const stage = Math.floor((8 * board.unseenCount) / (board.rules.dealtDown + 1));
    this.add(
      STAGE + Math.min(7, stage) * 4 + Math.min(3, this.reachability.countTurnableColumns(board)),
    );
    for (let card = 0; card < 52; card++) {
      if (board.home[card] === 0) continue;
      const hasChildren = this.demand(board.rules.groupOf[card]!) > 0 ? 1 : 0;
      const rankInThrees = Math.floor((card >> 2) / 3);
      this.add(AT_HOME + rankInThrees * 2 + hasChildren, board.home[card]! / 2);
    }
  }
}

function total(byGroup: Int32Array, groups: readonly number[]): number {
  let sum = 0;
  for (const group of groups) sum += byGroup[group]!;
  return sum;
}

/** How many lower-ranked cards of its suit have yet to go home, up to three. */
function distanceFromHome(board: SearchBoard, card: number): number {
  let distance = 0;
  for (let lower = card - 4; lower >= 0 && distance < 3; lower -= 4) {
    if (board.home[lower]! <= board.home[card]!) distance++;
    else break;
  }
  return distance;
}
