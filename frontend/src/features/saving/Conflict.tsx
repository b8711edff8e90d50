import type { JSX } from "preact";
import { hiddenCount, VARIANTS } from "../../engine";
import { stateOf } from "../../sync/core/record";
import type { HeldGame, Rival } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/format";

interface Props {
  readonly game: HeldGame;
  readonly rival: Rival;
  readonly choose: (keep: "rival" | "log") => void;
  readonly onClose: () => void;
}

const NAMES = {
  device: { rival: "The one played here", log: "The one played elsewhere" },
  file: { rival: "The one in the file", log: "The one already here" },
};

export function Conflict({ game, rival, choose, onClose }: Props): JSX.Element {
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
    <Dialog title="This game went two ways" class="sync-dialog" onClose={onClose}>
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
