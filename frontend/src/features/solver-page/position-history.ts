/** The solver page's current position and its undo history, both kept in localStorage. */
import { computed, signal } from "@preact/signals";
import { BoardError, formatPosition, type InputBoard, parsePosition } from "../../boards";
import type { Variant } from "../../engine";
import { storedRecord } from "../../ui/stored-record";
import { blankBoard, boardOrError, isBlank, isEditable } from "./editing";

const MAX_POSITIONS = 600;
const NOT_SOLVING = -1;

const stored = storedRecord("northlight.solver", {
  /** The positions, oldest first, each written as in its link, with spaces between. */
  trail: "",
  /** The index of the position at which Solve was pressed. Those after it are moves, not edits. */
  solvingFrom: NOT_SOLVING,
  /**
   * The position that was last written to the address. The address lags behind the newest position,
   * so after a reload this one must not be mistaken for a new link.
   */
  addressed: "",
});

export class PositionHistory {
  readonly #state = signal({ boards: [] as readonly InputBoard[], solvingFrom: NOT_SOLVING });
  readonly board = computed(() => this.#state.value.boards.at(-1) as InputBoard);
  readonly isSolving = computed(() => this.#state.value.solvingFrom !== NOT_SOLVING);
  /** How many steps can be undone: moves while solving, and otherwise edits. */
  readonly steps = computed(() => {
    const { boards, solvingFrom } = this.#state.value;
    return boards.length - 1 - Math.max(0, solvingFrom);
  });
  #hasBadLink: boolean;

  /** `linked` is what followed the "#" in the address. */
  constructor(variant: Variant, linked: string) {
    const saved = stored.value;
    const boards = saved.trail.split(" ").flatMap((text) => fromLink(text) ?? []);
    const last = boards.at(-1);
    const isSolving =
      last && saved.solvingFrom < boards.length && !(boardOrError(last) instanceof BoardError);
    this.#state.value = {
      boards: last ? boards : [blankBoard(variant)],
      solvingFrom: isSolving ? saved.solvingFrom : NOT_SOLVING,
    };
    const board = fromLink(linked);
    this.#hasBadLink = linked !== "" && !board;
    if (this.#hasBadLink) this.edit();
    if (board && linked !== saved.addressed) this.load(board);
  }

  /** The "#…" part of the current position's link. */
  get hash(): string {
    return isBlank(this.board.value) ? "" : `#${formatPosition(this.board.value)}`;
  }

  /** Whether the address had a link that could not be read. True for the first caller only. */
  consumeBadLink(): boolean {
    const had = this.#hasBadLink;
    this.#hasBadLink = false;
    return had;
  }

  markShownInAddress(): void {
    stored.update({ addressed: this.hash.slice(1) });
  }

  push(board: InputBoard): void {
    const { boards, solvingFrom } = this.#state.value;
    if (formatPosition(board) === formatPosition(this.board.value)) return;
    this.#save([...boards, board], solvingFrom);
  }

  undo(): void {
    const { boards, solvingFrom } = this.#state.value;
    if (this.steps.value > 0) this.#save(boards.slice(0, -1), solvingFrom);
  }

  /** Shows a pasted or linked position, and solves it if it is valid. Undo restores the old one. */
  load(board: InputBoard): void {
    this.edit();
    this.push(board);
    this.solve();
  }

  /** Switches from editing to solving, if the position is valid. */
  solve(): void {
    const board = boardOrError(this.board.value);
    if (board instanceof BoardError) return;
    this.push(board);
    const { boards } = this.#state.value;
    this.#save(boards, boards.length - 1);
  }

  /** Switches to editing the position shown. The moves that led to it become one undo step. */
  edit(): void {
    const { boards, solvingFrom } = this.#state.value;
    if (solvingFrom === NOT_SOLVING) return;
    const isKept = (_: InputBoard, at: number) => at <= solvingFrom || at === boards.length - 1;
    this.#save(boards.filter(isKept), NOT_SOLVING);
  }

  #save(all: readonly InputBoard[], from: number): void {
    const dropped = Math.max(0, all.length - MAX_POSITIONS);
    const boards = all.slice(dropped);
    const solvingFrom = from === NOT_SOLVING ? from : Math.max(0, from - dropped);
    this.#state.value = { boards, solvingFrom };
    stored.update({ trail: boards.map(formatPosition).join(" "), solvingFrom });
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
