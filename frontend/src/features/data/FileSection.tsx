import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { countedGames } from "../../game/count";
import { Problem } from "../../game/problems";
import type { Library } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { counted } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import type { Page } from "../page";
import { ExportStep } from "./ExportStep";
import type { History } from "./export";
import { ImportError, parseExport } from "./import";
import { Failure, Section } from "./parts";
import { useTask } from "./useTask";

/** Several times the export of a lifetime's play. */
const LARGEST_FILE = 400 * 2 ** 20;

export function FileSection({ library, dealer }: Page): JSX.Element {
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
    setImported({ total, changed: await library.sync.adopt(games, statsSince) });
    dealer.expectGames();
  };
  const read = async (file: File) => {
    try {
      if (file.size > LARGEST_FILE) throw new ImportError("is too large to be an export.");
      return await parseExport(new Uint8Array(await file.arrayBuffer()), showProgress);
    } catch (error) {
      const reason = error instanceof ImportError ? error.message : "could not be read.";
      throw new Problem(`“${file.name}” ${reason} Nothing was changed.`);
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
    <Section title="Export and import">
      <p class="note">
        {library.sync.complete.value || library.sync.fetching.value
          ? "One file with every game. Importing adds to the games that are here."
          : "One file with every game that is on this device. Importing adds to them."}
      </p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => setExporting(true)}>
          <Icon name="download" />
          Export
        </button>
        <button
          type="button"
          class="button"
          aria-disabled={task.busy}
          onClick={() => picker.current?.click()}
        >
          <Icon name="upload" />
          Import
        </button>
        <input ref={picker} type="file" hidden onChange={onPick} />
      </div>
      {exporting && <ExportStep library={library} onDone={() => setExporting(false)} />}
      {held && (
        <Confirm
          action="Import anyway"
          look="primary"
          busy={task.busy}
          onConfirm={() => task.run(() => adopt(held.history))}
          onCancel={() => setHeld(null)}
        >
          <p>
            {held.warning} History keeps every game, and you can undo the reset under Statistics.
          </p>
        </Confirm>
      )}
      {task.busy && <progress aria-label="Checking the games" value={checked} />}
      {imported && <Imported library={library} {...imported} />}
      <Failure text={task.error} />
    </Section>
  );
}

/** Whether this player's reset would keep games that the file counts out of the statistics. */
function resetWarning({ games, statsSince }: History, library: Library): string | null {
  const since = library.statsSince.value;
  if (since === null) return null;
  const hidden = countedGames(games, statsSince).filter(
    ({ id, startedAt }) => startedAt < since && !library.get(id),
  );
  if (hidden.length === 0) return null;
  return `Your statistics have been reset, so they will leave out ${counted(hidden.length, "game")} of this file.`;
}

function Imported(props: { library: Library; total: number; changed: number }): JSX.Element {
  const { library, total, changed } = props;
  const unsent = Math.min(changed, library.sync.unsent.value);
  const isOffline = library.sync.state.value === "offline";
  return (
    <>
      <p role="status">
        Imported {counted(changed, "game")}.
        {total > changed && ` Already here: ${counted(total - changed, "game")}.`}
      </p>
      {unsent > 0 && (
        <label class="note">
          {counted(unsent, "game")} to send to the server{isOffline && ", once you are online"}
          <progress max={changed} value={changed - unsent} />
        </label>
      )}
    </>
  );
}
