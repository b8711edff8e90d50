import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { VARIANTS } from "../../engine";
import { isWin } from "../../game/count";
import { pathOf } from "../../game/links";
import { dealName } from "../../game/names";
import type { SavedGame } from "../../sync/library";
import { Dialog } from "../../ui/Dialog";
import { counted } from "../../ui/format";
import { IconButton } from "../../ui/IconButton";
import { SHARE_MESSAGES, shareLink } from "../../ui/share";
import type { Page } from "../page";
import { outcomeText } from "./listing";
import { Replay } from "./Replay";

interface Props extends Pick<Page, "library" | "dealer"> {
  readonly opened: SavedGame;
}

/** One game of the history: its replay, and the ways to play it again. */
export function GameDialog({ opened, library, dealer }: Props): JSX.Element {
  const game = library.get(opened.id) ?? opened;
  const [message, setMessage] = useState("");
  const { variant, deal } = game;
  const { title } = VARIANTS[variant];
  const share = async () => {
    const text = `${title} on Northlight: ${dealName(game)}`;
    setMessage(SHARE_MESSAGES[await shareLink(text, pathOf(game))]);
  };
  return (
    <Dialog title={title} class="past-game" wide>
      <div class="note about">
        <p>{[dealName(game), outcomeText(game), ...helpOf(game)].join(" · ")}</p>
        <p role="status">{message}</p>
      </div>
      <Replay game={game} />
      <div class="row fill ways">
        {!isWin(game) && (
          <button type="button" class="button primary" onClick={() => dealer.resume(game.id)}>
            Resume
          </button>
        )}
        <button type="button" class="button" onClick={() => dealer.playAfresh(variant, deal)}>
          Play afresh
        </button>
        <IconButton name="Share this deal" icon="share" onClick={share} />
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
