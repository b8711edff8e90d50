import type { JSX } from "preact";
import { useEffect, useLayoutEffect, useState } from "preact/hooks";
import { type Move, parseMove, type Step, stepsOf } from "../../engine";
import type { Play } from "../../game/play";
import { Choice } from "../../ui/controls";
import { Notice } from "../../ui/Notice";
import type { Analysis } from "./analysis";
import { describeMove } from "./describeMove";

interface Props {
  readonly play: Play;
  readonly analysis: Analysis;
  /** Whether to begin with the move that went wrong on the table. */
  readonly review: boolean;
  readonly onClose: () => void;
}

/** The answers "no" and "not sure", and the review of where the game went wrong. */
export function NoWin({ play, analysis, review, onClose }: Props): JSX.Element {
  const [reviewing, setReviewing] = useState(review);
  const { verdict, last_winnable: safe, first_lost: lost } = analysis;
  const step = safe === null || !play.state.value ? undefined : stepsOf(play.state.value)[safe];
  const [better] = analysis.last_winnable_line;
  const title = verdict === "unwinnable" ? "No, not from here" : "Not sure";

  if (lost === 0) {
    return (
      <Notice title="This deal could never be won" onClose={onClose}>
        <p>The solver, which sees face-down cards, proved that no way of playing it wins.</p>
      </Notice>
    );
  }
  if (safe === null || !step || !better) {
    return (
      <Notice title={title} onClose={onClose}>
        <p>
          The solver, which sees face-down cards, could not tell whether this deal{" "}
          {verdict === "unwinnable" ? "had a win earlier" : "can be won"}.
        </p>
      </Notice>
    );
  }

  const culprit = lost === safe + 1 ? "threw it away" : "left the proven path";
  return (
    <Notice
      title={reviewing ? `Move ${safe + 1} ${culprit}` : title}
      actions={[
        [safe ? `Go back to move ${safe}` : "Go back to the start", () => play.backTo(safe)],
        !reviewing && ["Review", () => setReviewing(true)],
      ]}
      onClose={onClose}
    >
      {reviewing ? (
        <Comparison play={play} step={step} moves={safe} better={parseMove(better)} />
      ) : (
        <p>
          The solver, which sees face-down cards, can prove a win{" "}
          {safe ? `up to move ${safe}` : "from the start"}
          {verdict === "unwinnable" ? "." : ", but ran out of time on this position."}
        </p>
      )}
    </Notice>
  );
}

interface ComparisonProps {
  readonly play: Play;
  readonly step: Step;
  /** How many moves came before the step. */
  readonly moves: number;
  readonly better: Move;
}

function Comparison({ play, step, moves, better }: ComparisonProps): JSX.Element {
  const [shown, setShown] = useState<"played" | "better">("played");
  const move = shown === "played" ? step.move : better;
  useLayoutEffect(() => {
    play.preview({ position: step.before, moves });
    return () => play.preview(null);
  }, [play, step, moves]);
  useEffect(() => play.table.markMove(move), [play, move]);
  return (
    <>
      <Choice
        legend="Move to show"
        hideLegend
        options={[
          ["played", "Your move"],
          ["better", "A better move"],
        ]}
        value={shown}
        onChange={setShown}
      />
      <p>{describeMove(step.before, move)}.</p>
    </>
  );
}
