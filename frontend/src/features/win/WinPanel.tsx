import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealName, variantName } from "../../game/labels";
import { shareGame } from "../../game/sharing";
import { countedBranch, forkedFromSameGame, isSameBranch } from "../../sync/branches";
import type { GameSummary, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { formatDuration } from "../../ui/format";
import { returnToTable } from "../../ui/panels";
import { type ShareOutcome, shareMessage } from "../../ui/share";
import { DailyResult } from "../daily";
import { NextGameButtons } from "../ending";
import type { FeatureProps } from "../props";
import { VariantSummary } from "../stats";
import "./win.css";

function praise({ peeks, hints, undos }: GameSummary): string {
  if (peeks) return t`With the solver's help, so it counts as a win but sets no record.`;
  return hints || undos ? t`Every card is home.` : t`A clean win: no undo, no hint, no peek.`;
}

export function WinPanel({
  won,
  ...props
}: FeatureProps & { readonly won: SavedGame }): JSX.Element {
  const { library, controller, openScreen, openReview } = props;
  // If the game was also played on elsewhere, this win has moved to a line of its own.
  const game = library.all().find((other) => isSameBranch(other, won)) ?? won;
  const isOnTable =
    controller.game.value !== null && forkedFromSameGame(game, controller.game.value);
  const counts = countedBranch(game, library.all()).id === game.id;
  const [shared, setShared] = useState<ShareOutcome>("cancelled");
  return (
    <Dialog title={t`You won`} class="win">
      {!isOnTable && <p class="note">{`${variantName(game)} · ${dealName(game)}`}</p>}
      <p>
        {counts
          ? praise(game.summary)
          : t`You had won this one before, so this win is not counted.`}
      </p>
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
