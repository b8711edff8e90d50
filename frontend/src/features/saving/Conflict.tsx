import type { JSX } from "preact";
import { hiddenCount, VARIANTS } from "../../engine";
import { stateOf } from "../../sync/core/record";
import type { Parting, SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/format";
import type { Page } from "../page";

const NAMES = {
  device: { line: "The one played here", other: "The one played elsewhere" },
  file: { line: "The one in the file", other: "The one already here" },
};

export function Conflict({
  library,
  play,
  dealer,
  parting,
}: Page & { parting: Parting }): JSX.Element {
  const isOnTable = () => [parting.line.id, parting.other.id].includes(play.game.value?.id ?? "");
  const choose = async (game: SavedGame) => {
    await library.sync.settle(parting, game);
    // Keeping what was already there is no reason to leave another game.
    if (game.id !== parting.other.id || isOnTable()) dealer.resume(game.id);
  };
  const option = (side: "line" | "other") => {
    const game = library.get(parting[side].id) ?? parting[side];
    const { moves, position } = stateOf(game, game.log);
    const when = new Date(game.playedAt).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return (
      <button type="button" class="well sync-line" onClick={() => choose(game)}>
        <strong>{NAMES[parting.source][side]}</strong>
        <span>
          {counted(moves, "move")}, score {position.score}, {hiddenCount(position)} face down
        </span>
        <span class="note">Last played {when}</span>
      </button>
    );
  };
  const { variant, deal } = parting.line;
  return (
    <Dialog title="This game went two ways">
      <p>
        {VARIANTS[variant].title}, deal {deal}, was played on in two places. Which line do you want
        to go on with?
      </p>
      <div class="stack tight">
        {option("line")}
        {option("other")}
      </div>
      <p class="note">The other stays in History, and the game counts once.</p>
    </Dialog>
  );
}
