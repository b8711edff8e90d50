import { t } from "@lingui/core/macro";
import type { ComponentChildren, JSX } from "preact";
import { useEffect, useRef } from "preact/hooks";
import type { Move } from "../../engine";
import type { Annotations } from "../../table";
import { Dialog } from "../../ui/Dialog";
import { IconButton } from "../../ui/IconButton";
import { PracticeBoard, PracticeLayout } from "../practice";
import { MoveList, type MoveListOptions } from "./MoveList";
import {
  type AnalysisState,
  canStepBack,
  mayShow,
  nextMove,
  playNextMove,
  shownDepth,
  shownPosition,
  step,
  type UpdateAnalysis,
  withheldMove,
} from "./state";
import { useStepKeys } from "./useStepKeys";
import "./analysis-board.css";

const PLAY_STEP_MS = 800;

interface ContentProps extends MoveListOptions {
  readonly state: AnalysisState;
  readonly update: UpdateAnalysis;
  readonly arrows?: Annotations;
  /** Called with a move that the player makes. Without it, the cards can only be looked at. */
  readonly onMove?: (move: Move) => void;
  readonly locked?: boolean;
  readonly numberedColumns?: boolean;
  /** If false, there is no list of moves and no stepping, and the arrow keys go to the cards. */
  readonly canStep?: boolean;
  /** What the screen says about the position. */
  readonly children: ComponentChildren;
  /** Buttons. They stay in view, however long the text is. */
  readonly actions?: ComponentChildren;
  /** A graph or a slider, shown above the list of moves. */
  readonly timeline?: ComponentChildren;
}

interface Props extends ContentProps {
  readonly title: string;
  readonly class?: string;
}

/**
 * A panel with a position, arrows, a list of moves and a cursor. The screen that uses it holds the
 * state, and decides where the moves come from and what is said. Nothing here is stored.
 */
export function AnalysisBoard({ title, class: extraClass = "", ...content }: Props): JSX.Element {
  return (
    <Dialog title={title} class={`practice analysis ${extraClass}`}>
      <AnalysisBoardContent {...content} />
    </Dialog>
  );
}

/**
 * The analysis board without its frame, for a panel that shows other things at other times. It goes
 * in a `Dialog` that has the classes `practice` and `analysis`.
 */
export function AnalysisBoardContent(props: ContentProps): JSX.Element {
  const { state, update, arrows, canStep = true } = props;
  const text = useRef<HTMLDivElement>(null);
  useStepKeys(text, canStep ? update : null);
  useEffect(() => {
    if (!state.isPlaying) return;
    const timer = setTimeout(() => update(playNextMove), PLAY_STEP_MS);
    return () => clearTimeout(timer);
  }, [state]);

  const withheld = withheldMove(state);
  const board = (
    <PracticeBoard
      position={shownPosition(state)}
      step={state.moveIndex + shownDepth(state)}
      annotations={withheld ? { tried: withheld } : arrows}
      locked={props.locked}
      numberedColumns={props.numberedColumns}
      mayShow={(position) => mayShow(state, position)}
      onMove={props.onMove}
    />
  );
  return (
    <PracticeLayout board={board}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a keyboard must be able to scroll it */}
      <div ref={text} class="analysis-text" tabIndex={0}>
        {props.children}
      </div>
      <div class="row fill analysis-actions">{props.actions}</div>
      {props.timeline}
      {canStep && (
        <div class="stepper">
          <IconButton
            name={t`Previous move`}
            icon="left"
            disabled={!canStepBack(state)}
            onClick={() => update((current) => step(current, -1))}
          />
          <MoveList
            state={state}
            update={update}
            firstNumber={props.firstNumber}
            markAt={props.markAt}
          />
          <IconButton
            name={t`Next move`}
            icon="right"
            disabled={!nextMove(state)}
            onClick={() => update((current) => step(current, 1))}
          />
        </div>
      )}
    </PracticeLayout>
  );
}
