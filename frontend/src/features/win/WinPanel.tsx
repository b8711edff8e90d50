import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { countedDailyWin, friendChallenge } from "../../game/challenges";
import { variantAndDealName } from "../../game/labels";
import { gameMessage } from "../../game/sharing";
import { whyNotCounted } from "../../game/statistics";
import { forkedFromSameGame, isSameBranch } from "../../sync/branches";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { Icon } from "../../ui/Icon";
import { returnToTable } from "../../ui/panels";
import { BothResults, ShareResultButton, WatchButton } from "../challenge";
import { DailyResult, dailyMessage } from "../daily";
import { NextGameButtons } from "../ending";
import type { FeatureProps } from "../props";
import { NewRecords } from "./NewRecords";
import { WinFigures } from "./WinFigures";
import "./win.css";

/** Why the statistics leave this win out, if they do. */
function notCountedText(game: SavedGame, library: GameLibrary): string | null {
  const reason = whyNotCounted(game, library.all(), library.statsSince.value);
  if (reason === null) return null;
  return reason === "before reset"
    ? t`You began this game before you reset your statistics, so it is not counted.`
    : t`You had won this one before, so this win is not counted.`;
}

/** The result, the accuracy and what to do next. Totals and streaks of wins are in Statistics. */
export function WinPanel({
  won,
  ...props
}: FeatureProps & { readonly won: SavedGame }): JSX.Element {
  const { library, controller, openReview } = props;
  const games = library.all();
  // If the game was also played on elsewhere, this win has become a branch with another id.
  const game = games.find((other) => isSameBranch(other, won)) ?? won;
  const isOnTable =
    controller.game.value !== null && forkedFromSameGame(game, controller.game.value);
  const challenge = friendChallenge(game, games);
  // A daily that is won again keeps its first result, which is the one to compare and to share.
  const resultGame = countedDailyWin(game, games) ?? game;
  const notCounted = notCountedText(game, library);
  return (
    <Dialog title={t`You won`} class={challenge ? "win with-challenge" : "win"}>
      {!isOnTable && <p class="note">{variantAndDealName(game)}</p>}
      {challenge && <BothResults game={resultGame} friend={challenge.result} />}
      <WinFigures
        game={game}
        library={library}
        isCompared={challenge !== undefined && resultGame.id === game.id}
      />
      {notCounted && <p class="note">{notCounted}</p>}
      <NewRecords game={game} library={library} />
      <div class="row fill">
        {challenge && <WatchButton challenge={challenge} game={game} library={library} />}
        <button type="button" class="button" onClick={() => openReview(game)}>
          <Icon name="chart" />
          {t({ message: "Review", context: "verb" })}
        </button>
        <ShareResultButton
          label={t`Share`}
          message={() => (game.date ? dailyMessage(resultGame, games) : gameMessage(game, games))}
        />
      </div>
      {game.date && <DailyResult won={game} date={game.date} library={library} />}
      <p class="note">
        {t`Par is the fewest moves known to win this deal.`}{" "}
        {t`Accuracy, from 0 to 100, shows how closely your own moves agree with our hints.`}
      </p>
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
