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
import type { ExportContents } from "./export";
import { ImportError, readExport } from "./import";
import { ErrorText, Section } from "./Section";
import { useTask } from "./useTask";

export function FileSection({ library, switcher }: FeatureProps): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [progress, setProgress] = useState(0);
  const [imported, setImported] = useState<{ total: number; changed: number } | null>(null);
  const [unconfirmed, setUnconfirmed] = useState<{
    contents: ExportContents;
    warning: string;
  } | null>(null);
  const [exporting, setExporting] = useState(false);
  const task = useTask();

  const showProgress = (done: number, total: number) => {
    setProgress(done / total);
    // Lets the page draw before the next batch.
    return new Promise((resolve) => setTimeout(resolve));
  };
  const addGames = async ({ games, statsSince }: ExportContents) => {
    setUnconfirmed(null);
    const total = games.filter((game) => game.summary.played).length;
    setImported({ total, changed: await library.sync.importGames(games, statsSince) });
    switcher.expectGames();
  };
  const readFile = async (file: File) => {
    const { name } = file;
    try {
      return await readExport(file, showProgress);
    } catch (error) {
      const reason = error instanceof ImportError ? error.message : t`“${name}” could not be read.`;
      throw new PlayerError(`${reason} ${t`Nothing was changed.`}`);
    }
  };
  const importFile = async (file: File) => {
    setImported(null);
    setUnconfirmed(null);
    const contents = await readFile(file);
    const warning = resetWarning(contents, library);
    if (warning) setUnconfirmed({ contents, warning });
    else await addGames(contents);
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
          ? t`Export saves all your games in one file. Import adds the games in such a file to those that are here.`
          : t`Export saves every game on this device in one file. Import adds the games in such a file to them.`}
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
      {unconfirmed && (
        <Confirm
          action={t`Import anyway`}
          look="primary"
          busy={task.busy}
          onConfirm={() => task.run(() => addGames(unconfirmed.contents))}
          onCancel={() => setUnconfirmed(null)}
        >
          <p>
            {unconfirmed.warning}{" "}
            {t`History keeps every game, and you can undo the reset under Statistics.`}
          </p>
        </Confirm>
      )}
      {task.busy && <progress aria-label={t`Checking the games`} value={progress} />}
      {imported && <ImportResult library={library} {...imported} />}
      <ErrorText text={task.error} />
    </Section>
  );
}

/**
 * A warning if this player's reset of the statistics would leave out games that the file counts.
 */
function resetWarning({ games, statsSince }: ExportContents, library: GameLibrary): string | null {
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

function ImportResult(props: {
  library: GameLibrary;
  total: number;
  changed: number;
}): JSX.Element {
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
