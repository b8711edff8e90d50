import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { resumeState } from "../../game/resume-state";
import { Toast } from "../../ui/Toast";
import type { FeatureProps } from "../props";

/** Offers to bring back the game that was just given up, over the unplayed deal that replaced it. */
export function GivenUpMessage({
  library,
  controller,
  switcher,
}: FeatureProps): JSX.Element | null {
  const game = library.get(resumeState.value.givenUp);
  const onTable = controller.game.value;
  // All tabs share `resumeState`, and another tab may be showing a different game.
  const isReplacementOnTable = onTable?.id === resumeState.value.current && !onTable.summary.played;
  if (game?.summary.status !== "resigned" || !isReplacementOnTable) return null;
  return (
    <Toast
      text={t`Game given up.`}
      action={{
        label: t({
          message: "Bring it back",
          comment: "A button. “It” is the game that was just given up.",
        }),
        run: () => switcher.resume(game.id),
      }}
      onClose={() => resumeState.update({ givenUp: "" })}
    />
  );
}
