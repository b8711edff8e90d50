import type { JSX } from "preact";
import type { Play } from "../../game/play";
import { backToLabel } from "../../game/words";
import type { Analysis } from "../../search";
import { Notice } from "../../ui/Notice";

interface Props {
  readonly play: Play;
  readonly analysis: Analysis;
  readonly onReview: () => void;
  readonly onClose: () => void;
}

/** The answers "no" and "not sure". It blames no move, since the player could not see what it sees. */
export function NoWin({ play, analysis, onReview, onClose }: Props): JSX.Element {
  const { verdict, lastWinnable: safe, firstLost } = analysis;
  const isLost = verdict === "unwinnable";
  const title = isLost ? "No, not from here" : "Not sure";

  if (firstLost === 0) {
    return (
      <Notice title="This deal could never be won" onClose={onClose}>
        <p>The solver, which sees face-down cards, proved that no way of playing it wins.</p>
      </Notice>
    );
  }
  if (safe === null) {
    return (
      <Notice title={title} onClose={onClose}>
        <p>
          {isLost
            ? "The solver, which sees face-down cards, could not tell whether this deal had a win earlier."
            : "The solver, which sees face-down cards, could not tell whether this deal can be won."}
        </p>
      </Notice>
    );
  }
  return (
    <Notice
      title={title}
      actions={[
        [backToLabel(safe), () => play.backTo(safe)],
        ["Review", onReview],
      ]}
      onClose={onClose}
    >
      <p>
        {safe > 0
          ? `The solver, which sees face-down cards, can prove a win up to move ${safe}.`
          : "The solver, which sees face-down cards, can prove a win from the start."}
        {!isLost && " It could not decide this position."}
      </p>
    </Notice>
  );
}
