import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import type { Move, Position } from "../../engine";
import { adviser } from "../../game/adviser";
import { dealName, variantName } from "../../game/names";
import { describeMove } from "../../game/words";
import type { Judgement } from "../../search";
import { usePanel } from "../../ui/panels";
import { PracticeBoard, PracticePanel } from "../practice";
import type { Course } from "./course";
import { useAnswer } from "./useAnswer";
import { whyText } from "./words";

/** A marked move, to be played better. */
export interface Puzzle {
  readonly course: Course;
  readonly at: number;
}

interface Props {
  readonly title: string;
  /** At least one. More may be added while the player works. */
  readonly puzzles: readonly Puzzle[];
  readonly onShow?: (puzzle: Puzzle) => void;
}

export function Puzzles({ title, puzzles, onShow }: Props): JSX.Element {
  const { close } = usePanel();
  const [index, setIndex] = useState(0);
  const [answer, setAnswer] = useState<{ move: Move; after: Position } | null>(null);
  const [isTold, setTold] = useState(false);
  const puzzle = puzzles[index] as Puzzle;
  const { course, at } = puzzle;
  const [position, played] = [course.positions[at] as Position, course.line[at] as Move];

  useEffect(() => onShow?.(puzzle), [puzzle]);
  const solution = useAnswer(isTold ? (signal) => adviser.judge(position, played, signal) : null, [
    puzzle,
    isTold,
  ]);
  const verdict = useAnswer(answer && ((signal) => adviser.judge(position, answer.move, signal)), [
    answer,
  ]);
  const [better] = solution.value?.better ?? [];
  const isSolved = verdict.value?.mark === null;
  const isLast = index === puzzles.length - 1;

  const startOver = (told: boolean) => {
    setAnswer(null);
    setTold(told);
  };
  const next = () => {
    startOver(false);
    setIndex(index + 1);
  };
  const words = (): string => {
    if (answer)
      return verdict.value ? verdictText(verdict.value) : (verdict.error ?? "Judging that…");
    if (!isTold) return `You played the ${describeMove(position, played)}. Find a better move.`;
    return better ? `Better: ${describeMove(position, better)}.` : (solution.error ?? "Looking…");
  };

  const board = (
    <PracticeBoard
      position={answer?.after ?? position}
      step={3 * index + Number(answer !== null)}
      sketch={answer ? {} : { played, better }}
      locked={answer !== null}
      onMove={(move, after) => setAnswer({ move, after })}
    />
  );
  return (
    <PracticePanel title={title} board={board}>
      <div class="said">
        <h3>{`${variantName(course.game)}, move ${at + 1}`}</h3>
        <p class="note">{`${dealName(course.game)} · ${index + 1} of ${puzzles.length}`}</p>
        <p role="status" class={isSolved ? "solved" : undefined}>
          {words()}
        </p>
      </div>
      <div class="row fill actions">
        {answer && !isSolved && (
          <button
            key="again"
            type="button"
            class="button primary"
            onClick={() => startOver(isTold)}
          >
            Once more
          </button>
        )}
        {!isSolved && !isTold && (
          <button key="show" type="button" class="button" onClick={() => startOver(true)}>
            Show me
          </button>
        )}
        <button
          key="next"
          type="button"
          class={isSolved ? "button primary" : "button"}
          onClick={isLast ? close : next}
        >
          {isLast ? "Done" : "Next"}
        </button>
      </div>
    </PracticePanel>
  );
}

function verdictText({ mark, why }: Judgement): string {
  if (!mark) return "Yes. That move keeps your chances.";
  const verdict = mark === "slip" ? "Not quite: that is a slip." : "No, that is a mistake.";
  return why ? `${verdict} ${whyText(why)}` : verdict;
}
