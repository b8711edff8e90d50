import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSameMove, type Move, type Position } from "../../engine";
import { dealName, variantName } from "../../game/labels";
import { describeMove } from "../../game/move-text";
import { searches } from "../../game/searches";
import type { MoveJudgement } from "../../search";
import { usePanel } from "../../ui/panels";
import { PracticeBoard, PracticePanel, RetryButton, useSearch } from "../practice";
import { betterText, whyText } from "./messages";
import type { Puzzle } from "./reviewed-game";

interface Props {
  readonly title: string;
  /** At least one. More may be appended while the player is solving. */
  readonly puzzles: readonly Puzzle[];
  /** While more puzzles are being searched for, the progress or the error of that search. */
  readonly searchStatus?: string;
  /** Given only if the search for more has failed. */
  readonly onRetrySearch?: () => void;
  readonly onShow?: (puzzle: Puzzle) => void;
}

/** Shows puzzles one after another, and judges the move that the player answers with. */
export function Puzzles({
  title,
  puzzles,
  searchStatus,
  onRetrySearch,
  onShow,
}: Props): JSX.Element {
  const { close } = usePanel();
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<{ move: Move; after: Position } | null>(null);
  const [isSolutionShown, setSolutionShown] = useState(false);
  const puzzle = puzzles[index] as Puzzle;
  const { reviewed, moveIndex, better } = puzzle;
  const [position, played] = [
    reviewed.positions[moveIndex] as Position,
    reviewed.line[moveIndex] as Move,
  ];

  useEffect(() => onShow?.(puzzle), [puzzle]);
  const judge = async ({ move }: { move: Move }, signal: AbortSignal): Promise<Feedback> => {
    if (isSameMove(move, played)) return { text: t`That is the move that you played.` };
    if (isSameMove(move, better)) return { text: t`Yes, that is the best move.`, isSolved: true };
    return feedbackOn(await searches.judgeMove(position, move, signal));
  };
  const feedback = useSearch(answer && ((signal) => judge(answer, signal)), [answer]);
  const isSolved = feedback.value?.isSolved ?? false;
  const isLast = index === puzzles.length - 1;

  const startOver = (showSolution: boolean) => {
    setAnswer(null);
    setSolutionShown(showSolution);
  };
  const next = () => {
    startOver(false);
    setIndex(index + 1);
  };
  const question = isSolutionShown
    ? betterText(position, better)
    : t`You played: ${{ move: describeMove(position, played) }}. Find a better move.`;
  const statusText = answer
    ? (feedback.value?.text ??
      feedback.error ??
      t({ message: "Judging that…", comment: "The move just made is being judged." }))
    : question;
  const puzzleNumber = t({
    message: `${{ number: index + 1 }} of ${{ total: puzzles.length }}`,
    context: "puzzle",
  });
  // An answer that would turn a card over is not made on the board, so it is shown as an arrow.
  const answerArrow = answer?.after === position ? { better: answer.move } : {};

  // An answer is one step on, and is animated. The next puzzle is further on, so it is not.
  const step = 3 * index + Number(answer !== null);
  const board = (
    <PracticeBoard
      position={answer?.after ?? position}
      step={step}
      annotations={answer ? answerArrow : { played, better: isSolutionShown ? better : undefined }}
      locked={answer !== null}
      neverTurnsCardsOver
      onMove={(move, after) => setAnswer({ move, after })}
    />
  );
  return (
    <PracticePanel title={title} board={board}>
      <div class="commentary">
        <h3>{t`${{ game: variantName(reviewed.game) }}, move ${{ move: moveIndex + 1 }}`}</h3>
        <p class="note">{`${dealName(reviewed.game)} · ${puzzleNumber}`}</p>
        <p role="status" class={isSolved ? "solved" : undefined}>
          {statusText}
        </p>
        {isLast && searchStatus && <p class="note">{searchStatus}</p>}
        {isLast && onRetrySearch && <RetryButton onClick={onRetrySearch} />}
      </div>
      <div class="row fill actions">
        {feedback.error && <RetryButton key="retry" onClick={feedback.retry} />}
        {answer && !isSolved && !feedback.error && (
          <button
            key="again"
            type="button"
            class="button primary"
            onClick={() => startOver(isSolutionShown)}
          >
            {t`Once more`}
          </button>
        )}
        {!isSolved && !isSolutionShown && (
          <button key="show" type="button" class="button" onClick={() => startOver(true)}>
            {t({ message: "Show me", comment: "Shows the better move." })}
          </button>
        )}
        <button
          key="next"
          type="button"
          class={isSolved ? "button primary" : "button"}
          onClick={isLast ? close : next}
        >
          {isLast ? t`Done` : t({ message: "Next", context: "puzzle" })}
        </button>
      </div>
    </PracticePanel>
  );
}

interface Feedback {
  readonly text: string;
  readonly isSolved?: boolean;
}

function feedbackOn({ mark, why }: MoveJudgement): Feedback {
  if (!mark) return { text: t`Yes. That move keeps your chances.`, isSolved: true };
  const feedback =
    mark === "slip"
      ? t({
          message: "Not quite: that is a slip.",
          comment: "A slip is a smaller error than a mistake.",
        })
      : t`No, that is a mistake.`;
  return { text: why ? `${feedback} ${whyText(why)}` : feedback };
}
