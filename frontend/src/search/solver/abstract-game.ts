// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
/**
 * An easier game, played on abstract positions (`core/abstract-position.ts`). `LossProver` searches
 * it: a position that is lost here is lost in the real game too. A win here proves nothing.
 *
 * A card is *open* once no unbuilt card lies on it. A parent group (`core/rules.ts`) has *room*
 * while it has more open cards than cards built on them. An unbuilt card may be built whenever the
 * group of its parents has room, wherever the cards really lie. A card that goes home gives back
 * the room that it used but stays open, and all unseen cards count as open. Under rules with
 * `hasOneParentGroup`, real play never has more room than this. The game is won when no card is
 * unbuilt.
 *
 * Only building a card uses anything up, so that is the only choice. Every other move is made as
 * soon as it is possible. In an *unlimited* group room is never used up, so its cards are built at
 * once too.
 */
import { floorOf, mixHash, type SearchBoard } from "../core/board";
import { GAP, PLACES } from "../core/rules";

/** The most cards that a game has: two decks. */
const CARDS = 104;
/** The length of a table by face in which `face + 4`, the next rank, is valid for a King too. */
const PADDED_FACES = 52 + 4;
/** What a card can lie on, besides another known card. */
const FLOOR = -1;
const UNSEEN = -2;

/** A card's flags in `state`. `UP` means face up, and `BUILT` stays set when a card goes home. */
const UP = 1;
const OPEN = 2;
const BUILT = 4;
const HOME = 8;

/**
 * The state is one array, so that it is quick to save and restore. It starts with each card's
 * flags. Then come each group's room (`ROOM`), how many copies of each face have gone home
 * (`SENT_HOME`), how many were home at the start and could not yet be taken back (`KEPT_HOME`), and
 * how many cards are unbuilt (`UNBUILT_COUNT`).
 */
const ROOM = CARDS;
const SENT_HOME = ROOM + PLACES;
const KEPT_HOME = SENT_HOME + 52;
const UNBUILT_COUNT = KEPT_HOME + PADDED_FACES;
/** Where the state holds the two halves of a hash of the cards built and sent home so far. */
export const STATE_HASH = UNBUILT_COUNT + 1;
export const STATE_SIZE = STATE_HASH + 2;

const SALT = 0x3d4d51cb;
/** Two random numbers for each event that `addToHash` takes. */
const HASHES = Int32Array.from({ length: 4 * CARDS }, (_, index) => mixHash(SALT, index, SALT));

const lists = (count: number): number[][] => Array.from({ length: count }, () => []);

/** Here a `card` is an index into this class's arrays, and its `face` is its number, 0 to 51. */
export class AbstractGame {
  readonly state = new Int32Array(STATE_SIZE);
  /** By parent group: 1 if it is unlimited. Set this before `load`. */
  readonly unlimited = new Uint8Array(PLACES);
  /** The cards that were unbuilt at the start. */
  readonly unbuiltCards: number[] = [];
  /** By card: the group of its parents, its own group, its face, and what it was dealt on. */
  readonly parentGroup = new Int32Array(CARDS);
  private readonly ownGroup = new Int32Array(CARDS);
  private readonly faces = new Int32Array(CARDS);
  private readonly under = new Int32Array(CARDS);
  /**
   * By parent group: the unbuilt cards that could land on it, its members, and the cards at home
   * that could be taken back onto it.
   */
  private readonly children = lists(PLACES);
  private readonly members = lists(PLACES);
  private readonly takeBacks = lists(PLACES);
  /** By face: the cards that have it. */
  private readonly copies = lists(PADDED_FACES);
  private readonly savedState = new Int32Array(STATE_SIZE);
  /** The parent groups that `reachesFloor` has been through. */
  private readonly groupsOnPath = new Uint8Array(PLACES);
  private count = 0;
  private isAllUnlimited = false;

  constructor(private readonly board: SearchBoard) {}

  /** Starts from the board's position, and makes every move that costs nothing. */
  load(): void {
    const { board, state } = this;
    for (const table of [this.children, this.members, this.takeBacks, this.copies]) {
      for (const list of table) list.length = 0;
    }
    state.fill(0);
    this.count = this.unbuiltCards.length = 0;
    for (let column = 0; column < board.columns; column++) this.loadColumn(column);
    for (let face = 0; face < 52; face++) {
      for (let copy = 0; copy < board.unseen[face]!; copy++) this.add(face, UNSEEN, OPEN);
      state[SENT_HOME + face] = state[KEPT_HOME + face] = board.home[face]!;
      if (!board.rules.takesBack) continue;
      for (let copy = 0; copy < board.home[face]!; copy++) {
        const card = this.add(face, UNSEEN, HOME);
        this.takeBacks[this.parentGroup[card]!]!.push(card);
      }
    }
    state[UNBUILT_COUNT] = this.unbuiltCards.length;
    for (let group = 0; group <= GAP; group++) this.useRoom(group);
  }

  get isWon(): boolean {
    return this.state[UNBUILT_COUNT] === 0;
  }

  canBuild(card: number): boolean {
    return (
      (this.state[card]! & (UP | BUILT)) === UP && this.state[ROOM + this.parentGroup[card]!]! > 0
    );
  }

  build(card: number): void {
    this.state[ROOM + this.parentGroup[card]!]!--;
    this.leave(card);
  }

  /** Whether the game would be won if every group were unlimited from here on. */
  isWonIfUnlimited(): boolean {
    this.savedState.set(this.state);
    this.isAllUnlimited = true;
    for (const card of this.unbuiltCards) if (this.canBuild(card)) this.leave(card);
    const { isWon } = this;
    this.isAllUnlimited = false;
    this.state.set(this.savedState);
    return isWon;
  }

  /**
   * False if every open card of the group is in a pile that rests, through other piles, on that
   * same group. Real piles all rest on a floor, so no real position has such a cycle.
   */
  isGrounded(group: number): boolean {
    this.groupsOnPath.fill(0);
    return this.reachesFloor(group);
  }

  private reachesFloor(group: number): boolean {
    const { state, under } = this;
    if (group === GAP || this.unlimited[group]) return true;
    if (this.groupsOnPath[group]) return false;
    this.groupsOnPath[group] = 1;
    for (const member of this.members[group]!) {
      if (!(state[member]! & OPEN)) continue;
      // Go down through the unbuilt cards, to the card or floor that the member's pile rests on.
      let base = member;
      while (base >= 0 && !(state[base]! & (BUILT | HOME))) base = under[base]!;
      if (base < 0 || state[base]! & HOME || this.reachesFloor(this.parentGroup[base]!))
        return true;
    }
    return false;
  }

  private loadColumn(column: number): void {
    const { board, state } = this;
    const top = board.top[column]!;
    let under = board.unseenIn[column]! > 0 ? UNSEEN : FLOOR;
    const isBuiltOrEmpty = (slot: number) => slot > top || board.isBuilt(column, slot);
    // The floor is open unless a known unbuilt card lies on it. Unseen cards are assumed to leave.
    if (under === UNSEEN || isBuiltOrEmpty(floorOf(column) + 1)) state[ROOM + GAP]!++;
    for (let slot = floorOf(column) + 1; slot <= top; slot++) {
      const side = slot < board.firstUp[column]! ? 0 : UP;
      const flags =
        side | (isBuiltOrEmpty(slot + 1) ? OPEN : 0) | (isBuiltOrEmpty(slot) ? BUILT : 0);
      const card = this.add(board.cards[slot]!, under, flags);
      if (flags & BUILT) state[ROOM + this.parentGroup[card]!]!--;
      else {
        this.unbuiltCards.push(card);
        this.children[this.parentGroup[card]!]!.push(card);
      }
      under = card;
    }
  }

  /** Adds a card to the game, and returns its index. */
  private add(face: number, under: number, flags: number): number {
    const card = this.count++;
    this.faces[card] = face;
    this.under[card] = under;
    this.parentGroup[card] = this.board.rules.parentGroups[face]![0]!;
    this.ownGroup[card] = this.board.rules.groupOf[face]!;
    this.state[card] = flags;
    this.copies[face]!.push(card);
    this.members[this.ownGroup[card]!]!.push(card);
    if (flags & OPEN) this.state[ROOM + this.ownGroup[card]!]!++;
    return card;
  }

  /** An event is `card` when the card leaves its place, or `CARDS + card` when it goes home. */
  private addToHash(event: number): void {
    this.state[STATE_HASH]! ^= HASHES[2 * event]!;
    this.state[STATE_HASH + 1]! ^= HASHES[2 * event + 1]!;
  }

  private giveRoom(group: number): void {
    this.state[ROOM + group]!++;
    this.useRoom(group);
  }

  /** Makes the free moves that room in this group allows. */
  private useRoom(group: number): void {
    if (this.state[ROOM + group]! <= 0) return;
    for (const card of this.children[group]!) this.tryBuilding(card);
    for (const card of this.members[group]!) this.tryHome(card);
    for (const card of this.takeBacks[group]!) this.tryTakingBack(card);
  }

  /** Builds the card if that is possible and free, because its parents' group is unlimited. */
  private tryBuilding(card: number): void {
    if ((this.isAllUnlimited || this.unlimited[this.parentGroup[card]!]) && this.canBuild(card))
      this.leave(card);
  }

  /** Takes an unbuilt card off the place that it was dealt on, which opens that place. */
  private leave(card: number): void {
    const { state } = this;
    const under = this.under[card]!;
    state[UNBUILT_COUNT]!--;
    state[card]! |= BUILT;
    this.addToHash(card);
    if (under === FLOOR) this.giveRoom(GAP);
    if (under < 0) return;
    state[under]! |= UP | OPEN;
    this.giveRoom(this.ownGroup[under]!);
    this.tryBuilding(under);
  }

  /** Sends the card home if it is open, its own group has room, and its foundation is ready. */
  private tryHome(card: number): void {
    const { state } = this;
    const flags = state[card]!;
    const face = this.faces[card]!;
    if ((flags & (OPEN | HOME)) !== OPEN || state[ROOM + this.ownGroup[card]!]! <= 0) return;
    // With two decks, either copy might be the one that the foundation takes, so both may go.
    if (face >= 4 && state[SENT_HOME + face - 4]! <= this.board.home[face]!) return;
    state[card] = flags | HOME;
    state[SENT_HOME + face]!++;
    this.addToHash(CARDS + card);
    if (flags & BUILT) this.giveRoom(this.parentGroup[card]!);
    else if (flags & UP) this.leave(card);
    for (const next of this.copies[face + 4]!) this.tryHome(next);
  }

  /** Takes back a card that was home at the start, which opens it. This uses up no room. */
  private tryTakingBack(card: number): void {
    const { state } = this;
    const face = this.faces[card]!;
    if (state[card] !== HOME || state[ROOM + this.parentGroup[card]!]! <= 0) return;
    const isUnderHigherCard = state[KEPT_HOME + face + 4]! >= state[KEPT_HOME + face]!;
    if (isUnderHigherCard) return;
    state[card] = HOME | OPEN;
    state[KEPT_HOME + face]!--;
    this.giveRoom(this.ownGroup[card]!);
    if (face >= 4) for (const lower of this.copies[face - 4]!) this.tryTakingBack(lower);
  }
}
