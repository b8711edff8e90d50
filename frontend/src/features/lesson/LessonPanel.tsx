import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSameMove, type Move, type Position } from "../../engine";
import { markTipSeen } from "../../game/tips";
import { gameName } from "../../language/games";
import { returnToTable } from "../../ui/panels";
import { PracticeBoard, PracticePanel } from "../practice";
import type { FeatureProps } from "../props";
import { lessonOf } from "./lesson";

/** How long a move other than the one asked for stays on the board before it is taken back. */
const WRONG_MOVE_MS = 700;

/** Teaches the game on the table, by asking for each move of its lesson in turn. */
export function LessonPanel({ controller }: FeatureProps): JSX.Element {
  const [variant] = useState(controller.game.value?.variant ?? "yukon");
  const [{ start, steps }] = useState(() => lessonOf(variant));
  const [{ stepIndex, position, madeWrongMove }, setProgress] = useState({
    stepIndex: 0,
    position: start,
    madeWrongMove: false,
  });
  const [afterWrongMove, setAfterWrongMove] = useState<Position | null>(null);
  const step = steps[stepIndex];

  useEffect(() => {
    const timer = setTimeout(setAfterWrongMove, WRONG_MOVE_MS, null);
    return () => clearTimeout(timer);
  }, [afterWrongMove]);
  const onMove = (move: Move, after: Position) => {
    const isRightMove = isSameMove(move, step?.move);
    setProgress(
      isRightMove
        ? { stepIndex: stepIndex + 1, position: after, madeWrongMove: false }
        : { stepIndex, position, madeWrongMove: true },
    );
    if (!isRightMove) setAfterWrongMove(after);
    else if (stepIndex === steps.length - 1) markTipSeen(variant);
  };

  const board = (
    <PracticeBoard
      position={afterWrongMove ?? position}
      step={stepIndex + Number(afterWrongMove !== null)}
      annotations={afterWrongMove ? {} : { hinted: step?.move }}
      locked={afterWrongMove !== null || !step}
      onMove={onMove}
    />
  );
  return (
    <PracticePanel title={t`${{ game: gameName(variant) }} in a minute`} board={board}>
      <div class="commentary" role="status">
        <h3>{step?.title ?? t`That is all there is to it`}</h3>
        <p>
          {step?.text ??
            t`Turn every card over and send them all home to win. Undo is free, and Hint is there when you are stuck.`}
        </p>
        {madeWrongMove && (
          <p class="note">{t`That move is allowed too. Now try the one with the arrow.`}</p>
        )}
      </div>
      <div class="row fill actions">
        {step && (
          <p class="note">{t`Step ${{ step: stepIndex + 1 }} of ${{ steps: steps.length }}`}</p>
        )}
        <button type="button" class={step ? "button" : "button primary"} onClick={returnToTable}>
          {step
            ? t({ message: "Skip", comment: "Leaves the lesson." })
            : t({ message: "Play", context: "verb" })}
        </button>
      </div>
    </PracticePanel>
  );
}
