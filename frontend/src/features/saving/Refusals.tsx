import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { refusalMessage } from "../../game/request-errors";
import { gameTitle } from "../../language/games";
import type { Refusal, StoredGame, SyncControls } from "../../sync/library";
import { Notice } from "../../ui/Notice";

interface Props {
  readonly games: readonly StoredGame[];
  readonly sync: SyncControls;
  readonly onClose: () => void;
}

/** Tells of games that the server has refused, with the reason for the first of them. */
export function Refusals({ games, sync, onClose }: Props): JSX.Element {
  const { variant, deal, refusal } = games[0] as StoredGame;
  const count = games.length;
  const reason = refusalMessage(refusal as Refusal);
  return (
    <Notice
      title={plural(count, {
        one: "The server refused # game",
        other: "The server refused # games",
      })}
      actions={[
        [t`Try again`, () => void sync.answerRefusals("retry")],
        [t`Keep here only`, () => void sync.answerRefusals("accept")],
      ]}
      onClose={onClose}
    >
      <p>{t`${{ game: gameTitle(variant) }}, deal ${deal}: ${reason}`}</p>
      <p class="note">{t`Nothing is lost from this device, and your other games are still sent.`}</p>
    </Notice>
  );
}
