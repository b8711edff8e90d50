import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { showError } from "../../game/errors";
import { backToGameLabel } from "../../game/labels";
import { returnToTable } from "../../ui/panels";
import type { FeatureProps } from "../props";

/** Where to go after a win. The game that waits comes first, and playing another leaves it open. */
export function NextGameButtons({
  controller,
  switcher,
  look,
}: FeatureProps & { readonly look: string }): JSX.Element {
  const { waitingGame: waiting } = switcher;
  const another = () =>
    switcher.deal(controller.game.value?.variant ?? "yukon").catch((error) => {
      returnToTable();
      showError(error);
    });
  return (
    <>
      <button type="button" class={waiting ? "button" : `button ${look}`} onClick={another}>
        {t`Play another`}
      </button>
      {waiting && (
        <button type="button" class={`button ${look}`} onClick={() => switcher.resume(waiting.id)}>
          {backToGameLabel(waiting)}
        </button>
      )}
    </>
  );
}
