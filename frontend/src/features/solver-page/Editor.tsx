import { plural, t } from "@lingui/core/macro";
import { type Signal, useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import { BoardError, type InputBoard, unnamedCards } from "../../boards";
import { type Card, rankOf } from "../../engine";
import { cardNoun } from "../../language/cards";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { GameSelect, PracticeLayout } from "../practice";
import {
  type CardRefusal,
  duplicateCardMessage,
  foundationOffers,
  type SwapOffer,
  swapOffers,
} from "./duplicates";
import {
  blankBoard,
  boardOrError,
  canAddFaceDown,
  cursorAtTop,
  type EditorCursor,
  faceDownCount,
  isBlank,
  leftToPlace,
  slotsOf,
  unnamedFaceUpCard,
  withCard,
  withFaceDown,
  withFoundationHeight,
  withoutCard,
  withVariant,
} from "./editing";
import { miscountMessage, progressMessage, unnamedCardQuestion } from "./editor-text";
import { boardErrorMessage } from "./error-text";
import { Keypad } from "./Keypad";
import { Piles, pileName, suitAt } from "./Piles";
import { editingState, type SolverPageState } from "./page-state";
import type { PositionHistory } from "./position-history";
import { SwapButtons } from "./SwapButtons";
import { useKeys } from "./useKeys";
import "./editor.css";

const ALL_CARDS = Array.from({ length: 52 }, (_, face) => face);

interface Props {
  readonly positionHistory: PositionHistory;
  /** The panel holds the cursor, because Undo and Redo move it too. */
  readonly requestedCursor: Signal<EditorCursor>;
  /** What the panel has to say, for example that the link was copied. */
  readonly notice: string;
  readonly onLoad: () => void;
}

/** Why the last edit, or Solve, was refused. It is shown only until the page leaves `state`. */
interface EditorProblem extends CardRefusal {
  readonly state: SolverPageState;
}

interface EditorState {
  readonly board: InputBoard;
  readonly cursor: EditorCursor;
  /** The index of the foundation that the cursor is on, or null if it is in a column. */
  readonly foundation: number | null;
}

/** A swap that led to `state`, and took the cursor away from where cards were being entered. */
interface InterruptingSwap {
  readonly state: SolverPageState;
  readonly returnTo: EditorCursor;
}

/** The solver page's editor, where a position is entered card by card. */
export function Editor({ positionHistory, requestedCursor, notice, onLoad }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const lastProblem = useSignal<EditorProblem | null>(null);
  const lastSwap = useRef<InterruptingSwap | null>(null);
  /** Tells a screen reader what the last key did. */
  const announcement = useSignal("");

  // Keys can arrive faster than the panel renders, so each handler reads the state afresh. The
  // cursor is kept within the board, which may have shrunk since the cursor was placed.
  function editorState(): EditorState {
    const board = positionHistory.board.value;
    const pile = Math.min(
      requestedCursor.value.pile,
      board.columns.length + board.foundations.length - 1,
    );
    const index = Math.max(0, Math.min(requestedCursor.value.index, slotsOf(board, pile).length));
    const next = slotsOf(board, pile)[index];
    // An inserted card is face up, so it cannot be inserted beneath a face-down card.
    const isGap = !next || (requestedCursor.value.isGap === true && !next.isDown);
    const foundation = pile < board.columns.length ? null : pile - board.columns.length;
    return { board, cursor: { pile, index, isGap }, foundation };
  }
  function moveCursor(cursor: EditorCursor): void {
    requestedCursor.value = cursor;
    lastProblem.value = lastSwap.current = null;
    announcement.value = "";
  }
  function refuse(message: string, offers: readonly SwapOffer[] = []): void {
    lastProblem.value = { state: positionHistory.state.value, message, offers };
  }
  function commit(after: InputBoard, cursor = cursorAtTop(after, editorState().cursor.pile)): void {
    positionHistory.push(editingState(after, positionHistory.state.value.rule));
    moveCursor(cursor);
  }
  const startOverWith = (after: InputBoard) => commit(after, cursorAtTop(after, 0));
  /** Where the cursor goes once a card is placed: to the next place, or back to where a swap took it from. */
  function cursorAfterCard(): EditorCursor {
    const { cursor } = editorState();
    return lastSwap.current?.state === positionHistory.state.value
      ? lastSwap.current.returnTo
      : { ...cursor, index: cursor.index + 1 };
  }
  function placeInColumn(face: Card): void {
    const { board, cursor } = editorState();
    const after = withCard(board, cursor, face);
    const duplicate = duplicateCardMessage(board, after);
    if (duplicate) refuse(duplicate, swapOffers(board, cursor, face));
    else {
      commit(after, cursorAfterCard());
      const [card, column] = [cardNoun(face), cursor.pile + 1];
      announcement.value = t`Placed the ${card} in column ${column}.`;
    }
  }
  function setFoundationHeight(foundation: number, height: number): void {
    const { board } = editorState();
    const after = withFoundationHeight(board, foundation, height);
    const duplicate = duplicateCardMessage(board, after);
    if (duplicate) refuse(duplicate, foundationOffers(board, foundation, height));
    else commit(after);
  }
  function place(face: Card): void {
    const { foundation } = editorState();
    if (foundation === null) placeInColumn(face);
    else setFoundationHeight(foundation, rankOf(face));
  }
  /** If the swap leaves a face-up card with no name, the cursor goes there until it has one. */
  function swap({ apply }: SwapOffer): void {
    const after = apply(editorState().board);
    const returnTo = cursorAfterCard();
    const unnamed = unnamedFaceUpCard(after);
    commit(after, unnamed ?? returnTo);
    if (unnamed) lastSwap.current = { state: positionHistory.state.value, returnTo };
  }
  function erase(): void {
    const { board, cursor, foundation } = editorState();
    // Between cards, this erases the card before the cursor, as Backspace does in text.
    const at = { pile: cursor.pile, index: cursor.index - Number(cursor.isGap), isGap: true };
    if (foundation !== null) commit(withFoundationHeight(board, foundation, 0));
    else if (at.index >= 0) commit(withoutCard(board, at), at);
  }
  function changeFaceDown(step: 1 | -1): void {
    const { board, cursor, foundation } = editorState();
    if (foundation === null && (step < 0 || canAddFaceDown(board, cursor.pile)))
      commit(withFaceDown(board, cursor.pile, step));
  }
  function stepPile(step: number): void {
    const { board, cursor } = editorState();
    const piles = board.columns.length + board.foundations.length;
    moveCursor(cursorAtTop(board, (cursor.pile + step + piles) % piles));
    announcement.value = pileName(board, requestedCursor.value.pile);
  }
  /** Switches to solving. If the position is not valid, the editor stays and says what is wrong. */
  function solve(): void {
    const { board } = editorState();
    const result = boardOrError(board);
    if (!(result instanceof BoardError)) {
      positionHistory.solve();
      return;
    }
    const unnamed = unnamedFaceUpCard(board);
    const { column } = result.location;
    if (unnamed) {
      moveCursor(unnamed);
      refuse(unnamedCardQuestion(unnamed));
    } else if (column) {
      moveCursor(cursorAtTop(board, column - 1));
      refuse(boardErrorMessage(result, board.variant));
    } else refuse(miscountMessage(leftToPlace(board)));
  }

  useKeys(root, (key, { isCommand }) => {
    if (isCommand || positionHistory.state.value.solution) return false;
    const { pile, index, isGap } = editorState().cursor;
    const keys: Record<string, () => void> = {
      arrowleft: () => stepPile(-1),
      arrowright: () => stepPile(1),
      arrowup: () => moveCursor({ pile, index: index - 1 }),
      arrowdown: () => moveCursor({ pile, index: index + Number(!isGap) }),
      "+": () => changeFaceDown(1),
      "-": () => changeFaceDown(-1),
    };
    keys[key]?.();
    return key in keys;
  });

  const problem =
    lastProblem.value?.state === positionHistory.state.value ? lastProblem.value : null;
  const { board, cursor, foundation } = editorState();
  const down = faceDownCount(board, cursor.pile);
  const isReady = !(boardOrError(board) instanceof BoardError);
  const toolsAndPiles = (
    <div ref={root} class="editor-board">
      <div class="tools">
        <GameSelect
          variant={board.variant}
          onChange={(game) => startOverWith(withVariant(board, game))}
        />
        <button type="button" class="button" onClick={onLoad}>
          {t({ message: "Load", comment: "A short button: paste or open a position." })}
        </button>
        <IconButton
          name={t`Clear the cards`}
          icon="trash"
          disabled={isBlank(board)}
          onClick={() => startOverWith(blankBoard(board.variant))}
        />
      </div>
      <Piles board={board} cursor={cursor} onCursor={moveCursor} />
    </div>
  );
  return (
    <PracticeLayout board={toolsAndPiles}>
      <p class="note keyboard-tip">
        {t`You can type too: 7c is the 7 of clubs, the arrow keys choose a place, and a position can be pasted.`}
      </p>
      {isBlank(board) && (
        <p class="note">
          {t`PySolFC cannot export a Yukon position. If you play there, tap your cards in here.`}
        </p>
      )}
      <div class="status-row">
        <p role="status" class={problem ? "error" : undefined}>
          <span class="visually-hidden">{announcement.value} </span>
          {problem?.message || notice || progressMessage(board)}
        </p>
        {problem?.offers.length ? (
          <SwapButtons offers={problem.offers} onAccept={swap} />
        ) : (
          <button type="button" class={isReady ? "button primary" : "button"} onClick={solve}>
            {t`Solve`}
          </button>
        )}
      </div>
      <div class="pile-tools">
        <div class="face-down-count">
          <IconButton
            name={t`One face-down card fewer`}
            icon="minus"
            disabled={down === 0}
            onClick={() => changeFaceDown(-1)}
          />
          <span aria-live="polite">
            {foundation === null
              ? plural(down, { one: "# face down", other: "# face down" })
              : t({ message: "Its top card", comment: "Of the foundation that is being set up." })}
          </span>
          <IconButton
            name={t`One face-down card more`}
            icon="plus"
            disabled={foundation !== null || !canAddFaceDown(board, cursor.pile)}
            onClick={() => changeFaceDown(1)}
          />
        </div>
        <button type="button" class="button quiet" onClick={() => stepPile(1)}>
          {t`Next pile`}
          <Icon name="right" />
        </button>
      </div>
      <Keypad
        free={foundation === null ? unnamedCards(board) : ALL_CARDS}
        suit={suitAt(board, cursor.pile)}
        onCard={place}
        onErase={erase}
      />
    </PracticeLayout>
  );
}
