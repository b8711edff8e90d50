import type { JSX } from "preact";
import { useRef, useState } from "preact/hooks";
import { Problem } from "../../game/problems";
import type { Library } from "../../sync/library";
import { counted } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import type { Page } from "../page";
import { downloadExport } from "./download";
import { ImportError, parseExport } from "./import";
import { Failure, Section } from "./parts";
import { useTask } from "./useTask";

/** Several times the export of a lifetime's play. */
const LARGEST_FILE = 400 * 2 ** 20;

export function FileSection({ library, dealer }: Page): JSX.Element {
  const picker = useRef<HTMLInputElement>(null);
  const [checked, setChecked] = useState(0);
  const [imported, setImported] = useState<{ total: number; changed: number } | null>(null);
  const task = useTask();

  const showProgress = (done: number, total: number) => {
    setChecked(done / total);
    return new Promise((resolve) => setTimeout(resolve));
  };
  const importFile = async (file: File) => {
    setImported(null);
    try {
      if (file.size > LARGEST_FILE) throw new ImportError("is too large to be an export.");
      const bytes = new Uint8Array(await file.arrayBuffer());
      const { games, statsSince } = await parseExport(bytes, showProgress);
      const total = games.filter((game) => game.summary.played).length;
      setImported({ total, changed: await library.sync.adopt(games, statsSince) });
      dealer.expectGames();
    } catch (error) {
      const reason = error instanceof ImportError ? error.message : "could not be read.";
      throw new Problem(`“${file.name}” ${reason} Nothing was changed.`);
    }
  };
  const onPick = ({ currentTarget: input }: { currentTarget: HTMLInputElement }) => {
    const file = input.files?.[0];
    // Otherwise picking the same file again would do nothing.
    input.value = "";
    if (file) void task.run(() => importFile(file));
  };

  return (
    <Section title="Export and import">
      <p class="note">One file with every game. Importing adds to the games that are here.</p>
      <div class="row fill">
        <button type="button" class="button" onClick={() => downloadExport(library)}>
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
      {task.busy && <progress aria-label="Checking the games" value={checked} />}
      {imported && <Imported library={library} {...imported} />}
      <Failure text={task.error} />
    </Section>
  );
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
