import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { wayBackTo } from "../../game/names";
import { sayError } from "../../game/problems";
import { returnToTable } from "../../ui/panels";
import type { FeatureProps } from "../props";

/** Where to go after a win. The game that waits comes first, and playing another leaves it open. */
export function NextGame({
  play,
  dealer,
  look,
}: FeatureProps & { readonly look: string }): JSX.Element {
  const { waiting } = dealer;
  const another = () =>
    dealer.deal(play.game.value?.variant ?? "yukon").catch((error) => {
      returnToTable();
      sayError(error);
    });
  return (
    <>
      <button type="button" class={waiting ? "button" : `button ${look}`} onClick={another}>
        {t`Play another`}
      </button>
      {waiting && (
        <button type="button" class={`button ${look}`} onClick={() => dealer.resume(waiting.id)}>
          {wayBackTo(waiting)}
        </button>
      )}
    </>
  );
}
