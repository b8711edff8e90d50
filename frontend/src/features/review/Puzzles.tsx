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
import type { Puzzle } from "./course";
import { betterText, whyText } from "./words";

interface Props {
  readonly title: string;
  /** At least one. More may be added while the player works. */
  readonly puzzles: readonly Puzzle[];
  /** What is being done to find more, if anything is. */
  readonly more?: string;
  /** Given only if the search for more has failed. */
  readonly onRetryMore?: () => void;
  readonly onShow?: (puzzle: Puzzle) => void;
}

export function Puzzles({ title, puzzles, more, onRetryMore, onShow }: Props): JSX.Element {
  const { close } = usePanel();
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<{ move: Move; after: Position } | null>(null);
  const [isTold, setTold] = useState(false);
  const puzzle = puzzles[index] as Puzzle;
  const { course, at, better } = puzzle;
  const [position, played] = [course.positions[at] as Position, course.line[at] as Move];

  useEffect(() => onShow?.(puzzle), [puzzle]);
  const judge = async ({ move }: { move: Move }, signal: AbortSignal): Promise<Verdict> => {
    if (isSameMove(move, played)) return { text: t`That is the move that you played.` };
    if (isSameMove(move, better)) return { text: t`Yes, that is the best move.`, isSolved: true };
    return verdictOn(await searches.judgeMove(position, move, signal));
  };
  const verdict = useSearch(answer && ((signal) => judge(answer, signal)), [answer]);
  const isSolved = verdict.value?.isSolved ?? false;
  const isLast = index === puzzles.length - 1;

  const startOver = (told: boolean) => {
    setAnswer(null);
    setTold(told);
  };
  const next = () => {
    startOver(false);
    setIndex(index + 1);
  };
  const question = isTold
    ? betterText(position, better)
    : t`You played: ${{ move: describeMove(position, played) }}. Find a better move.`;
  const words = answer
    ? (verdict.value?.text ??
      verdict.error ??
      t({ message: "Judging that…", comment: "The move just made is being judged." }))
    : question;
  const place = t({
    message: `${{ number: index + 1 }} of ${{ total: puzzles.length }}`,
    context: "puzzle",
  });
  const answerSketch = answer?.after === position ? { better: answer.move } : {};

  const board = (
    <PracticeBoard
      position={answer?.after ?? position}
      step={3 * index + Number(answer !== null)}
      sketch={answer ? answerSketch : { played, better: isTold ? better : undefined }}
      locked={answer !== null}
      keepsHidden
      onMove={(move, after) => setAnswer({ move, after })}
    />
  );
  return (
    <PracticePanel title={title} board={board}>
      <div class="said">
        <h3>{t`${{ game: variantName(course.game) }}, move ${{ move: at + 1 }}`}</h3>
        <p class="note">{`${dealName(course.game)} · ${place}`}</p>
        <p role="status" class={isSolved ? "solved" : undefined}>
          {words}
        </p>
        {isLast && more && <p class="note">{more}</p>}
        {isLast && onRetryMore && <RetryButton onClick={onRetryMore} />}
      </div>
      <div class="row fill actions">
        {verdict.error && <RetryButton key="retry" onClick={verdict.retry} />}
        {answer && !isSolved && !verdict.error && (
          <button
            key="again"
            type="button"
            class="button primary"
            onClick={() => startOver(isTold)}
          >
            {t`Once more`}
          </button>
        )}
        {!isSolved && !isTold && (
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

interface Verdict {
  readonly text: string;
  readonly isSolved?: boolean;
}

function verdictOn({ mark, why }: MoveJudgement): Verdict {
  if (!mark) return { text: t`Yes. That move keeps your chances.`, isSolved: true };
  const verdict =
    mark === "slip"
      ? t({
          message: "Not quite: that is a slip.",
          comment: "A slip is a smaller error than a mistake.",
        })
      : t`No, that is a mistake.`;
  return { text: why ? `${verdict} ${whyText(why)}` : verdict };
}
