import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { type Position, play } from "../../engine";
import type { RemainingPlan } from "../../game/advice";
import { describeMove, describeStep } from "../../game/move-text";
import type { StepReason } from "../../search";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";
import "./plan.css";

interface Props extends FeatureProps {
  readonly plan: RemainingPlan;
  readonly onClose: () => void;
}

/** A notice that lists a plan's moves with their purposes, and highlights the next one on the table. */
export function PlanCard({ controller, plan, onClose }: Props): JSX.Element {
  const { moves, steps } = plan;
  useLayoutEffect(() => controller.guide(moves), [moves]);
  let position = controller.position.peek() as Position;
  return (
    <Notice
      title={t({ message: "The plan", comment: "The title above the moves of a hint." })}
      onClose={onClose}
    >
      {/* biome-ignore lint/a11y/noNoninteractiveTabindex: a long plan scrolls */}
      <ol class="plan" tabIndex={0} aria-label={t`Moves of the plan`}>
        {moves.map((move, index) => {
          const text = describeMove(position, move);
          position = play(position, move);
          return (
            <li key={index}>
              <div class="plan-move">{text}</div>
              <div class="plan-purpose">{describeStep(steps[index] as StepReason)}</div>
            </li>
          );
        })}
      </ol>
    </Notice>
  );
}
