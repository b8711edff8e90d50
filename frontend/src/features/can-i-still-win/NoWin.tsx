import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { GameController } from "../../game/controller";
import { backToLabel } from "../../game/move-text";
import type { Analysis } from "../../search";
import { Notice } from "../../ui/Notice";

interface Props {
  readonly controller: GameController;
  readonly analysis: Analysis;
  readonly onReview: () => void;
  readonly onClose: () => void;
}

/**
 * The answers "no" and "not sure". They blame no move, because the solver sees face-down cards that
 * the player could not.
 */
export function NoWin({ controller, analysis, onReview, onClose }: Props): JSX.Element {
  const { verdict, lastWinnable, firstLost } = analysis;
  const isLost = verdict === "unwinnable";
  const title = isLost
    ? t({
        message: "No, not from here",
        comment: "Answers the question whether the game can still be won.",
      })
    : t({
        message: "Not sure",
        comment: "Answers the question whether the game can still be won.",
      });

  if (firstLost === 0) {
    return (
      <Notice title={t`This deal could never be won`} onClose={onClose}>
        <p>{t`The solver, which sees face-down cards, proved that there is no way to win it.`}</p>
      </Notice>
    );
  }
  if (lastWinnable === null) {
    return (
      <Notice title={title} onClose={onClose}>
        <p>
          {isLost
            ? t`The solver, which sees face-down cards, could not tell whether you could have won earlier.`
            : t`The solver, which sees face-down cards, could not tell whether this deal can be won.`}
        </p>
      </Notice>
    );
  }
  return (
    <Notice
      title={title}
      actions={[
        [backToLabel(lastWinnable), () => controller.backTo(lastWinnable)],
        [t({ message: "Review", context: "verb" }), onReview],
      ]}
      onClose={onClose}
    >
      <p>{provenText(lastWinnable, isLost)}</p>
    </Notice>
  );
}

function provenText(move: number, isLost: boolean): string {
  const proven =
    move > 0
      ? t`The solver, which sees face-down cards, found that you could still have won after move ${move}.`
      : t`The solver, which sees face-down cards, found that you could have won from the start.`;
  return isLost
    ? proven
    : `${proven} ${t({ message: "It could not tell whether you can still win from here.", comment: "“It” is the solver." })}`;
}
