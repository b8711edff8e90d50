/** The parts of the New panel that are about the games that the player has already begun. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { VariantKey } from "../../engine";
import { backToGameLabel } from "../../game/labels";
import { gameName } from "../../language/games";
import { returnToTable } from "../../ui/panels";
import type { FeatureProps } from "../props";

/** Says what Deal will do to the game on the table. Only a deal of its own variant gives it up. */
export function GameInProgressNote({
  switcher,
  dealing,
}: FeatureProps & { readonly dealing: VariantKey | null }): JSX.Element | null {
  const game = switcher.gameToGiveUp;
  if (!game) return null;
  return (
    <p class="note game-in-progress">
      {game.variant === dealing
        ? t`A new deal gives up your game in progress. You can bring it back.`
        : t`Your ${{ game: gameName(game.variant) }} game is kept, and you can go back to it.`}
    </p>
  );
}

/** Leads to the chosen variant's game in progress, or else to the game that is waiting. */
export function BackToGameButton({
  controller,
  switcher,
  chosen,
}: FeatureProps & { readonly chosen: VariantKey }): JSX.Element | null {
  const onTable = controller.game.value;
  const ofChosenVariant = onTable?.variant === chosen ? undefined : switcher.gameInProgress(chosen);
  const game = ofChosenVariant ?? switcher.waitingGame;
  if (!game) return null;
  // The note above this button is about the game on the table, so another variant must be named.
  const isOtherVariant = game.date === null && game.variant !== onTable?.variant;
  return (
    <button type="button" class="button" onClick={() => switcher.resume(game.id)}>
      {isOtherVariant
        ? t`Back to your ${{ game: gameName(game.variant) }} game`
        : backToGameLabel(game)}
    </button>
  );
}

export function RestartRow({ controller }: FeatureProps): JSX.Element | null {
  if (!controller.canPlay.value || !controller.state.value?.moves) return null;
  const restart = () => {
    returnToTable();
    controller.restart();
  };
  return (
    <div class="row restart">
      <p class="note">{t`Play the same cards from the start.`}</p>
      <button type="button" class="button" onClick={restart}>
        {t({ message: "Restart", comment: "A button that undoes every move of this game." })}
      </button>
    </div>
  );
}
