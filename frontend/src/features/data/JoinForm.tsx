import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { PlayerError } from "../../game/errors";
import { countedGames } from "../../game/statistics";
import { richText } from "../../language/rich-text";
import { request } from "../../sync";
import type { GameLibrary } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { usePanel } from "../../ui/panels";
import { showToast } from "../../ui/toasts";
import type { FeatureProps } from "../props";
import { readKey } from "./key";
import { ErrorText } from "./Section";
import { StartAfresh } from "./StartAfresh";
import { useTask } from "./useTask";

interface Props extends FeatureProps {
  /** A key that came in a link, and is looked up at once. */
  readonly given?: string;
}

/** The answer to `POST player/lookup/`. */
interface KeyLookup {
  readonly games: number;
  readonly same_player: boolean;
  readonly stats_since?: string;
}

/** Takes a player key, says what joining it would do, and joins once the player confirms. */
export function JoinForm({ library, switcher, given = "" }: Props): JSX.Element {
  const { close } = usePanel();
  const [text, setText] = useState(given);
  const [found, setFound] = useState<(KeyLookup & { key: string }) | null>(null);
  const task = useTask();
  const finish = (message: string) => {
    close();
    showToast(message);
  };

  const lookUp = () =>
    task.run(async () => {
      const key = readKey(text);
      if (!key) {
        throw new PlayerError(t`A player key has 24 letters and digits, in six groups of four.`);
      }
      const lookup = await request<KeyLookup>("POST", "player/lookup/", { key });
      if (lookup.same_player) finish(t`This browser already has that key's games.`);
      else setFound({ ...lookup, key });
    });
  const isDisconnected = library.sync.disconnected.value;
  useEffect(() => {
    if (given && !isDisconnected) void lookUp();
  }, [given, isDisconnected]);

  if (isDisconnected) return <StartAfresh library={library} />;
  if (found) {
    const join = () =>
      task.run(async () => {
        await library.sync.join(found.key);
        switcher.expectGames();
        finish(t`Joined. Your games are on their way.`);
      });
    const here = library.all().filter((game) => game.summary.played).length;
    const { games } = found;
    const theirs = plural(games, {
      one: "This key opens a history of <b># game</b>, counting any that were dealt and never played.",
      other:
        "This key opens a history of <b># games</b>, counting any that were dealt and never played.",
    });
    const ours = plural(here, {
      one: "This browser's # game will be merged in.",
      other: "This browser's # games will be merged in.",
    });
    const cancel = () => (given ? close() : setFound(null));
    return (
      <Confirm
        action={t({
          message: "Join",
          comment: "Merges this browser’s games with those of a player key.",
        })}
        look="primary"
        busy={task.busy}
        onConfirm={join}
        onCancel={cancel}
      >
        <p>
          {richText(theirs, { b: <strong /> })} {here > 0 && ours}{" "}
          {t`If you join, both browsers share one history, and this key replaces any other made here.`}
        </p>
        <ResetWarning library={library} theirs={found.stats_since} />
        <p class="note">{t`Join only if the key is yours: anyone who has it can see and delete every game.`}</p>
        <ErrorText text={task.error} />
      </Confirm>
    );
  }
  return (
    <form
      class="stack tight"
      onSubmit={(event) => {
        event.preventDefault();
        void lookUp();
      }}
    >
      {library.sync.sessionLoss.value && (
        <p>{t`This browser has lost touch with your other devices. Your key joins them again.`}</p>
      )}
      <div class="data-entry">
        <input
          class="input"
          aria-label={t`Player key or link`}
          placeholder={t`Player key or link`}
          autocomplete="off"
          autocapitalize="characters"
          spellcheck={false}
          value={text}
          onInput={(event) => setText(event.currentTarget.value)}
        />
        <button type="submit" class="button" aria-disabled={task.busy}>
          {t`Use key`}
        </button>
      </div>
      <ErrorText text={task.error} />
    </form>
  );
}

/**
 * Warns of games that the statistics will leave out, since the later reset will apply to both
 * players.
 */
function ResetWarning({ library, theirs }: { library: GameLibrary; theirs?: string }) {
  const ours = library.statsSince.value;
  const since = Math.max(ours ?? 0, theirs ? Date.parse(theirs) : 0);
  const hidden = countedGames(library.all(), ours).filter((game) => game.startedAt < since).length;
  const hasNeitherReset = since === 0;
  const isOursLatest = since === ours;
  // The other player's games are not here to be counted, so our own reset always gets a warning.
  if (hasNeitherReset || (!isOursLatest && hidden === 0)) return null;
  return (
    <p>
      {isOursLatest
        ? t`The statistics here have been reset. The shared ones will leave out every game started before that.`
        : plural(hidden, {
            one: "That history's statistics have been reset, so they will leave out # game that this browser counts.",
            other:
              "That history's statistics have been reset, so they will leave out # games that this browser counts.",
          })}{" "}
      {t`History keeps every game, and you can undo the reset under Statistics.`}
    </p>
  );
}
