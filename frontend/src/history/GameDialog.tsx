import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dailyPath } from "../daily/result";
import { SHARE_MESSAGES, shareLink } from "../daily/share";
import { VARIANTS } from "../engine";
import { Dialog } from "../panels/Dialog";
import { counted } from "../panels/format";
import { Icon } from "../panels/Icon";
import type { Actions } from "../panels/types";
import { isWin } from "../stats/count";
import type { SavedGame } from "../sync/library";
import { dealName, outcomeText } from "./listing";
import { Replay } from "./Replay";

interface Props {
  readonly game: SavedGame;
  readonly actions: Actions;
  readonly onClose: () => void;
}

/** One game of the history: its replay, and the ways to play it again. */
export function GameDialog({ game, actions, onClose }: Props): JSX.Element {
  const [message, setMessage] = useState("");
  const { variant, deal, date } = game;
  const { title } = VARIANTS[variant];
  const share = async () => {
    const path = date ? dailyPath(date, variant) : `/play/${variant}/${deal}`;
    setMessage(SHARE_MESSAGES[await shareLink(`${title} on Northlight: ${dealName(game)}`, path)]);
  };
  return (
    <Dialog title={title} class="past-game" wide onClose={onClose}>
      <p class="note about" role="status">
        {message || [dealName(game), outcomeText(game), ...helpOf(game)].join(" · ")}
      </p>
      <Replay game={game} />
      <div class="row fill ways">
        {!isWin(game) && (
          <button type="button" class="button primary" onClick={() => actions.resume(game.id)}>
            Resume
          </button>
        )}
        <button type="button" class="button" onClick={() => actions.playAfresh(variant, deal)}>
          Play afresh
        </button>
        <button type="button" class="icon-button" aria-label="Share this deal" onClick={share}>
          <Icon name="share" />
        </button>
      </div>
    </Dialog>
  );
}

function helpOf({ summary: { undos, hints, peeks } }: SavedGame): string[] {
  return [
    undos > 0 && counted(undos, "undo"),
    hints > 0 && counted(hints, "hint"),
    peeks > 0 && "solver used",
  ].filter((each) => each !== false);
}
