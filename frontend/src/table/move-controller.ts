import { t } from "@lingui/core/macro";
import type { Card } from "../engine";
import type { AnimationPath } from "./animation";
import type { BoardView } from "./board-view";

import { cardAt, fittingSpots, groupAt, type Spot, sameSpot, type TableMove, topOf } from "./piles";
import { LIFT_MOVING } from "./sprite";
import { moveForTap } from "./tap-move";
import type { MoveHandler } from "./types";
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
    private readonly onMove: MoveHandler,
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

  /** Moves a card to its best destination. Returns false if it has none. */
  tap(spot: Spot): boolean {
    const tableMove = this.moveForTapOn(spot);
    const card = cardAt(this.board.position, spot);
    if (tableMove) this.makeMove(tableMove);
    else this.refuse(spot);
    this.lastTapped = tableMove ? card : undefined;
    return tableMove !== undefined;
  }

  /** Moves the held group to `pile`. If it may not go there, puts it back and returns false. */
  dropHeldOn(pile: number): boolean {
    const tableMove = this.moves.find(({ to }) => to === pile);
    if (tableMove) this.makeMove(tableMove);
    else this.hold(null);
    return tableMove !== undefined;
  }

  makeMove({ move }: TableMove): void {
    this.hold(null);
    this.forgetLastTap();
    if (!this.locked) this.onMove(move);
  }

  private destinationElements({ to }: TableMove): Element[] {
    return [this.board.elementAt(topOf(this.board.position, to)), this.board.laneOf(to)];
  }

  forgetLastTap(): void {
    this.lastTapped = undefined;
  }

  private refuse(spot: Spot): void {
    this.hold(null);
    if (spot.index < 0) return;
    this.viewport.announce(t`That card has nowhere to go.`);
    this.shake(spot);
  }

  private shake(spot: Spot): void {
    const { board } = this;
    if (board.animationScale === 0) return;
    for (const member of groupAt(board.position, spot))
      board.spriteAt(member).animate(shakePath, SHAKE_TIMING, LIFT_MOVING);
    board.onChange();
  }
}
