import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { hiddenCount } from "../../engine";
import { gameTitle } from "../../language/games";
import { replayLog } from "../../sync/core/record";
import type { Conflict, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { formatMoment } from "../../ui/dates";
import type { FeatureProps } from "../props";

const labelsOf = ({ source }: Conflict) =>
  source === "device"
    ? { branch: t`The one played here`, other: t`The one played elsewhere` }
    : { branch: t`The one in the file`, other: t`The one already here` };

/** Asks which of two open branches of a game to go on with. */
export function ConflictDialog({
  library,
  controller,
  switcher,
  conflict,
}: FeatureProps & { conflict: Conflict }): JSX.Element {
  const isOnTable = () =>
    [conflict.branch.id, conflict.other.id].includes(controller.game.value?.id ?? "");
  const choose = async (game: SavedGame) => {
    await library.sync.resolveConflict(conflict, game);
    // The chosen branch goes on the table. The exception is when the player chose `other` while an
    // unrelated game is on the table, which is no reason to leave that game.
    if (game.id === conflict.branch.id || isOnTable()) switcher.resume(game.id);
  };
  const option = (side: "branch" | "other") => {
    const game = library.get(conflict[side].id) ?? conflict[side];
    const { moves, position } = replayLog(game, game.log);
    const [score, hidden] = [position.score, hiddenCount(position)];
    const when = formatMoment(game.playedAt, "medium");
    return (
      <button type="button" class="well sync-branch" onClick={() => choose(game)}>
        <strong>{labelsOf(conflict)[side]}</strong>
        <span>
          {t`${plural(moves, { one: "# move", other: "# moves" })}, score ${score}, ${plural(hidden, { one: "# face down", other: "# face down" })}`}
        </span>
        <span class="note">{t`Last played ${when}`}</span>
      </button>
    );
  };
  const { variant, deal } = conflict.branch;
  return (
    <Dialog title={t`This game went two ways`}>
      <p>
        {t`${{ game: gameTitle(variant) }}, deal ${deal}, was played differently in two places. Which one do you want to continue?`}
      </p>
      <div class="stack tight">
        {option("branch")}
        {option("other")}
      </div>
      <p class="note">{t`The other moves stay in History, and the game counts once.`}</p>
    </Dialog>
  );
}
