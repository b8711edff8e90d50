import type { JSX } from "preact";
import { hiddenCount, VARIANTS } from "../../engine";
import { stateOf } from "../../sync/core/record";
import type { HeldGame, Rival } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/format";
import type { Page } from "../page";

interface Props extends Page {
  readonly game: HeldGame;
  readonly rival: Rival;
}

const NAMES = {
  device: { rival: "The one played here", log: "The one played elsewhere" },
  file: { rival: "The one in the file", log: "The one already here" },
};

export function Conflict({ library, dealer, rival, ...props }: Props): JSX.Element {
  const game = library.get(props.game.id) ?? props.game;
  const choose = async (keep: "rival" | "log") => {
    await library.sync.choose(game.id, rival, keep);
    // The line that the player wants to go on with belongs on the table.
    if (library.get(game.id)?.summary.status !== "resigned") dealer.resume(game.id);
  };
  const option = (keep: "rival" | "log", { log, playedAt }: Pick<Rival, "log" | "playedAt">) => {
    const { moves, position } = stateOf(game, log);

    const when = new Date(playedAt).toLocaleString("en-GB", {
      dateStyle: "medium",
      timeStyle: "short",
    });
    return (
      <button type="button" class="well sync-line" onClick={() => choose(keep)}>
        <strong>{NAMES[rival.source][keep]}</strong>
        <span>
          {counted(moves, "move")}, score {position.score}, {hiddenCount(position)} face down
        </span>
        <span class="note">Last played {when}</span>
      </button>
    );
  };
  return (
    <Dialog title="This game went two ways">
      <p>
        {VARIANTS[game.variant].title}, deal {game.deal}, was played on in two places. Which line do
        you want to go on with?
      </p>
      <div class="stack tight">
        {option("rival", rival)}
        {option("log", game)}
      </div>
      <p class="note">Both are kept until you choose.</p>
    </Dialog>
  );
}
