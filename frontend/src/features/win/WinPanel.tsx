import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealName, variantName } from "../../game/labels";
import { shareGame } from "../../game/sharing";
import { wasDealShownElsewhere } from "../../game/shown-deals";
import { isCleanWin, whyNotCounted } from "../../game/statistics";
import { forkedFromSameGame, isSameBranch } from "../../sync/branches";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { formatDuration } from "../../ui/format";
import { returnToTable } from "../../ui/panels";
import { type ShareOutcome, shareMessage } from "../../ui/share";
import { DailyResult } from "../daily";
import { NextGameButtons } from "../ending";
import type { FeatureProps } from "../props";
import { VariantSummary } from "../stats";
import "./win.css";

/** Says how the win counts, and why. It must agree with the statistics that are shown beneath it. */
function describeWin(game: SavedGame, library: GameLibrary): string {
  const games = library.all();
  switch (whyNotCounted(game, games, library.statsSince.value)) {
    case "another branch counts":
      return t`You had won this one before, so this win is not counted.`;
    case "before reset":
      return t`You began this game before you reset your statistics, so they leave it out.`;
  }
  const { peeks } = game.summary;
  if (peeks > 0) {
    return wasDealShownElsewhere(game, games)
      ? t`The solver had already shown you this deal, so this counts as a win but sets no record.`
      : t`With the solver's help, so it counts as a win but sets no record.`;
  }
  return isCleanWin(game)
    ? t`A clean win: no undo, no hint and no help from the solver.`
    : t`Every card is home.`;
}

export function WinPanel({
  won,
  ...props
}: FeatureProps & { readonly won: SavedGame }): JSX.Element {
  const { library, controller, openScreen, openReview } = props;
  // If the game was also played on elsewhere, this win has become a branch with another id.
  const game = library.all().find((other) => isSameBranch(other, won)) ?? won;
  const isOnTable =
    controller.game.value !== null && forkedFromSameGame(game, controller.game.value);
  const [shared, setShared] = useState<ShareOutcome>("cancelled");
  return (
    <Dialog title={t`You won`} class="win">
      {!isOnTable && <p class="note">{`${variantName(game)} · ${dealName(game)}`}</p>}
      <p>{describeWin(game, library)}</p>
      <dl class="win-figures">
        <Figure name={t`Score`} value={game.summary.score} />
        <Figure name={t`Moves`} value={game.summary.moves} />
        <Figure name={t`Time`} value={formatDuration(game.elapsedMs)} />
      </dl>
      <VariantSummary game={game} library={library} />
      {game.date && <DailyResult game={game} library={library} />}
      <div class="row fill afterwards">
        <button type="button" class="button quiet" onClick={() => openReview(game)}>
          {t({ message: "Review", context: "verb" })}
        </button>
        <button type="button" class="button quiet" onClick={() => openScreen("stats")}>
          {t`Statistics`}
        </button>
        {!game.date && (
          <button
            type="button"
            class="button quiet"
            onClick={() => shareGame(game).then(setShared)}
          >
            {t`Share`}
          </button>
        )}
        <p class="note" role="status">
          {shareMessage(shared)}
        </p>
      </div>
      <div class="row fill sticky-foot">
        {isOnTable ? (
          <NextGameButtons {...props} look="primary" />
        ) : (
          <button type="button" class="button primary" onClick={returnToTable}>
            {t({ message: "Play on", comment: "Goes back to the game on the table." })}
          </button>
        )}
      </div>
    </Dialog>
  );
}

function Figure({ name, value }: { name: string; value: number | string }): JSX.Element {
  return (
    <div>
      <dt>{name}</dt>
      <dd>{value}</dd>
    </div>
  );
}
