import { t } from "@lingui/core/macro";
import type { Card, Move, Position } from "../engine";
import type { Board } from "./board";
import { tapChoice } from "./choice";
import { afterPaint } from "./dom";
import { cardAt, fittingSpots, groupAt, type Play, type Spot, sameSpot, topOf } from "./piles";
import { AIR, type Course } from "./sprite";
import type { Stage } from "./stage";
import type { MoveHandler } from "./types";

/** What the player is doing with the cards, whether by pointer or by keyboard. */
export class Hand {
  locked = false;
  /** The first card of the group that is picked up. */
  held: Spot | null = null;
  hint: Play | null = null;
  private aimed: Play | undefined;
  private lastTapped: Card | undefined;
  /** A move whose cards have set off, and of which the game has yet to hear. */
  private launched: { readonly move: Move; readonly position: Position } | null = null;

  constructor(
    private readonly stage: Stage,
    private readonly onMove: MoveHandler,
  ) {}

  /** Input comes only from a board's elements, so by then there is one. */
  get board(): Board {
    return this.stage.board as Board;
  }

  /** What can be done with the held group. */
  get plays(): Play[] {
    return this.held ? this.board.playsFrom(this.held) : [];
  }

  /** Answers a touch cheaply, before it is known to be more than a tap. */
  touch(spot: Spot | null): void {
    this.stage.markSpots("pressed", spot ? [spot] : []);
  }

  /** Picks a group up and shows where it may go; null puts it down. */
  hold(spot: Spot | null): void {
    this.held = spot;
    this.stage.markSpots("held", spot ? groupAt(this.board.position, spot) : []);
    this.stage.mark("picked", []);
    this.stage.mark(
      "target",
      this.plays.flatMap((play) => this.landing(play)),
    );
    this.aim(undefined);
  }

  /** Holds a group that no finger is on, so it stands out of its column to show that it is up. */
  pickUp(spot: Spot): void {
    this.hold(spot);
    this.stage.markSpots("picked", groupAt(this.board.position, spot));
  }

  /** Shows which play letting go would make. */
  aim(play: Play | undefined): void {
    if (play === this.aimed) return;
    this.aimed = play;
    this.stage.mark("aimed", play ? this.landing(play) : []);
  }

  /** Shows where the cards that fit on `spot` lie. */
  lookAt(spot: Spot | null): void {
    this.stage.markSpots("fits", spot ? fittingSpots(this.board.position, spot) : []);
  }

  /** The play that a tap on `spot` makes. A marked move comes first, and takes taps on idle passengers. */
  choice(spot: Spot): Play | undefined {
    const { hint } = this;
    const { position } = this.board;
    if (hint && sameSpot(hint.from, spot)) return hint;
    const isCarried = hint?.from.pile === spot.pile && spot.index > hint.from.index;
    if (isCarried && this.board.playsFrom(spot).length === 0) return hint;
    return tapChoice(
      position,
      this.board.playsFrom(spot),
      cardAt(position, spot) === this.lastTapped,
    );
  }

  /** Plays a card to its best place, and tells whether it had one. */
  tap(spot: Spot, byFinger = false): boolean {
    const play = this.choice(spot);
    const card = cardAt(this.board.position, spot);
    if (!play) this.refuse(spot);
    else if (byFinger && this.board.pace > 0) this.launch(play);
    else this.play(play);
    this.lastTapped = play && card;
    return play !== undefined;
  }

  /** Puts the held group on `pile`, and tells whether it may go there. */
  place(pile: number): boolean {
    const play = this.plays.find(({ to }) => to === pile);
    if (play) this.play(play);
    else this.hold(null);
    return play !== undefined;
  }

  play({ move }: Play): void {
    this.hold(null);
    this.forgetTaps();
    if (!this.locked) this.onMove(move);
  }

  /** Tells the game of a launched move, unless the cards have been changed from elsewhere since. */
  commit(): void {
    const { launched } = this;
    this.launched = null;
    if (launched && launched.position === this.board.position && !this.locked)
      this.onMove(launched.move);
  }

  private landing({ to }: Play): Element[] {
    return [this.board.elementAt(topOf(this.board.position, to)), this.board.laneOf(to)];
  }

  forgetTaps(): void {
    this.lastTapped = undefined;
  }

  /**
   * Saving a move and updating the page take a slow phone longer than a frame. So the cards set off
   * first, and the move is made once that is painted, or before any other input.
   */
  private launch(play: Play): void {
    this.hold(null);
    this.board.setOff(play);
    this.launched = { move: play.move, position: this.board.position };
    void afterPaint().then(() => this.commit());
  }

  private refuse(spot: Spot): void {
    this.hold(null);
    if (spot.index < 0) return;
    this.stage.say(t`That card has nowhere to go.`);
    this.wave(spot, (progress) => ({ x: -4 * Math.sin(progress * 3 * Math.PI), y: 0 }), 260);
  }

  /** Moves a group's pictures along a course, leaving the cards where they are. */
  private wave(spot: Spot, course: Course, duration: number): void {
    const { board } = this;
    if (board.pace === 0) return;
    for (const member of groupAt(board.position, spot))
      board.spriteAt(member).perform(course, { duration, delay: 0 }, AIR);
    board.onChange();
  }
}
