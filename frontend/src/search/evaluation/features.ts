// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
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

// A card "blocks" if a lower card of its suit lies under it.
/** Rank; whether its column hides cards; when it could leave, or that it is seated. */
const CARD = reserveInputs(13, 2, 5);
/** Of an unseated card: parents face down; parents showing elsewhere; if it blocks; if it hides cards. */
const UNSEATED = reserveInputs(3, 3, 2, 2);
/** How near to going home the blocked card is; when the blocker could leave, or that it is seated. */
const BLOCKER = reserveInputs(4, 5);
/** Rank; whether face-down cards would fit on it; whether unseated cards would. */
const TOP = reserveInputs(13, 2, 2);
const DEEPEST = 10;
/** Cards hidden; when the card that lies on them could leave, or that one is turning over. */
const PILE = reserveInputs(DEEPEST + 1, 5);
/** None, few or many hidden, or headed by a seated card; unseated cards. */
const CLUTTER = reserveInputs(4, 7);
/** None, few or many hidden; when the lowest card could leave; its parents face down. */
const BASE = reserveInputs(3, 4, 3);
/** Rank of a face-down card; whether it could be played at once, later, or not yet. */
const UNSEEN = reserveInputs(13, 3);
/** Unseated cards waiting for a face-down card. */
const AWAITED = reserveInputs(3);
/** None, few or many more under the card turning over; the chance that it plays at once, or later. */
const TURNING = reserveInputs(3, 2);
/** Empty columns; unseated cards that could fill one; whether any such are face down. */
const GAPS = reserveInputs(3, 3, 2);
/** Rank, in threes, of a card that is home; whether unseated or face-down cards would have fitted it. */
const GONE = reserveInputs(5, 2);
/** Cards hidden, as a share of the deal's; columns that could be turned with no luck. */
const STAGE = reserveInputs(8, 4);
/** Whether some card can never move. */
const DOOMED = reserveInputs(1);
export const INPUTS = inputs;

const SEATED = 4;
const TURNS = 4;
const depthClass = (down: number): number => (down === 0 ? 0 : down < 3 ? 1 : 2);

/** Describes a board, just as a card turns over, by counting the patterns above. */
export class BoardFeatures {
  /** The inputs that are not zero, how many they are, and every input's value. */
  readonly active = new Int32Array(INPUTS);
  count = 0;
  readonly values = new Float32Array(INPUTS);

  private readonly reach = new Reachability();
  /** By group: cards of that group face down, showing, and passed in this column. */
  private readonly unseen = new Int32Array(PLACES);
  private readonly showing = new Int32Array(PLACES);
  private readonly beneath = new Int32Array(PLACES);
  /** By group: the face-down and the unseated cards that need it. */
  private readonly unseenNeeds = new Int32Array(PLACES);
  private readonly unseatedNeeds = new Int32Array(PLACES);
  /** By suit: the lowest card passed in this column. */
  private readonly lowest = new Int32Array(4);

  read(board: SearchBoard): this {
    for (let index = 0; index < this.count; index++) this.values[this.active[index]!] = 0;
    this.count = 0;
    this.takeCensus(board);
    this.reach.findImmediateMoves(board);
    this.reach.findLaterMoves(board);
    this.readUnseen(board);
    this.reach.findMovesWithLuck(board);
    if (this.reach.pinnedCount > 0) this.add(DOOMED);
    for (let column = 0; column < board.columns; column++) this.readColumn(board, column);
    this.readTable(board);
    return this;
  }

  private add(input: number, amount = 1): void {
    if (this.values[input] === 0) this.active[this.count++] = input;
    this.values[input]! += amount;
  }

  private takeCensus(board: SearchBoard): void {
    const { cards } = board;
    const { groupOf: offers, parentGroups: needs } = board.rules;
    for (let group = 0; group <= GAP; group++) {
      this.unseen[group] =
        this.showing[group] =
        this.unseenNeeds[group] =
        this.unseatedNeeds[group] =
          0;
    }
    for (let card = 0; card < 52; card++) {
      if (board.unseen[card] === 0) continue;
      this.unseen[offers[card]!]! += board.unseen[card]!;
      for (const group of needs[card]!) this.unseenNeeds[group]! += board.unseen[card]!;
    }
    for (let column = 0; column < board.columns; column++) {
      for (let slot = board.top[column]!; slot > floorOf(column); slot--) {
        this.showing[offers[cards[slot]!]!]!++;
        if (board.isBuilt(column, slot)) continue;
        for (const group of needs[cards[slot]!]!) this.unseatedNeeds[group]!++;
      }
    }
  }

  private readUnseen(board: SearchBoard): void {
    let turning = 0;
    for (let column = 0; column < board.columns; column++) {
      if (board.exposesUnseen(column)) turning = depthClass(board.unseenIn[column]! - 1);
    }
    for (let card = 0; card < 52; card++) {
      const copies = board.unseen[card]!;
      if (copies === 0) continue;
      const landings = this.reach.landings[card]!;
      const atOnce = (landings & ((1 << MAX_COLUMNS) - 1)) !== 0 || board.canGoHome(card);
      const when = atOnce ? 0 : landings !== 0 ? 1 : 2;
      this.add(UNSEEN + (card >> 2) * 3 + when, copies);
      this.add(AWAITED + Math.min(2, this.unseatedNeeds[board.rules.groupOf[card]!]!), copies / 4);
      if (when < 2) this.add(TURNING + turning * 2 + when, (3 * copies) / board.unseenCount);
    }
  }

  private readColumn(board: SearchBoard, column: number): void {
    const first = floorOf(column) + 1;
    const top = board.top[column]!;
    const down = Math.min(DEEPEST, board.unseenIn[column]!);
    if (top < first) {
      if (down > 0) this.add(PILE + down * 5 + TURNS);
      return;
    }
    const unseated = this.readCards(board, column);
    const settled = board.isBuilt(column, first);
    this.add(CLUTTER + (settled ? 3 : depthClass(down)) * 7 + Math.min(6, unseated));
    if (!settled) {
      const leaves = this.reach.leavesWhen[first]!;
      const parents = Math.min(
        2,
        total(this.unseen, board.rules.parentGroups[board.cards[first]!]!),
      );
      this.add(PILE + down * 5 + leaves);
      this.add(BASE + (depthClass(down) * 4 + leaves) * 3 + parents);
    }
    const card = board.cards[top]!;
    this.add(TOP + (card >> 2) * 4 + this.demand(board.rules.groupOf[card]!));
  }

  /** Two bits: whether face-down cards need this group, and whether unseated ones do. */
  private demand(group: number): number {
    return (this.unseenNeeds[group]! > 0 ? 2 : 0) + (this.unseatedNeeds[group]! > 0 ? 1 : 0);
  }

  /** Reads a column from the bottom up, and returns how many of its cards are unseated. */
  private readCards(board: SearchBoard, column: number): number {
    const { lowest, beneath } = this;
    const first = floorOf(column) + 1;
    const top = board.top[column]!;
    const hides = board.unseenIn[column]! > 0 ? 1 : 0;
    let unseated = 0;
    lowest[0] = lowest[1] = lowest[2] = lowest[3] = 52;
    for (let slot = first; slot <= top; slot++) {
      const card = board.cards[slot]!;
      const state = board.isBuilt(column, slot) ? SEATED : this.reach.leavesWhen[slot]!;
      const blocked = lowest[card & 3]!;
      const blocks = blocked < card ? 1 : 0;
      this.add(CARD + ((card >> 2) * 2 + hides) * 5 + state);
      if (blocks) this.add(BLOCKER + distanceFromHome(board, blocked) * 5 + state);
      else lowest[card & 3] = card;
      const needs = board.rules.parentGroups[card]!;
      if (state !== SEATED) unseated++;
      if (state !== SEATED && needs[0] !== GAP) {
        const elsewhere = Math.min(2, total(this.showing, needs) - total(beneath, needs));
        const parents = Math.min(2, total(this.unseen, needs)) * 3 + elsewhere;
        this.add(UNSEATED + parents * 4 + blocks * 2 + (slot === first ? hides : 0));
      }
      beneath[board.rules.groupOf[card]!]!++;
    }
    for (let slot = first; slot <= top; slot++)
      beneath[board.rules.groupOf[board.cards[slot]!]!] = 0;
    return unseated;
  }

  private readTable(board: SearchBoard): void {
    let gaps = 0;
    for (let column = 0; column < board.columns; column++) {
      if (board.isEmpty(column)) gaps++;
    }
    const fillers = Math.min(2, this.unseatedNeeds[GAP]!) * 2 + Math.min(1, this.unseenNeeds[GAP]!);
    this.add(GAPS + Math.min(2, gaps) * 6 + fillers);
    const stage = Math.floor((8 * board.unseenCount) / (board.rules.dealtDown + 1));
    this.add(STAGE + Math.min(7, stage) * 4 + Math.min(3, this.reach.countTurnableColumns(board)));
    for (let card = 0; card < 52; card++) {
      if (board.home[card] === 0) continue;
      const missed = this.demand(board.rules.groupOf[card]!) > 0 ? 1 : 0;
      this.add(GONE + Math.floor(card / 12) * 2 + missed, board.home[card]! / 2);
    }
  }
}

function total(byGroup: Int32Array, groups: readonly number[]): number {
  let sum = 0;
  for (const group of groups) sum += byGroup[group]!;
  return sum;
}

/** How many lower cards of its suit have yet to go home, up to three. */
function distanceFromHome(board: SearchBoard, card: number): number {
  let distance = 0;
  for (let lower = card - 4; lower >= 0 && distance < 3; lower -= 4) {
    if (board.home[lower]! <= board.home[card]!) distance++;
    else break;
  }
  return distance;
}
