import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { resumeState } from "../../game/resume-state";
import { Toast } from "../../ui/Toast";
import type { FeatureProps } from "../props";

/** Offers to bring back the game that was just given up, until the next game's first move. */
export function GivenUpMessage({
  library,
  controller,
  switcher,
}: FeatureProps): JSX.Element | null {
  const game = library.get(resumeState.value.givenUp);
  if (game?.summary.status !== "resigned" || controller.game.value?.summary.played) return null;
  return (
    <Toast
      text={t`Game given up.`}
      action={{ label: t`Bring it back`, run: () => switcher.resume(game.id) }}
      onClose={() => resumeState.update({ givenUp: "" })}
    />
  );
}
