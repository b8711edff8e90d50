import { t } from "@lingui/core/macro";
import type { Position } from "../engine";
import { FIRST_COLUMN } from "./cursor";
import { afterPaint } from "./dom";
import { Hand } from "./hand";
import { KeyboardInput } from "./keyboard";
import type { Box } from "./layout";
import { groupAt, playOf, topOf } from "./piles";
import { PointerInput } from "./pointer";
import { Stage } from "./stage";
import type { Annotations, Motion, MoveHandler, Table, TableOptions } from "./types";
import { changeWords, dealWords, playWords } from "./words";

/** Joins the drawing to the input. */
export class CardTable implements Table {
  private readonly stage: Stage;
  private readonly hand: Hand;
  private readonly pointer?: PointerInput;
  private readonly keyboard?: KeyboardInput;
  private readonly listening = new AbortController();
  private readonly observer = new ResizeObserver(() => this.stage.measure() && this.refresh());
  private stopCelebrating?: () => void;
  /** What is left to do of the last `show`, once its first frame is painted. */
  private unfinished?: () => void;

  constructor(root: HTMLElement, onMove: MoveHandler | null, options: TableOptions) {
    const { signal } = this.listening;
    this.stage = new Stage(root, options, onMove !== null, signal);
    this.hand = new Hand(this.stage, (move) => onMove?.(move));
    this.observer.observe(this.stage.element);
    if (!onMove) return;
    const pointer = new PointerInput(this.stage, this.hand, () => !this.unfinished, signal);
    this.pointer = pointer;
    const [cancel, catchUp] = [() => pointer.cancel(), () => this.catchUp()];
    this.keyboard = new KeyboardInput(this.stage, this.hand, cancel, catchUp, signal);
  }

  show(position: Position, motion: Motion): void {
    const { stage, hand, pointer, keyboard } = this;
    this.catchUp();
    const before = stage.board?.position;
    // The cursor stays at its place, even if drawing takes the focused card elsewhere.
    const focused = keyboard?.hasFocus() ?? false;
    const cursor = motion === "deal" ? FIRST_COLUMN : keyboard?.cursor;
    if (before !== position) this.stopCelebrating?.();
    if (motion === "deal") pointer?.cancel();
    if (motion === "deal" || motion === "undo") {
      pointer?.forgetTaps();
      hand.forgetTaps();
    }
    const held = pointer?.carriesOn(position) ? hand.held : null;
    this.annotate({});
    hand.lookAt(null);
    stage.draw(position, motion);
    hand.hold(held);
    this.unfinished = () => {
      stage.board?.describe();
      keyboard?.point(focused, cursor);
      this.report(before, position, motion);
    };
    // Whoever has the focus on a card is reading the document, not the picture.
    if (focused || motion === "deal" || motion === "none") this.catchUp();
    else void afterPaint().then(() => this.catchUp());
  }

  annotate(sketch: Annotations): void {
    const { stage, hand, keyboard } = this;
    const position = stage.board?.position;
    if (!position) return;
    this.catchUp();
    const play = sketch.hinted ? playOf(position, sketch.hinted) : null;
    stage.sketch(sketch);
    hand.hint = play;
    stage.markSpots("hinted", play ? [play.from] : []);
    stage.markSpots("hint-group", play ? groupAt(position, play.from).slice(1) : []);
    stage.markSpots("hint-target", play ? [topOf(position, play.to)] : []);
    stage.mark("hint-lane", play && stage.board ? [stage.board.laneOf(play.to)] : []);
    const move = sketch.hinted ?? sketch.better ?? sketch.played;
    const shown = move && playOf(position, move);
    if (shown) stage.reveal(topOf(position, shown.to), shown.from);
    if (!play) return;
    keyboard?.point(keyboard.hasFocus(), play.from);
    stage.say(playWords(position, play));
  }

  setOptions(options: TableOptions): void {
    if (JSON.stringify(options) === JSON.stringify(this.stage.options)) return;
    this.stage.options = options;
    this.refresh();
  }

  setLocked(locked: boolean): void {
    this.hand.locked = locked;
    if (locked) this.pointer?.cancel();
  }

  setCoveredArea(box: Box | null): void {
    this.stage.keepClear(box);
  }

  celebrate(): void {
    const { board, options, extras } = this.stage;
    this.stopCelebrating?.();
    if (!board || !extras) return;
    const stop = extras.celebrate(board);
    this.stopCelebrating = () => {
      stop();
      this.stopCelebrating = undefined;
    };
    if (options.sound) extras.soundWin();
  }

  focus(): void {
    this.catchUp();
    this.keyboard?.point(true);
  }

  destroy(): void {
    this.pointer?.cancel();
    this.listening.abort();
    this.observer.disconnect();
    this.stage.element.remove();
  }

  /** Draws the same position at a new size or with new options. */
  private refresh(): void {
    this.pointer?.cancel();
    this.stage.redraw("none");
    this.stage.board?.describe();
  }

  private catchUp(): void {
    const { unfinished } = this;
    this.unfinished = undefined;
    unfinished?.();
  }

  private report(before: Position | undefined, after: Position, motion: Motion): void {
    const { stage } = this;
    if (motion === "none") return;
    if (stage.options.sound) stage.extras?.soundChange(before ?? after, after, motion);
    if (motion === "deal") stage.say(dealWords(after));
    else if (before && motion !== "finish")
      stage.say((motion === "undo" ? `${t`Undone.`} ` : "") + changeWords(before, after));
  }
}
