import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isSameMove, type Move, type Position } from "../../engine";
import { resumeState } from "../../game/resumeState";
import { returnToTable } from "../../ui/panels";
import { PracticeBoard, PracticePanel } from "../practice";
import { START, STEPS } from "./lesson";

/** How long another move than the one asked for stays on the board. */
const STRAY_MS = 700;

export function LessonPanel(): JSX.Element {
  const [{ at, position, strayed }, setProgress] = useState({
    at: 0,
    position: START,
    strayed: false,
  });
  const [stray, setStray] = useState<Position | null>(null);
  const step = STEPS[at];

  useEffect(() => {
    const timer = setTimeout(setStray, STRAY_MS, null);
    return () => clearTimeout(timer);
  }, [stray]);
  const hear = (move: Move, after: Position) => {
    const isAsked = isSameMove(move, step?.move);
    setProgress(
      isAsked ? { at: at + 1, position: after, strayed: false } : { at, position, strayed: true },
    );
    if (!isAsked) setStray(after);
    else if (at === STEPS.length - 1) resumeState.update({ tipSeen: true });
  };

  const board = (
    <PracticeBoard
      position={stray ?? position}
      step={at + Number(stray !== null)}
      sketch={stray ? {} : { hinted: step?.move }}
      locked={stray !== null || !step}
      onMove={hear}
    />
  );
  return (
    <PracticePanel title={t`Yukon in a minute`} board={board}>
      <div class="said" role="status">
        <h3>{step?.title ?? t`That is all there is to it`}</h3>
        <p>
          {step?.text ??
            t`Turn every card over and send them all home to win. Undo is free, and Hint is there when you are stuck.`}
        </p>
        {strayed && (
          <p class="note">{t`That move is allowed too. Now try the one with the arrow.`}</p>
        )}
      </div>
      <div class="row fill actions">
        {step && <p class="note">{t`Step ${{ step: at + 1 }} of ${{ steps: STEPS.length }}`}</p>}
        <button type="button" class={step ? "button" : "button primary"} onClick={returnToTable}>
          {step
            ? t({ message: "Skip", comment: "Leaves the lesson." })
            : t({ message: "Play", context: "verb" })}
        </button>
      </div>
    </PracticePanel>
  );
}
