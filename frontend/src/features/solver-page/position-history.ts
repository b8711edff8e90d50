/** The position being worked on, and those that led to it. It outlasts the panel and the tab. */
import { computed, signal } from "@preact/signals";
import { BoardError, formatPosition, type InputBoard, parsePosition } from "../../boards";
import type { Variant } from "../../engine";
import { storedRecord } from "../../ui/storedRecord";
import { blankBoard, boardOrError, isBlank, isEditable } from "./editing";

const MOST_STEPS = 600;
const NOT_SOLVING = -1;

const stored = storedRecord("northlight.solver", {
  /** Positions as in their links, oldest first, with spaces between. */
  trail: "",
  solvingFrom: NOT_SOLVING,
  /** The last one that was put into the address, which trails the newest by a moment. */
  addressed: "",
});

export class PositionHistory {
  readonly #state = signal({ trail: [] as readonly InputBoard[], solvingFrom: NOT_SOLVING });
  readonly board = computed(() => this.#state.value.trail.at(-1) as InputBoard);
  readonly isSolving = computed(() => this.#state.value.solvingFrom !== NOT_SOLVING);
  /** How many steps can be taken back: moves while solving, and otherwise changes. */
  readonly steps = computed(() => {
    const { trail, solvingFrom } = this.#state.value;
    return trail.length - 1 - Math.max(0, solvingFrom);
  });
  #hasBadLink: boolean;

  /** `linked` is what followed the "#" in the address. */
  constructor(variant: Variant, linked: string) {
    const kept = stored.value;
    const trail = kept.trail.split(" ").flatMap((text) => fromLink(text) ?? []);
    const last = trail.at(-1);
    const isSolving =
      last && kept.solvingFrom < trail.length && !(boardOrError(last) instanceof BoardError);
    this.#state.value = {
      trail: last ? trail : [blankBoard(variant)],
      solvingFrom: isSolving ? kept.solvingFrom : NOT_SOLVING,
    };
    const board = fromLink(linked);
    this.#hasBadLink = linked !== "" && !board;
    if (this.#hasBadLink) this.edit();
    if (board && linked !== kept.addressed) this.load(board);
  }

  /** What follows the path in the link of this position. */
  get hash(): string {
    return isBlank(this.board.value) ? "" : `#${formatPosition(this.board.value)}`;
  }

  /** Whether the address held something that is no position. It is told once. */
  takeBadLink(): boolean {
    const had = this.#hasBadLink;
    this.#hasBadLink = false;
    return had;
  }

  noteAddressed(): void {
    stored.update({ addressed: this.hash.slice(1) });
  }

  push(board: InputBoard): void {
    const { trail, solvingFrom } = this.#state.value;
    if (formatPosition(board) === formatPosition(this.board.value)) return;
    this.#keep([...trail, board], solvingFrom);
  }

  undo(): void {
    const { trail, solvingFrom } = this.#state.value;
    if (this.steps.value > 0) this.#keep(trail.slice(0, -1), solvingFrom);
  }

  /** Takes a position from elsewhere, and solves it if it is whole. Undo brings the old one back. */
  load(board: InputBoard): void {
    this.edit();
    this.push(board);
    this.solve();
  }

  /** Does nothing unless the position could lie on a table. */
  solve(): void {
    const board = boardOrError(this.board.value);
    if (board instanceof BoardError) return;
    this.push(board);
    const { trail } = this.#state.value;
    this.#keep(trail, trail.length - 1);
  }

  /** Goes on from the position that is shown. The moves that led to it become one step. */
  edit(): void {
    const { trail, solvingFrom } = this.#state.value;
    if (solvingFrom === NOT_SOLVING) return;
    const isKept = (_: InputBoard, at: number) => at <= solvingFrom || at === trail.length - 1;
    this.#keep(trail.filter(isKept), NOT_SOLVING);
  }

  #keep(whole: readonly InputBoard[], from: number): void {
    const dropped = Math.max(0, whole.length - MOST_STEPS);
    const trail = whole.slice(dropped);
    const solvingFrom = from === NOT_SOLVING ? from : Math.max(0, from - dropped);
    this.#state.value = { trail, solvingFrom };
    stored.update({ trail: trail.map(formatPosition).join(" "), solvingFrom });
  }
}

function fromLink(text: string): InputBoard | null {
  try {
    const board = parsePosition(text);
    return isEditable(board) ? board : null;
  } catch (error) {
    if (error instanceof BoardError) return null;
    throw error;
  }
}
