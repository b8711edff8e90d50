// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * Finds which cards could ever move, without searching.
 *
 * It plays an easier game, in which a place that has once been uncovered stays free for any number
 * of cards. No move can then do harm, so it just sweeps over the cards and makes every move that it
 * can, until nothing changes. Every real move is also possible in the easier game, under any rules.
 * So a card that cannot leave the one under it there, a *pinned* card, can never leave it in real
 * play either.
 *
 * The searches use this to cut off lost positions, and the network takes its results as inputs.
 */
import { floorOf, MAX_COLUMNS, type SearchBoard, SLOTS, SLOTS_PER_COLUMN } from "./board";
import { GAP } from "./rules";

/**
 * How soon a card could leave the one under it: with the next move, after other moves, only with
 * the help of an unseen card, or never.
 */
const NOW = 0;
export const LATER = 1;
const WITH_LUCK = 2;
export const NEVER = 3;

/** In `landings`: a place that is not a column's top now, but could be uncovered. */
const ANYWHERE = 1 << MAX_COLUMNS;

/** Call `isDeadEnd` or `isLost`, or else the three `find` methods in their order. */
export class Reachability {
  /** By slot: `NOW`, `LATER`, `WITH_LUCK` or `NEVER`. */
  readonly leavesWhen = new Int32Array(SLOTS);
  /** By card: a bit for each column whose top would take it, or `ANYWHERE`. */
  readonly landings = new Int32Array(52);
  /** By column: the highest slot whose card has left. */
  private readonly highestMoved = new Int32Array(MAX_COLUMNS);
  /**
   * The slots of the cards that have not yet left the card under them. The first `pinnedCount`
   * entries are in use. Once the sweeps have ended, these are the pinned cards.
   */
  private readonly waiting = new Int32Array(104);
  pinnedCount = 0;
  /** By card: how many copies are uncovered or home, and how many of those could get home. */
  private readonly uncovered = new Int32Array(52);
  private readonly reachesHome = new Int32Array(52);
  /** By card: whether it has come back from its foundation. */
  private readonly isTakenBack = new Uint8Array(52);

  /**
   * Whether it is certain that no unseen card can turn over or, if no card is unseen, that no line
   * wins.
   */
  isDeadEnd(board: SearchBoard): boolean {
    this.findImmediateMoves(board);
    this.findLaterMoves(board);
    return board.unseenCount > 0 ? this.countTurnableColumns(board) === 0 : this.pinnedCount > 0;
  }

  /** Whether it is certain that no line wins, wherever the unseen cards lie. */
  isLost(board: SearchBoard): boolean {
    // If an unseen card is already turning over, play goes on even though no other can turn.
    const hasTurned = board.unseenIn.some(
      (_, column) => column < board.columns && board.exposesUnseen(column),
    );
    if (this.isDeadEnd(board) && !hasTurned) return true;
    this.findMovesWithLuck(board);
    return this.pinnedCount > 0;
  }

  /** How many columns could turn an unseen card over without help from another unseen card. */
  countTurnableColumns(board: SearchBoard): number {
    let count = 0;
    for (let column = 0; column < board.columns; column++) {
      const hides = board.unseenIn[column]! > 0 && !board.exposesUnseen(column);
      if (hides && this.leavesWhen[floorOf(column) + 1]! <= LATER) count++;
    }
    return count;
  }

  /** Starts afresh from the board, and finds the cards that could move at once. */
  findImmediateMoves(board: SearchBoard): void {
    this.landings.fill(0);
    this.isTakenBack.fill(0);
    this.pinnedCount = 0;
    for (let card = 0; card < 52; card++)
      this.uncovered[card] = this.reachesHome[card] = board.home[card]!;
    for (let column = 0; column < board.columns; column++) {
      const top = board.top[column]!;
      for (let slot = top; slot > floorOf(column); slot--) this.waiting[this.pinnedCount++] = slot;
      this.leavesWhen[top + 1] = NOW;
      this.highestMoved[column] = 0;
      this.uncover(board, column, top, 1 << column);
    }
    for (let index = 0; index < this.pinnedCount; index++)
      this.leavesWhen[this.waiting[index]!] = NEVER;
    for (let index = 0; index < this.pinnedCount; index++) {
      const slot = this.waiting[index]!;
      if (this.canLand(board, slot)) this.leavesWhen[slot] = NOW;
    }
  }

  /** Finds the cards that could move later, without help from an unseen card. */
  findLaterMoves(board: SearchBoard): void {
    while (this.sweep(board, LATER));
  }

  /** Finds the cards that could move if every unseen card turned up just where it was wanted. */
  findMovesWithLuck(board: SearchBoard): void {
    for (let card = 0; card < 52; card++) {
      if (board.unseen[card] === 0) continue;
      this.uncovered[card]! += board.unseen[card]!;
      this.allowLandingsOn(board, card, ANYWHERE);
    }
    if (board.unseenCount > 0) this.allowLandingsOn(board, GAP, ANYWHERE);
    while (this.pinnedCount > 0 && this.sweep(board, WITH_LUCK));
  }

  /** Moves every card that can move in one sweep, and returns whether any did. */
  private sweep(board: SearchBoard, when: number): boolean {
    const { waiting, leavesWhen, pinnedCount } = this;
    this.useFoundations(board);
    let kept = 0;
    for (let index = 0; index < pinnedCount; index++) {
      const slot = waiting[index]!;
      if (!this.canLand(board, slot) && !this.canGoHome(board, slot)) {
        waiting[kept++] = slot;
        continue;
      }
      const column = (slot / SLOTS_PER_COLUMN) | 0;
      if (leavesWhen[slot] === NEVER) leavesWhen[slot] = when;
      this.highestMoved[column] = Math.max(this.highestMoved[column]!, slot);
      this.uncover(board, column, slot - 1, ANYWHERE);
    }
    this.pinnedCount = kept;
    return kept < pinnedCount;
  }

  /** Works out how far each foundation could rise, and which cards could be taken back. */
  private useFoundations(board: SearchBoard): void {
    const { uncovered, reachesHome } = this;
    const { variant, takesBack } = board.rules;
    for (let suit = 0; suit < 4; suit++) {
      let copies = variant.decks;
      for (let card = suit; card < 52 && copies > 0; card += 4) {
        copies = Math.min(copies, uncovered[card]!);
        reachesHome[card] = copies;
      }
    }
    if (takesBack) while (this.takeBack(board));
  }

  /** Takes back the cards at home that could land somewhere, and returns whether there were any. */
  private takeBack(board: SearchBoard): boolean {
    const { landings, isTakenBack } = this;
    let hasMoved = false;
    for (let card = 51; card >= 0; card--) {
      if (board.home[card] === 0 || landings[card] === 0 || isTakenBack[card]) continue;
      isTakenBack[card] = 1;
      this.allowLandingsOn(board, card, ANYWHERE);
      hasMoved = true;
    }
    return hasMoved;
  }

  private allowLandingsOn({ rules }: SearchBoard, place: number, where: number): void {
    for (const child of rules.children[place]!) this.landings[child]! |= where;
  }

  private uncover(board: SearchBoard, column: number, slot: number, where: number): void {
    if (slot > floorOf(column)) {
      const card = board.cards[slot]!;
      this.allowLandingsOn(board, card, where);
      this.uncovered[card]!++;
    } else if (board.unseenIn[column] === 0) this.allowLandingsOn(board, GAP, where);
  }

  private canLand(board: SearchBoard, slot: number): boolean {
    const column = (slot / SLOTS_PER_COLUMN) | 0;
    if (slot < board.firstUp[column]! && this.leavesWhen[slot + 1] === NEVER) return false;
    // A card can land on the top card of its own column only after some card between the two has
    // moved, and so carried that top card to another column.
    const ownColumn = slot < this.highestMoved[column]! ? 0 : 1 << column;
    return (this.landings[board.cards[slot]!]! & ~ownColumn) !== 0;
  }

  private canGoHome(board: SearchBoard, slot: number): boolean {
    if (this.leavesWhen[slot + 1] === NEVER) return false;
    const card = board.cards[slot]!;
    return card < 4 || this.reachesHome[card - 4]! > board.home[card]!;
  }
}
