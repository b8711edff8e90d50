import type { Card } from "../engine";
import type { AnimationPath } from "./animation";
import type { BoardView } from "./board-view";

import {
  cardAt,
  fittingSpots,
  groupAt,
  isFoundation,
  type Spot,
  sameSpot,
  type TableMove,
  topOf,
} from "./piles";
import { explainRefusal } from "./refusals";
import { LIFT_MOVING } from "./sprite";
import { moveForTap } from "./tap-move";
import type { TableListener } from "./types";
import type { TableViewport } from "./viewport";

const SHAKE_TIMING = { duration: 260, delay: 0 };
const shakePath: AnimationPath = (progress) => ({ x: -4 * Math.sin(progress * 3 * Math.PI), y: 0 });

/**
 * Turns the player's actions (tap, pick up, aim, drop) into moves and highlights. The pointer and
 * the keyboard both act through it, so they share one held group of cards.
 */
export class MoveController {
  locked = false;
  /** The first card of the group that is picked up. */
  held: Spot | null = null;
  /** The move that the hint's arrow shows. */
  hintedMove: TableMove | null = null;
  private aimed: TableMove | undefined;
  private lastTapped: Card | undefined;

  constructor(
    private readonly viewport: TableViewport,
    private readonly listener: TableListener | null,
  ) {}

  /** Input comes only from a board's elements, so a board exists whenever this is read. */
  get board(): BoardView {
    return this.viewport.board as BoardView;
  }

  /** The legal moves of the held group. */
  get moves(): TableMove[] {
    return this.held ? this.board.movesFrom(this.held) : [];
  }

  /** Tints the pressed card. This is cheap enough to do for what may turn out to be a tap. */
  showPressed(spot: Spot | null): void {
    this.viewport.highlightSpots("pressed", spot ? [spot] : []);
  }

  /** Holds the group that starts at `spot` and highlights where it may go. Null puts it down. */
  hold(spot: Spot | null): void {
    this.held = spot;
    this.viewport.highlightSpots("held", spot ? groupAt(this.board.position, spot) : []);
    this.viewport.highlight("picked", []);
    this.viewport.highlight(
      "target",
      this.moves.flatMap((tableMove) => this.destinationElements(tableMove)),
    );
    this.aim(undefined);
  }

  /** Holds a group with no pointer on it, and shifts it out of its column to show that. */
  pickUp(spot: Spot): void {
    this.hold(spot);
    this.viewport.highlightSpots("picked", groupAt(this.board.position, spot));
  }

  /** Highlights the destination of the move that a drop would make now. */
  aim(tableMove: TableMove | undefined): void {
    if (tableMove === this.aimed) return;
    this.aimed = tableMove;
    this.viewport.highlight("aimed", tableMove ? this.destinationElements(tableMove) : []);
  }

  /** Highlights the cards that could be moved onto `spot`. Null clears the highlight. */
  showCardsThatFit(spot: Spot | null): void {
    this.viewport.highlightSpots("fits", spot ? fittingSpots(this.board.position, spot) : []);
  }

  /**
   * The move that a tap on `spot` makes. A tap on the hinted card makes the hinted move. So does a
   * tap on a card on top of it, if that card has no move of its own.
   */
  moveForTapOn(spot: Spot): TableMove | undefined {
    const { hintedMove } = this;
    const { position } = this.board;
    if (hintedMove && sameSpot(hintedMove.from, spot)) return hintedMove;
    const isInHintedGroup =
      hintedMove?.from.pile === spot.pile && spot.index > hintedMove.from.index;
    if (isInHintedGroup && this.board.movesFrom(spot).length === 0) return hintedMove;
    return moveForTap(
      position,
      this.board.movesFrom(spot),
      cardAt(position, spot) === this.lastTapped,
    );
  }

  /** Moves a card to its best destination. If it has none, says why. */
  tap(spot: Spot): void {
    const tableMove = this.moveForTapOn(spot);
    const card = cardAt(this.board.position, spot);
    if (tableMove) this.makeMove(tableMove);
    else {
      this.refuse(spot);
      this.shake(spot);
    }
    this.lastTapped = tableMove ? card : undefined;
  }

  /** Moves the held group to `pile`. If it may not go there, puts it back and says why. */
  dropHeldOn(pile: number): void {
    const tableMove = this.moves.find(({ to }) => to === pile);
    if (tableMove) this.makeMove(tableMove);
    else if (this.held) this.refuse(this.held, pile);
  }

  /**
   * Whether a press on `spot` means to put the held group down there. A press on its own pile, or on
   * a card that can move and is no destination, means that the player has changed their mind.
   */
  isDropAttempt(spot: Spot): boolean {
    if (!this.held || spot.pile === this.held.pile) return false;
    const isDestination = this.moves.some(({ to }) => to === spot.pile);
    return isDestination || this.board.movesFrom(spot).length === 0;
  }

  /**
   * Puts down whatever is held, and says why the card at `from` may not go to the pile `to`, or
   * anywhere if that is not given. Cards that are let go where they came from need no explanation.
   */
  refuse(from: Spot, to?: number): void {
    const { position } = this.board;
    this.hold(null);
    const isAmongFoundations = isFoundation(position, from.pile) && isFoundation(position, to ?? 0);
    if (from.index < 0 || to === from.pile || isAmongFoundations) return;
    this.listener?.onRefusal(explainRefusal(position, from, to));
  }

  makeMove({ move }: TableMove): void {
    this.hold(null);
    this.forgetLastTap();
    if (!this.locked) this.listener?.onMove(move);
  }

  private destinationElements({ to }: TableMove): Element[] {
    return [this.board.elementAt(topOf(this.board.position, to)), this.board.laneOf(to)];
  }

  forgetLastTap(): void {
    this.lastTapped = undefined;
  }

  private shake(spot: Spot): void {
    const { board } = this;
    if (board.animationScale === 0 || spot.index < 0) return;
    for (const member of groupAt(board.position, spot))
      board.spriteAt(member).animate(shakePath, SHAKE_TIMING, LIFT_MOVING);
    board.onChange();
  }
}
