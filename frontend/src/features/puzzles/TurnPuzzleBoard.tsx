import { plural, t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect, useState } from "preact/hooks";
import { hiddenCount, type Move, type Position } from "../../engine";
import { describeMove, describeStep } from "../../game/move-text";
import { searches } from "../../game/searches";
import type { PuzzleAnswer, WrongPuzzleMove } from "../../search";
import { IconButton } from "../../ui/IconButton";
import { shareLink, shareOutcomeText } from "../../ui/share";
import {
  AnalysisBoardContent,
  type AnalysisState,
  nextMove,
  sequenceFrom,
  shownPosition,
  startAnalysis,
} from "../analysis-board";
import { ActionButton, RetryButton, useSearch } from "../practice";
import type { LoadedTurnPuzzle } from "./loading";
import { detourText, puzzleFaultText } from "./messages";
import { afterAnswerShown, afterPuzzleSolved, afterWrongMove } from "./progress";
import { recordProgress } from "./stored-progress";

interface Props {
  readonly puzzle: LoadedTurnPuzzle;
  readonly onNext: () => void;
  /** Shown under the task, and once it is solved. An explanation needs the room for itself. */
  readonly children: ComponentChildren;
}

type Stage =
  | { readonly kind: "solving" | "solved" | "answer-shown" }
  | { readonly kind: "wrong"; readonly wrong: WrongPuzzleMove };

/**
 * "Turn a card over in 5 moves", on the analysis board. The board's main line is the player's try,
 * or the answer once that is shown. Give each puzzle its own `key`.
 */
export function TurnPuzzleBoard({ puzzle, onNext, children }: Props): JSX.Element {
  const { task, link } = puzzle;
  const { moves } = task;
  const atEndOf = (line: readonly Move[]) =>
    startAnalysis(sequenceFrom(task.position, line), line.length);
  const [state, update] = useState(() => atEndOf([]));
  const [stage, setStage] = useState<Stage>({ kind: "solving" });
  // After a wrong move, this is the answer that its explanation spoke of.
  const [answer, setAnswer] = useState(puzzle.answer);
  const [shareNote, setShareNote] = useState("");
  const tried = state.main.moves;

  // The cards stay free during this search, so that quick moves all count. It judges the whole try.
  const needsJudging = stage.kind === "solving" && tried.length > 0;
  const judging = useSearch(
    needsJudging ? (signal) => searches.findWrongMove({ ...task, tried }, signal) : null,
    [state.main, needsJudging],
  );
  useLayoutEffect(() => {
    const wrong = judging.value;
    if (!wrong) return;
    update(atEndOf(tried.slice(0, wrong.moveIndex + 1)));
    setStage({ kind: "wrong", wrong });
    setAnswer(wrong.answer);
    recordProgress(afterWrongMove, link);
  }, [judging.value]);

  const onMove = (move: Move) => {
    const after = atEndOf([...tried, move]);
    update(after);
    if (hiddenCount(shownPosition(after)) === hiddenCount(task.position)) return;
    setStage({ kind: "solved" });
    recordProgress(afterPuzzleSolved, link);
  };
  const takeBack = () => {
    update(atEndOf(tried.slice(0, -1)));
    setStage({ kind: "solving" });
  };
  const showAnswer = () => {
    update(startAnalysis(sequenceFrom(task.position, answer.line)));
    setStage({ kind: "answer-shown" });
    recordProgress(afterAnswerShown, link);
  };
  const title = plural(moves, {
    one: "Turn a card over in # move",
    other: "Turn a card over in # moves",
  });
  const share = async () =>
    setShareNote(shareOutcomeText(await shareLink(title, `/puzzles#${link}`)));

  const isOver = stage.kind === "solved" || stage.kind === "answer-shown";
  const actions = (
    <>
      {judging.error && <RetryButton key="retry" onClick={judging.retry} />}
      {stage.kind === "wrong" && (
        <ActionButton key="undo" primary onClick={takeBack}>
          {t`Undo`}
        </ActionButton>
      )}
      {!isOver && (
        <ActionButton key="show" onClick={showAnswer}>
          {t({ message: "Show me", comment: "Shows the better move." })}
        </ActionButton>
      )}
      <ActionButton key="next" primary={isOver && !nextMove(state)} onClick={onNext}>
        {isOver ? t`Next puzzle` : t({ message: "Skip", context: "puzzle" })}
      </ActionButton>
      {stage.kind !== "wrong" && (
        <IconButton key="share" name={t`Share this puzzle`} icon="share" onClick={share} />
      )}
    </>
  );
  const movesLeft = moves - tried.length;
  return (
    <AnalysisBoardContent
      state={state}
      update={update}
      arrows={{ better: stage.kind === "answer-shown" ? tried[state.moveIndex] : undefined }}
      onMove={onMove}
      locked={stage.kind !== "solving" || movesLeft === 0}
      canStep={isOver}
      actions={actions}
    >
      <div class="remarks" role="status">
        {stage.kind === "solving" && (
          <>
            <h3>{title}</h3>
            <MovesLeft total={moves} left={movesLeft} />
          </>
        )}
        {stage.kind === "wrong" && (
          <>
            <h3>{t`No, not that one`}</h3>
            <p class="played">
              {puzzleFaultText(stage.wrong.fault)} {detourText(stage.wrong)}
            </p>
          </>
        )}
        {stage.kind === "solved" && (
          <h3 class="solved">
            {plural(moves, { one: "Solved in # move", other: "Solved in # moves" })}
          </h3>
        )}
        {stage.kind === "answer-shown" && <AnswerStep answer={answer} state={state} />}
        {judging.error && <p class="error">{judging.error}</p>}
        {shareNote && <p class="note">{shareNote}</p>}
      </div>
      {(stage.kind === "solving" || stage.kind === "solved") && children}
    </AnalysisBoardContent>
  );
}

function MovesLeft({ total, left }: { readonly total: number; readonly left: number }) {
  return (
    <p class="moves-left">
      {Array.from({ length: total }, (_, index) => (
        <i key={index} class={index < total - left ? "made" : undefined} />
      ))}
      <span>{plural(left, { one: "# move left", other: "# moves left" })}</span>
    </p>
  );
}

/** The answer's move at the cursor, and what it is for. */
function AnswerStep(props: { readonly answer: PuzzleAnswer; readonly state: AnalysisState }) {
  const { main, moveIndex } = props.state;
  const [move, step] = [main.moves[moveIndex], props.answer.steps[moveIndex]];
  if (!move || !step) return <h3>{t`A card is turned over`}</h3>;
  return (
    <>
      <h3>{describeMove(main.positions[moveIndex] as Position, move)}</h3>
      <p class="better">{describeStep(step)}</p>
    </>
  );
}
