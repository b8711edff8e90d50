import type { Card } from "../engine";
import { boxOf } from "./aim";
import { AIR, type Board } from "./board";
import { tapChoice } from "./choice";
import { prefersStillness, translation } from "./dom";
import type { Point } from "./layout";
import { cardAt, fittingSpots, groupAt, type Play, type Spot, sameSpot, topOf } from "./piles";
import type { Stage } from "./stage";
import type { MoveHandler } from "./types";

/** What the player is doing with the cards, whether by pointer or by keyboard. */
export class Hand {
  locked = false;
  /** The first card of the group that is picked up. */
  held: Spot | null = null;
  hint: Play | null = null;
  private lastTapped: Card | undefined;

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

  /** Answers a touch at once and cheaply, before it is known to be more than a tap. */
  touch(spot: Spot | null): void {
    this.stage.markSpots("pressed", spot ? [spot] : []);
  }

  /** Picks a group up and shows where it may go; null puts it down. */
  hold(spot: Spot | null): void {
    this.held = spot;
    this.stage.markSpots("held", spot ? groupAt(this.board.position, spot) : []);
    this.stage.markSpots("bared", spot ? [{ ...spot, index: spot.index - 1 }] : []);
    this.stage.mark(
      "target",
      this.plays.flatMap((play) => this.landing(play)),
    );
    this.aim(undefined);
  }

  /** Shows which play letting go would make. */
  aim(play: Play | undefined): void {
    this.stage.mark("aimed", play ? this.landing(play) : []);
  }

  /** Shows where the cards that fit on `spot` lie. */
  lookAt(spot: Spot | null): void {
    this.stage.markSpots("fits", spot ? fittingSpots(this.board.position, spot) : []);
  }

  /** The play that a tap on `spot` makes. A marked move comes first. */
  choice(spot: Spot): Play | undefined {
    const { position } = this.board;
    if (this.hint && sameSpot(this.hint.from, spot)) return this.hint;
    return tapChoice(
      position,
      this.board.playsFrom(spot),
      cardAt(position, spot) === this.lastTapped,
    );
  }

  /** Plays a card to its best place, and tells whether it had one. */
  tap(spot: Spot): boolean {
    const play = this.choice(spot);
    const card = cardAt(this.board.position, spot);
    if (play) this.play(play);
    else this.refuse(spot);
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

  /** Leans a play's cards toward their place, twice. */
  suggest({ from, to }: Play): void {
    const { position, layout } = this.board;
    const start = boxOf(layout, from);
    const end = boxOf(layout, topOf(position, to));
    const share = (layout.card.width * 0.3) / Math.hypot(end.x - start.x, end.y - start.y);
    const lean = (by: number) => ({ x: (end.x - start.x) * by, y: (end.y - start.y) * by });
    this.wave(from, [0, share, 0, share, 0].map(lean), 1000);
  }

  forgetTaps(): void {
    this.lastTapped = undefined;
  }

  private refuse(spot: Spot): void {
    this.hold(null);
    if (spot.index < 0) return;
    this.stage.say("That card has nowhere to go.");
    this.wave(
      spot,
      [0, -4, 4, -2, 0].map((x) => ({ x, y: 0 })),
      260,
    );
  }

  /** Moves a group's papers through some offsets, leaving the cards where they are. */
  private wave(spot: Spot, offsets: readonly Point[], duration: number): void {
    if (prefersStillness()) return;
    for (const member of groupAt(this.board.position, spot)) {
      const sprite = this.board.spriteAt(member);
      sprite.perform({ transform: offsets.map(translation), easing: "ease-in-out" }, { duration });
      sprite.raise(AIR);
    }
  }

  private landing({ to }: Play): Element[] {
    return [this.board.elementAt(topOf(this.board.position, to)), this.board.laneOf(to)];
  }
}
