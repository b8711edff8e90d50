import { plural, t } from "@lingui/core/macro";
import { useSignal } from "@preact/signals";
import type { JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import { BoardError, type InputBoard, unnamedCards } from "../../boards";
import { type Card, rankOf } from "../../engine";
import type { GameController } from "../../game/controller";
import { cardNoun } from "../../language/cards";
import { Icon } from "../../ui/Icon";
import { IconButton } from "../../ui/IconButton";
import { pushPanel } from "../../ui/panels";
import { GameSelect, PracticePanel } from "../practice";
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
  withCard,
  withFaceDown,
  withFoundationHeight,
  withoutCard,
  withVariant,
} from "./editing";
import { Keypad } from "./Keypad";
import { LoadPanel } from "./LoadPanel";
import { badLinkMessage, boardErrorMessage, duplicateCardMessage } from "./messages";
import { Piles, pileName, suitAt } from "./Piles";
import type { PositionHistory } from "./position-history";
import { isInFront, useKeys } from "./useKeys";

const ALL_CARDS = Array.from({ length: 52 }, (_, face) => face);

interface Props {
  readonly positionHistory: PositionHistory;
  readonly controller: GameController;
}

/** The solver page's editor, where a position is entered card by card. */
export function Editor({ positionHistory, controller }: Props): JSX.Element {
  const root = useRef<HTMLDivElement>(null);
  const requestedCursor = useSignal(cursorAtTop(positionHistory.board.value, 0));
  const problem = useSignal(positionHistory.consumeBadLink() ? badLinkMessage() : "");
  /** Tells a screen reader what the last key did. */
  const announcement = useSignal("");

  // Keys can arrive faster than the panel renders, so each handler reads the state afresh. The
  // cursor is kept within the board, which may have shrunk since the cursor was placed.
  // `foundation` is the index of the selected foundation, and is negative if a column is selected.
  function editorState(): { board: InputBoard; cursor: EditorCursor; foundation: number } {
    const board = positionHistory.board.value;
    const pile = Math.min(
      requestedCursor.value.pile,
      board.columns.length + board.foundations.length - 1,
    );
    const index = Math.max(0, Math.min(requestedCursor.value.index, slotsOf(board, pile).length));
    const next = slotsOf(board, pile)[index];
    // An inserted card is face up, so it cannot be inserted beneath a face-down card.
    const isGap = !next || (requestedCursor.value.isGap === true && !next.isDown);
    return { board, cursor: { pile, index, isGap }, foundation: pile - board.columns.length };
  }
  function moveCursor(cursor: EditorCursor): void {
    requestedCursor.value = cursor;
    problem.value = announcement.value = "";
  }
  /** Applies an edit, unless it would duplicate a card. Returns true if the edit was applied. */
  function change(
    after: InputBoard,
    cursor = cursorAtTop(after, editorState().cursor.pile),
  ): boolean {
    const duplicate = duplicateCardMessage(editorState().board, after);
    if (duplicate) problem.value = duplicate;
    else {
      positionHistory.push(after);
      moveCursor(cursor);
    }
    return !duplicate;
  }
  function replace(after: InputBoard): void {
    positionHistory.push(after);
    moveCursor(cursorAtTop(after, 0));
  }
  function place(face: Card): void {
    const { board, cursor, foundation } = editorState();
    const [card, column] = [cardNoun(face), cursor.pile + 1];
    if (foundation >= 0) change(withFoundationHeight(board, foundation, rankOf(face)));
    else if (change(withCard(board, cursor, face), { ...cursor, index: cursor.index + 1 })) {
      announcement.value = t`Placed the ${card} in column ${column}.`;
    }
  }
  function erase(): void {
    const { board, cursor, foundation } = editorState();
    // Between cards, this erases the card before the cursor, as Backspace does in text.
    const at = { pile: cursor.pile, index: cursor.index - Number(cursor.isGap), isGap: true };
    if (foundation >= 0) change(withFoundationHeight(board, foundation, 0));
    else if (at.index >= 0) change(withoutCard(board, at), at);
  }
  function changeFaceDown(step: 1 | -1): void {
    const { board, cursor, foundation } = editorState();
    if (foundation < 0 && (step < 0 || canAddFaceDown(board, cursor.pile)))
      change(withFaceDown(board, cursor.pile, step));
  }
  function stepPile(step: number): void {
    const { board, cursor } = editorState();
    const piles = board.columns.length + board.foundations.length;
    moveCursor(cursorAtTop(board, (cursor.pile + step + piles) % piles));
    announcement.value = pileName(board, requestedCursor.value.pile);
  }
  function undo(): void {
    positionHistory.undo();
    moveCursor(cursorAtTop(positionHistory.board.value, editorState().cursor.pile));
  }
  /** Switches to solving. If the position is not valid, the editor stays and says what is wrong. */
  function solve(): void {
    const { board } = editorState();
    const result = boardOrError(board);
    positionHistory.solve();
    if (!(result instanceof BoardError)) return;
    const { column } = result.location;
    if (column) moveCursor(cursorAtTop(board, column - 1));
    problem.value = column
      ? boardErrorMessage(result, board.variant)
      : miscountMessage(leftToPlace(board));
  }
  const load = (pasted = "") =>
    pushPanel({
      view: <LoadPanel positionHistory={positionHistory} controller={controller} pasted={pasted} />,
    });

  useKeys(root, (key, isCommand) => {
    const { pile, index, isGap } = editorState().cursor;
    const keys: Record<string, () => void> = isCommand
      ? { z: undo }
      : {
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
  useEffect(() => {
    const paste = ({ clipboardData }: ClipboardEvent) => {
      const text = clipboardData?.getData("text/plain");
      if (text && isInFront(root.current)) load(text);
    };
    addEventListener("paste", paste);
    return () => removeEventListener("paste", paste);
  }, []);

  const { board, cursor, foundation } = editorState();
  const down = faceDownCount(board, cursor.pile);
  const isReady = !(boardOrError(board) instanceof BoardError);
  const top = (
    <div ref={root} class="setting-up">
      <div class="tools">
        <GameSelect
          variant={board.variant}
          onChange={(game) => replace(withVariant(board, game))}
        />
        <button type="button" class="button" onClick={() => load()}>
          {t({ message: "Load", comment: "A short button: paste or open a position." })}
        </button>
        <IconButton
          name={t`Undo`}
          icon="undo"
          disabled={positionHistory.steps.value === 0}
          onClick={undo}
        />
        <IconButton
          name={t`Clear the cards`}
          icon="trash"
          disabled={isBlank(board)}
          onClick={() => replace(blankBoard(board.variant))}
        />
      </div>
      <Piles board={board} cursor={cursor} onCursor={moveCursor} />
    </div>
  );
  return (
    <PracticePanel title={t`Solver`} class="solver editing" board={top}>
      <p class="note typing">
        {t`You can type too: 7c is the 7 of clubs, the arrow keys choose a place, and a board can be pasted.`}
      </p>
      <div class="progress">
        <p role="status" class={problem.value ? "error" : undefined}>
          <span class="visually-hidden">{announcement.value} </span>
          {problem.value || progressMessage(board, isReady)}
        </p>
        <button type="button" class={isReady ? "button primary" : "button"} onClick={solve}>
          {t`Solve`}
        </button>
      </div>
      <div class="pile-tools">
        <div class="face-down">
          <IconButton
            name={t`One face-down card fewer`}
            icon="minus"
            disabled={down === 0}
            onClick={() => changeFaceDown(-1)}
          />
          <span aria-live="polite">
            {foundation < 0
              ? plural(down, { one: "# face down", other: "# face down" })
              : t({ message: "Its top card", comment: "Of the foundation that is being set up." })}
          </span>
          <IconButton
            name={t`One face-down card more`}
            icon="plus"
            disabled={foundation >= 0 || !canAddFaceDown(board, cursor.pile)}
            onClick={() => changeFaceDown(1)}
          />
        </div>
        <button type="button" class="button quiet" onClick={() => stepPile(1)}>
          {t`Next pile`}
          <Icon name="right" />
        </button>
      </div>
      <Keypad
        free={foundation < 0 ? unnamedCards(board) : ALL_CARDS}
        suit={suitAt(board, cursor.pile)}
        onCard={place}
        onErase={erase}
      />
    </PracticePanel>
  );
}

function progressMessage(board: InputBoard, isReady: boolean): string {
  if (isBlank(board)) return t`Tap a rank, then a suit, for each face-up card.`;
  if (isReady) return t`Every card has its place.`;
  const [left, result] = [leftToPlace(board), boardOrError(board)];
  if (left > 0) return plural(left, { one: "# card to go.", other: "# cards to go." });
  return left === 0
    ? boardErrorMessage(result as BoardError, board.variant)
    : miscountMessage(left);
}

/** `left` is the number of cards still to be placed. It is negative if there are too many. */
const miscountMessage = (left: number): string => {
  const extra = -left;
  return left > 0
    ? plural(left, {
        one: "# card is missing. Check the foundations and the face-down cards too.",
        other: "# cards are missing. Check the foundations and the face-down cards too.",
      })
    : plural(extra, {
        one: "# card too many. Check how many are face down.",
        other: "# cards too many. Check how many are face down.",
      });
};
