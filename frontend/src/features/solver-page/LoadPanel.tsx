import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useId, useLayoutEffect, useRef, useState } from "preact/hooks";
import { boardOf, formatPosition, type InputBoard } from "../../boards";
import { dealPosition, type Position } from "../../engine";
import type { GameController } from "../../game/controller";
import { cardName } from "../../language/cards";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { usePanel } from "../../ui/panels";
import { storedRecord } from "../../ui/stored-record";
import { GameSelect } from "../practice";
import { type BoardQuestion, readBoardFile, readOneBoard } from "./loading";
import type { PositionHistory } from "./position-history";
import "./load-panel.css";

const EXAMPLE = "8D\n?? 4S 7C 9S 2H KH\n?? ?? 5D 6S 10C 3H 7D\n…";
/** Text with an error is put into the field to be corrected, unless it is longer than this. */
const MAX_FIELD_LENGTH = 20_000;

/** The field's text is stored, so that closing the panel does not lose a half-typed board. */
const typed = storedRecord("northlight.solver.typed", { text: "" });

interface FoundBoard {
  readonly board: InputBoard;
  /** The text that it was read from, if any. */
  readonly text?: string;
}

interface Props {
  readonly positionHistory: PositionHistory;
  readonly controller: GameController;
  /** Text that was pasted into the solver page, which this panel reads as soon as it opens. */
  readonly pasted: string;
}

export function LoadPanel({ positionHistory, controller, pasted }: Props): JSX.Element {
  const { close } = usePanel();
  const [variant, setVariant] = useState(positionHistory.board.peek().variant);
  const [problem, setProblem] = useState("");
  const [question, setQuestion] = useState<BoardQuestion>();
  /**
   * The board that was read, if it is the game on the table. Solving that game counts as a peek, so
   * it is not loaded until the player presses "Use the game on the table".
   */
  const [currentGameBoard, setCurrentGameBoard] = useState<FoundBoard>();
  const picker = useRef<HTMLInputElement>(null);
  const problemId = useId();
  const position = controller.canPlay.value && controller.position.value;

  /** Whether these are the cards on the table, as they lie or as they were dealt. */
  function isCurrentGame(board: InputBoard, now: Position): boolean {
    const dealt = dealPosition(now.variant, controller.game.value?.deal ?? 1);
    return [now, dealt].some((each) => formatPosition(boardOf(each)) === formatPosition(board));
  }
  function loadBoard({ board, text }: FoundBoard): void {
    // A board from a file, a paste or the table leaves what was typed in the field alone.
    if (text === typed.value.text) typed.update({ text: "" });
    close();
    positionHistory.load(board);
  }
  function peek(found: FoundBoard): void {
    controller.logHelp("peek");
    loadBoard(found);
  }
  function read(text: string): void {
    const found = readOneBoard(variant, text);
    const isBoard = typeof found !== "string" && "columns" in found;
    const fitsInField = text.length <= MAX_FIELD_LENGTH && !text.includes("\0");
    if (!isBoard && fitsInField) typed.update({ text });
    setCurrentGameBoard(undefined);
    setQuestion(undefined);
    setProblem("");
    if (typeof found === "string") setProblem(found);
    else if (isBoard) accept({ board: found, text });
    else setQuestion(found);
  }
  function accept(found: FoundBoard): void {
    setQuestion(undefined);
    if (position && isCurrentGame(found.board, position)) {
      setCurrentGameBoard(found);
      setProblem(t`That is your current game. To solve it, choose “Use the game on the table”.`);
    } else loadBoard(found);
  }
  function onPick({ currentTarget: input }: { currentTarget: HTMLInputElement }): void {
    const file = input.files?.[0];
    // Otherwise picking the same file again would do nothing.
    input.value = "";
    if (file) readBoardFile(file).then(read, () => setProblem(t`That file could not be opened.`));
  }
  /** Keeps long unreadable text out of the field, where laying it out could freeze the tab. */
  function onBeforeInput(event: InputEvent): void {
    const inserted = event.data ?? "";
    if (inserted.length <= MAX_FIELD_LENGTH) return;
    const found = readOneBoard(variant, inserted);
    if (typeof found !== "string") return;
    event.preventDefault();
    setProblem(found);
  }
  useLayoutEffect(() => void (pasted && read(pasted)), []);

  return (
    <Dialog title={t`Load a position`} class="load-panel">
      <GameSelect
        variant={variant}
        onChange={(chosen) => {
          setVariant(chosen);
          setQuestion(undefined);
        }}
      />
      <label class="field">
        {t`Position, deal number or link`}
        <textarea
          class="input"
          rows={5}
          wrap="off"
          placeholder={EXAMPLE}
          autocomplete="off"
          autocapitalize="none"
          spellcheck={false}
          aria-invalid={Boolean(problem)}
          aria-describedby={problemId}
          value={typed.value.text}
          onBeforeInput={onBeforeInput}
          onInput={({ currentTarget }) => {
            typed.update({ text: currentTarget.value });
            setCurrentGameBoard(undefined);
            setQuestion(undefined);
          }}
        />
      </label>
      <p id={problemId} role="status" class={problem ? "error" : question ? undefined : "note"}>
        {problem || (question ? questionText(question) : instructions())}
      </p>
      {question && (
        <div class="row fill" ref={scrollIntoView}>
          {question.answers.map(({ card, board }) => (
            <button
              key={card}
              type="button"
              class="button"
              onClick={() => accept({ board, text: typed.value.text })}
            >
              {cardName(card)}
            </button>
          ))}
        </div>
      )}
      <div class="row fill sticky-foot">
        <button type="button" class="button" onClick={() => picker.current?.click()}>
          <Icon name="upload" />
          {t`Open a file`}
        </button>
        <button type="button" class="button primary" onClick={() => read(typed.value.text)}>
          {t`Solve`}
        </button>
        <input ref={picker} type="file" hidden onChange={onPick} />
      </div>
      {position && (
        <div class="stack tight from-table">
          <button
            type="button"
            class="button"
            onClick={() => peek(currentGameBoard ?? { board: boardOf(position) })}
          >
            <Icon name="eye" />
            {t`Use the game on the table`}
          </button>
          {controller.game.value?.summary.peeks === 0 && (
            <p class="note">{t`The solver sees its face-down cards, so a win in that game will set no record.`}</p>
          )}
        </div>
      )}
    </Dialog>
  );
}

const instructions = (): string =>
  t`Write a column on each line, or paste a table whose columns run downwards. Use ?? for each unknown card. Solvitaire’s positions and KPatience’s saved games work too.`;

const questionText = ({ column }: BoardQuestion): string =>
  t`This can be read in more than one way. In your game, which card lies uncovered at the end of column ${column}?`;

/** On a small screen the answers would appear behind the buttons at the foot of the panel. */
const scrollIntoView = (element: HTMLElement | null): void =>
  element?.scrollIntoView({ block: "center" });
