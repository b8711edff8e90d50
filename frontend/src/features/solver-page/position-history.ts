/**
 * The solver page's one history. Every change of the page goes through here, so that it can be undone
 * and redone, and is stored at once.
 */
import { computed, type Signal, signal } from "@preact/signals";
import { formatPositionLink, type InputBoard, takeBackRuleOf } from "../../boards";
import type { Variant } from "../../engine";
import { blankBoard, isBlank } from "./editing";
import { boardIn, editingState, type SolverPageState, solvingState } from "./page-state";
import { editShownPosition } from "./solution";
import { boardFromLink, decodeHistory, encodeHistory, type HistoryStorage } from "./stored-history";
import { append, currentState, recordAction, type UndoHistory } from "./undo-history";

export class PositionHistory {
  readonly #history: Signal<UndoHistory>;
  readonly #storage: HistoryStorage;
  /** What this tab last read or wrote. If the storage holds anything else, another tab wrote it. */
  #storedText: string | null;
  #linkInAddress: string;

  readonly state = computed(() => currentState(this.#history.value));
  /** The board in the editor, or the one at the start of the solution. */
  readonly board = computed(() => boardIn(this.state.value));
  readonly canUndo = computed(() => this.#history.value.current > 0);
  readonly canRedo = computed(() => {
    const { states, current } = this.#history.value;
    return current < states.length - 1;
  });
  /** What follows the "#" in the link to `board`. Empty if no card has been entered. */
  readonly link = computed(() =>
    isBlank(this.board.value) ? "" : formatPositionLink(this.board.value, this.state.value.rule),
  );

  /** `variant` is the game of the empty board that is shown if nothing is stored. */
  constructor(storage: HistoryStorage, variant: Variant) {
    this.#storage = storage;
    this.#storedText = storage.read();
    const stored = decodeHistory(this.#storedText);
    const blank = { states: [editingState(blankBoard(variant), "allowed")], current: 0 };
    this.#history = signal(stored ?? blank);
    this.#linkInAddress = stored?.addressed ?? "";
  }

  /**
   * Opens what followed the "#" in the address, and returns false if that is no position. A page that
   * was only reloaded stays as it was.
   */
  openLink(linked: string, isReload: boolean): boolean {
    const isOwnLink = linked === this.#linkInAddress || linked === this.link.value;
    if (linked === "" || (isReload && isOwnLink)) return true;
    const board = boardFromLink(linked);
    if (board) this.load(board);
    else this.edit();
    return board !== null;
  }

  markShownInAddress(link: string): void {
    this.#linkInAddress = link;
    this.#change((history) => history);
  }

  push(state: SolverPageState): void {
    this.#change((history) => recordAction(history, state));
  }

  undo(): void {
    this.#change(({ states, current }) => ({ states, current: Math.max(0, current - 1) }));
  }

  redo(): void {
    this.#change(({ states, current }) => ({
      states,
      current: Math.min(states.length - 1, current + 1),
    }));
  }

  /** Shows a pasted or linked board under the rule of its source, and solves it if it is valid. */
  load(board: InputBoard): void {
    this.#change((history) => append(history, solvingState(board, takeBackRuleOf(board))));
  }

  /** Switches to the editor, with the position that is shown. */
  edit(): void {
    this.push(editShownPosition(this.state.value));
  }

  /** Switches to the solution, if the board is valid. After an Edit that changed nothing, it resumes. */
  solve(): void {
    const { states, current } = this.#history.value;
    const { cards, rule } = this.state.value;
    const previous = states[current - 1];
    const isUnchanged =
      previous?.solution && previous.rule === rule && editShownPosition(previous).cards === cards;
    this.push(isUnchanged ? previous : solvingState(this.board.value, rule));
  }

  #change(change: (history: UndoHistory) => UndoHistory): void {
    const history = change(this.#withOtherTabs());
    this.#history.value = history;
    this.#storedText = encodeHistory({ ...history, addressed: this.#linkInAddress });
    this.#storage.write(this.#storedText);
  }

  /**
   * All tabs store one history. If another has written to it, this tab's state is added to what is
   * there, so that neither overwrites the other's cards.
   */
  #withOtherTabs(): UndoHistory {
    const text = this.#storage.read();
    if (text === this.#storedText) return this.#history.value;
    const stored = decodeHistory(text);
    // If nothing is stored any more, the player has deleted their data, and it must not come back.
    return stored ? append(stored, this.state.value) : { states: [this.state.value], current: 0 };
  }
}
