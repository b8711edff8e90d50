// biome-ignore-all lint/style/noNonNullAssertion: typed arrays, indexed within their fixed sizes
import { floorOf, mixHash, type SearchBoard } from "../core/board";
import { GAP, PLACES } from "../core/rules";

const CARDS = 104;
/** What a card can lie on, besides another known card. */
const FLOOR = -1;
const UNSEEN = -2;

/** A card's flags. It is open once no unseated card lies on it. */
const UP = 1;
const OPEN = 2;
const SEATED = 4;
const HOME = 8;

/**
 * The state is the cards' flags, and then: each group's room; how many copies of each face have gone
 * home, and how many were there at the start and could not yet come back; how many cards wait.
 */
const ROOM = CARDS;
const HOMED = ROOM + PLACES;
const KEPT = HOMED + 52;
const UNSEATED = KEPT + 56;
/** The two halves of a hash of the cards that have been seated and sent home. */
export const STATE_HASH = UNSEATED + 1;
export const STATE_SIZE = STATE_HASH + 2;

const SALT = 0x3d4d51cb;
const HASHES = Int32Array.from({ length: 4 * CARDS }, (_, index) => mixHash(SALT, index, SALT));

const lists = (count: number): number[][] => Array.from({ length: count }, () => []);

/**
 * A kinder game, played on an outline. A group has room while it has more open cards than cards
 * seated on them, and a card that needs that group may then be seated, wherever the two lie. A card
 * that goes home gives up its seat but stays open, and unseen cards are all open. Under rules with
 * `needsOneGroup`, real play never has more room than this, so what is lost here is lost for certain.
 *
 * Only taking a seat can cost anything, so every other step is made as soon as it can be. In a
 * `lax` group, room once there is never used up, and so seats are taken at once too.
 */
export class AbstractGame {
  readonly state = new Int32Array(STATE_SIZE);
  /** By group. */
  readonly unlimited = new Uint8Array(PLACES);
  /** The cards that were unseated at the start. A card here is an index into the arrays below. */
  readonly waiting: number[] = [];
  readonly needs = new Int32Array(CARDS);
  private readonly offers = new Int32Array(CARDS);
  private readonly faces = new Int32Array(CARDS);
  private readonly under = new Int32Array(CARDS);
  /** By group: the waiting cards that need it, the cards that offer it, and those at home that need it. */
  private readonly children = lists(PLACES);
  private readonly members = lists(PLACES);
  private readonly returners = lists(PLACES);
  private readonly copies = lists(56);
  private readonly spare = new Int32Array(STATE_SIZE);
  private readonly climbed = new Uint8Array(PLACES);
  private count = 0;
  private isAllLax = false;

  constructor(private readonly board: SearchBoard) {}

  /** Starts from the board as it stands, with the groups that are `lax` now. */
  load(): void {
    const { board, state } = this;
    for (const table of [this.children, this.members, this.returners, this.copies]) {
      for (const list of table) list.length = 0;
    }
    state.fill(0);
    this.count = this.waiting.length = 0;
    for (let column = 0; column < board.columns; column++) this.loadColumn(column);
    for (let face = 0; face < 52; face++) {
      for (let copy = 0; copy < board.unseen[face]!; copy++) this.add(face, UNSEEN, OPEN);
      state[HOMED + face] = state[KEPT + face] = board.home[face]!;
      if (!board.rules.takesBack) continue;
      for (let copy = 0; copy < board.home[face]!; copy++) {
        const card = this.add(face, UNSEEN, HOME);
        this.returners[this.needs[card]!]!.push(card);
      }
    }
    state[UNSEATED] = this.waiting.length;
    for (let group = 0; group <= GAP; group++) this.useRoom(group);
  }

  get isWon(): boolean {
    return this.state[UNSEATED] === 0;
  }

  canBuild(card: number): boolean {
    return (this.state[card]! & (UP | SEATED)) === UP && this.state[ROOM + this.needs[card]!]! > 0;
  }

  build(card: number): void {
    this.state[ROOM + this.needs[card]!]!--;
    this.leave(card);
  }

  /** Whether the game would be won if every group were lax from here on. */
  isWonIfUnlimited(): boolean {
    this.spare.set(this.state);
    this.isAllLax = true;
    for (const card of this.waiting) if (this.canBuild(card)) this.leave(card);
    const { isWon } = this;
    this.isAllLax = false;
    this.state.set(this.spare);
    return isWon;
  }

  /** False if the open cards of a group could only lie on piles that lie on them, in a ring. */
  isGrounded(group: number): boolean {
    this.climbed.fill(0);
    return this.reachesFloor(group);
  }

  private reachesFloor(group: number): boolean {
    const { state, under } = this;
    if (group === GAP || this.unlimited[group]) return true;
    if (this.climbed[group]) return false;
    this.climbed[group] = 1;
    for (const member of this.members[group]!) {
      if (!(state[member]! & OPEN)) continue;
      let base = member;
      while (base >= 0 && !(state[base]! & (SEATED | HOME))) base = under[base]!;
      if (base < 0 || state[base]! & HOME || this.reachesFloor(this.needs[base]!)) return true;
    }
    return false;
  }

  private loadColumn(column: number): void {
    const { board, state } = this;
    const top = board.top[column]!;
    let under = board.unseenIn[column]! > 0 ? UNSEEN : FLOOR;
    const isSeated = (slot: number) => slot > top || board.isBuilt(column, slot);
    if (under === UNSEEN || isSeated(floorOf(column) + 1)) state[ROOM + GAP]!++;
    for (let slot = floorOf(column) + 1; slot <= top; slot++) {
      const side = slot < board.firstUp[column]! ? 0 : UP;
      const flags = side | (isSeated(slot + 1) ? OPEN : 0) | (isSeated(slot) ? SEATED : 0);
      const card = this.add(board.cards[slot]!, under, flags);
      if (flags & SEATED) state[ROOM + this.needs[card]!]!--;
      else {
        this.waiting.push(card);
        this.children[this.needs[card]!]!.push(card);
      }
      under = card;
    }
  }

  private add(face: number, under: number, flags: number): number {
    const card = this.count++;
    this.faces[card] = face;
    this.under[card] = under;
    this.needs[card] = this.board.rules.parentGroups[face]![0]!;
    this.offers[card] = this.board.rules.groupOf[face]!;
    this.state[card] = flags;
    this.copies[face]!.push(card);
    this.members[this.offers[card]!]!.push(card);
    if (flags & OPEN) this.state[ROOM + this.offers[card]!]!++;
    return card;
  }

  private addToHash(event: number): void {
    this.state[STATE_HASH]! ^= HASHES[2 * event]!;
    this.state[STATE_HASH + 1]! ^= HASHES[2 * event + 1]!;
  }

  private giveRoom(group: number): void {
    this.state[ROOM + group]!++;
    this.useRoom(group);
  }

  private useRoom(group: number): void {
    if (this.state[ROOM + group]! <= 0) return;
    for (const card of this.children[group]!) this.tryBuilding(card);
    for (const card of this.members[group]!) this.tryHome(card);
    for (const card of this.returners[group]!) this.tryReturning(card);
  }

  private tryBuilding(card: number): void {
    if ((this.isAllLax || this.unlimited[this.needs[card]!]) && this.canBuild(card))
      this.leave(card);
  }

  private leave(card: number): void {
    const { state } = this;
    const under = this.under[card]!;
    state[UNSEATED]!--;
    state[card]! |= SEATED;
    this.addToHash(card);
    if (under === FLOOR) this.giveRoom(GAP);
    if (under < 0) return;
    state[under]! |= UP | OPEN;
    this.giveRoom(this.offers[under]!);
    this.tryBuilding(under);
  }

  private tryHome(card: number): void {
    const { state } = this;
    const flags = state[card]!;
    const face = this.faces[card]!;
    if ((flags & (OPEN | HOME)) !== OPEN || state[ROOM + this.offers[card]!]! <= 0) return;
    // Of twins, either may be the one that the foundation takes, so both go.
    if (face >= 4 && state[HOMED + face - 4]! <= this.board.home[face]!) return;
    state[card] = flags | HOME;
    state[HOMED + face]!++;
    this.addToHash(CARDS + card);
    if (flags & SEATED) this.giveRoom(this.needs[card]!);
    else if (flags & UP) this.leave(card);
    for (const next of this.copies[face + 4]!) this.tryHome(next);
  }

  private tryReturning(card: number): void {
    const { state } = this;
    const face = this.faces[card]!;
    if (state[card] !== HOME || state[ROOM + this.needs[card]!]! <= 0) return;
    if (state[KEPT + face + 4]! >= state[KEPT + face]!) return;
    state[card] = HOME | OPEN;
    state[KEPT + face]!--;
    this.giveRoom(this.offers[card]!);
    if (face >= 4) for (const lower of this.copies[face - 4]!) this.tryReturning(lower);
  }
}
