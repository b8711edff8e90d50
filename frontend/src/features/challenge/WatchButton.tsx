import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { formatEntry } from "../../engine";
import type { Challenge } from "../../game/challenge-code";
import { logHelp } from "../../game/help-log";
import { winText } from "../../game/result";
import { canStillSetRecord, noRecordWarning } from "../../game/shown-deals";
import { withLog } from "../../sync/core/record";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import { pushPanel } from "../../ui/panels";
import { Replay } from "../history";

interface Props {
  readonly challenge: Challenge;
  /** The player's game of the deal. Unless it is won, watching is logged in it as a peek. */
  readonly game: SavedGame;
  readonly library: GameLibrary;
}

/** Opens the friend's game on the analysis board. It asks first if that would cost a record. */
export function WatchButton({ challenge, game, library }: Props): JSX.Element {
  const [isAsking, setAsking] = useState(false);
  const watch = () => {
    setAsking(false);
    logHelp(library, game.id, "peek");
    pushPanel({ view: <FriendReplay challenge={challenge} game={game} /> });
  };
  if (isAsking) {
    return (
      <Confirm
        action={t({ message: "Watch", comment: "Starts the replay of a game." })}
        look="primary"
        busy={false}
        onConfirm={watch}
        onCancel={() => setAsking(false)}
      >
        <p>{noRecordWarning()}</p>
      </Confirm>
    );
  }
  const onClick = () => (canStillSetRecord(game, library.all()) ? setAsking(true) : watch());
  return (
    <button type="button" class="button" onClick={onClick}>
      <Icon name="play" />
      {t`Watch your friend’s game`}
    </button>
  );
}

function FriendReplay({ challenge, game }: Omit<Props, "library">): JSX.Element {
  const { result, line } = challenge;
  const [friendGame] = useState(() => withLog(game, line.map(formatEntry)));
  return (
    <Replay title={t`Your friend’s game`} game={friendGame} actions={null}>
      <div class="note">
        <p>{winText(result)}</p>
        {line.length < result.moves && (
          <p>{t`The game was too long for a link, so this replay leaves out its detours.`}</p>
        )}
      </div>
    </Replay>
  );
}
