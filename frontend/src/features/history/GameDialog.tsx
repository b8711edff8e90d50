import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { showError } from "../../game/errors";
import { dealName } from "../../game/labels";
import { helpTexts, resultOf } from "../../game/result";
import { gameMessage } from "../../game/sharing";
import { gameTitle } from "../../language/games";
import { countedBranch } from "../../sync/branches";
import { isWonGame } from "../../sync/core/record";
import { IconButton } from "../../ui/IconButton";
import { ShareStatus, useSharing } from "../../ui/ShareStatus";
import type { FeatureProps } from "../props";
import type { HistoryEntry } from "./listing";
import { Replay } from "./Replay";
import { resultText } from "./result-text";
import { useDeadEnds } from "./useDeadEnds";

interface Props extends FeatureProps {
  readonly opened: HistoryEntry;
}

/** One game from History: its replay, and buttons to resume, review, play afresh or share it. */
export function GameDialog({
  opened,
  library,
  switcher,
  controller,
  openReview,
}: Props): JSX.Element {
  const game = { ...opened, ...library.get(opened.id) };
  const { isDeadEnd } = useDeadEnds([game]);
  const [shareAttempt, share] = useSharing();
  const { variant, deal, date } = game;

  const isWonDaily = date !== null && isWonGame(countedBranch(game, library.all()));
  /**
   * A daily counts as one game however often it is begun, so an unfinished one is undone instead.
   */
  const playAfresh = () => {
    if (date === null) return switcher.playAfresh(variant, deal);
    if (isWonDaily) return switcher.openLink({ to: "daily", date, variant }).catch(showError);
    switcher.resume(game.id);
    controller.restart();
  };
  const actions = (
    <>
      {!isWonGame(game) && (
        <button type="button" class="button primary" onClick={() => switcher.resume(game.id)}>
          {t`Resume`}
        </button>
      )}
      <button type="button" class="button" onClick={() => openReview(game)}>
        {t({ message: "Review", context: "verb" })}
      </button>
      <button type="button" class="button" onClick={playAfresh}>
        {t({ message: "Play afresh", comment: "Plays the same deal from its start." })}
      </button>
      <IconButton
        name={t`Share this deal`}
        icon="share"
        onClick={() => gameMessage(game, library.all()).then(share)}
      />
    </>
  );
  return (
    <Replay title={gameTitle(variant)} game={game} actions={actions}>
      <div class="note">
        <p>
          {[dealName(game), resultText(game, isDeadEnd(game)), ...helpTexts(resultOf(game))].join(
            " · ",
          )}
        </p>
        {!isWonGame(game) && <p>{t`A review counts as a hint in this game.`}</p>}
        {date && !isWonDaily && !shareAttempt && (
          <p>{t`“Play afresh” undoes all your moves. The game still counts as the daily deal.`}</p>
        )}
        <ShareStatus attempt={shareAttempt} />
      </div>
    </Replay>
  );
}
