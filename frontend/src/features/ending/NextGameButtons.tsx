import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { showError } from "../../game/errors";
import { backToGameLabel } from "../../game/labels";
import { returnToTable } from "../../ui/panels";
import type { FeatureProps } from "../props";

/**
 * The buttons after a win: "Play another" and, if another game is still in progress, a button that
 * goes back to it. "Play another" does not give that game up. `look` is the CSS class of the main
 * button, which is the last one.
 */
export function NextGameButtons({
  controller,
  switcher,
  look,
}: FeatureProps & { readonly look: string }): JSX.Element {
  const { waitingGame } = switcher;
  const playAnother = () =>
    switcher.deal(controller.game.value?.variant ?? "yukon").catch((error) => {
      returnToTable();
      showError(error);
    });
  return (
    <>
      <button type="button" class={waitingGame ? "button" : `button ${look}`} onClick={playAnother}>
        {t`Play another`}
      </button>
      {waitingGame && (
        <button
          type="button"
          class={`button ${look}`}
          onClick={() => switcher.resume(waitingGame.id)}
        >
          {backToGameLabel(waitingGame)}
        </button>
      )}
    </>
  );
}
