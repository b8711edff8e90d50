import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { PlayerError } from "../../game/errors";
import { countedGames } from "../../game/statistics";
import type { GameLibrary } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { Icon } from "../../ui/Icon";
import type { FeatureProps } from "../props";
import { ExportStep } from "./ExportStep";
import type { History } from "./export";
import { ImportError, parseExport } from "./import";
import { Failure, Section } from "./parts";
import { useTask } from "./useTask";

/** Several times the export of a lifetime's play. */
const LARGEST_FILE = 400 * 2 ** 20;

export function FileSection({ library, switcher }: FeatureProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState(0);
  const [imported, setImported] = useState<{ total: number; changed: number } | null>(null);
  const [held, setHeld] = useState<{ history: History; warning: string } | null>(null);
  const [exporting, setExporting] = useState(false);
  const task = useTask();

  const showProgress = (done: number, total: number) => {
    setChecked(done / total);
    return new Promise((resolve) => setTimeout(resolve));
  };
  const adopt = async ({ games, statsSince }: History) => {
    setHeld(null);
    const total = games.filter((game) => game.summary.played).length;
    setImported({ total, changed: await library.sync.importGames(games, statsSince) });
    switcher.expectGames();
  };
  const read = async (file: File) => {
    const { name } = file;
    try {
      if (file.size > LARGEST_FILE) {
        throw new ImportError(t`“${name}” is too large to be an export.`);
      }
      return await parseExport(name, new Uint8Array(await file.arrayBuffer()), showProgress);
    } catch (error) {
      const reason = error instanceof ImportError ? error.message : t`“${name}” could not be read.`;
      throw new PlayerError(`${reason} ${t`Nothing was changed.`}`);
    }
  };
  const importFile = async (file: File) => {
    setImported(null);
    setHeld(null);
    const history = await read(file);
    const warning = resetWarning(history, library);
    if (warning) setHeld({ history, warning });
    else await adopt(history);
  };
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would do nothing.
    input.value = "";
    if (file) void task.run(() => importFile(file));
  };

  return (
    <Section title={t`Export and import`}>
      <p class="note">
        {library.sync.hasAllGames.value || library.sync.isDownloading.value
          ? t`One file with every game. Importing adds to the games that are here.`
          : t`One file with every game that is on this device. Importing adds to them.`}
      </p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => setExporting(true)}>
          <Icon name="download" />
          {t`Export`}
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={task.busy}
          onClick={() => picker.current?.click()}
        >
          <Icon name="upload" />
          {t`Import`}
        </button>
        <input ref={picker} type="file" hidden onChange={onPick} />
      </div>
      {exporting && <ExportStep library={library} onDone={() => setExporting(false)} />}
      {held && (
        <Confirm
          action={t`Import anyway`}
          look="primary"
          busy={task.busy}
          onConfirm={() => task.run(() => adopt(held.history))}
          onCancel={() => setHeld(null)}
        >
          <p>
            {held.warning}{" "}
            {t`History keeps every game, and you can undo the reset under Statistics.`}
          </p>
        </Confirm>
      )}
      {task.busy && <progress aria-label={t`Checking the games`} value={checked} />}
      {imported && <Imported library={library} {...imported} />}
      <Failure text={task.error} />
    </Section>
  );
}

/** Whether this player's reset would keep games that the file counts out of the statistics. */
function resetWarning({ games, statsSince }: History, library: GameLibrary): string | null {
  const since = library.statsSince.value;
  if (since === null) return null;
  const hidden = countedGames(games, statsSince).filter(
    ({ id, startedAt }) => startedAt < since && !library.get(id),
  ).length;
  if (hidden === 0) return null;
  return plural(hidden, {
    one: "Your statistics have been reset, so they will leave out # game of this file.",
    other: "Your statistics have been reset, so they will leave out # games of this file.",
  });
}

function Imported(props: { library: GameLibrary; total: number; changed: number }): JSX.Element {
  const { library, total, changed } = props;
  const known = total - changed;
  const unsent = Math.min(changed, library.sync.unsentCount.value);
  const isOffline = library.sync.state.value === "offline";
  return (
    <>
      <p role="status">
        {plural(changed, { one: "Imported # game.", other: "Imported # games." })}{" "}
        {known > 0 &&
          plural(known, { one: "Already here: # game.", other: "Already here: # games." })}
      </p>
      {unsent > 0 && (
        <label class="note">
          {isOffline
            ? plural(unsent, {
                one: "# game to send to the server, once you are online",
                other: "# games to send to the server, once you are online",
              })
            : plural(unsent, {
                one: "# game to send to the server",
                other: "# games to send to the server",
              })}
          <progress max={changed} value={changed - unsent} />
        </label>
      )}
    </>
  );
}
