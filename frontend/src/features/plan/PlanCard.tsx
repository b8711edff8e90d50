import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Move, type Position, play } from "../../engine";
import { describeMove } from "../../game/move-text";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";
import "./plan.css";

interface Props extends FeatureProps {
  /** The remaining moves of a hint's plan. */
  readonly moves: readonly Move[];
  readonly onClose: () => void;
}

/** A notice that lists a plan's moves, and highlights the next one on the table. */
export function PlanCard({ controller, moves, onClose }: Props): JSX.Element {
  useLayoutEffect(() => controller.guide(moves), [moves]);
  let position = controller.position.peek() as Position;
  return (
    <Notice title={t`The plan`} onClose={onClose}>
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan scrolls */}
      <ol class="plan" tabIndex={0} aria-label={t`Its moves`}>
        {moves.map((move, index) => {
          const text = describeMove(position, move);
          position = play(position, move);
          return <li key={index}>{text}</li>;
        })}
      </ol>
    </Notice>
  );
}
