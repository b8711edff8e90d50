import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { hiddenCount } from "../../engine";
import { gameTitle } from "../../language/games";
import { replayLog } from "../../sync/core/record";
import type { Conflict, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { formatMoment } from "../../ui/dates";
import type { FeatureProps } from "../props";

const namesOf = ({ source }: Conflict) =>
  source === "device"
    ? { line: t`The one played here`, other: t`The one played elsewhere` }
    : { line: t`The one in the file`, other: t`The one already here` };

export function ConflictDialog({
  library,
  controller,
  switcher,
  parting,
}: FeatureProps & { parting: Conflict }): JSX.Element {
  const isOnTable = () =>
    [parting.branch.id, parting.other.id].includes(controller.game.value?.id ?? "");
  const choose = async (game: SavedGame) => {
    await library.sync.resolveConflict(parting, game);
    // Keeping what was already there is no reason to leave another game.
    if (game.id !== parting.other.id || isOnTable()) switcher.resume(game.id);
  };
  const option = (side: "line" | "other") => {
    const game = library.get(parting[side].id) ?? parting[side];
    const { moves, position } = replayLog(game, game.log);
    const [score, hidden] = [position.score, hiddenCount(position)];
    const when = formatMoment(game.playedAt, "medium");
    return (
      <button type="button" class="well sync-line" onClick={() => choose(game)}>
        <strong>{namesOf(parting)[side]}</strong>
        <span>
          {t`${plural(moves, { one: "# move", other: "# moves" })}, score ${score}, ${plural(hidden, { one: "# face down", other: "# face down" })}`}
        </span>
        <span class="note">{t`Last played ${when}`}</span>
      </button>
    );
  };
  const { variant, deal } = parting.branch;
  return (
    <Dialog title={t`This game went two ways`}>
      <p>
        {t`${{ game: gameTitle(variant) }}, deal ${deal}, was played on in two places. Which line do you want to go on with?`}
      </p>
      <div class="stack tight">
        {option("line")}
        {option("other")}
      </div>
      <p class="note">{t`The other stays in History, and the game counts once.`}</p>
    </Dialog>
  );
}
