import type { JSX } from "preact";
import { Dialog } from "../../panels/Dialog";
import type { PanelProps } from "../../panels/types";

export function Disconnected({ library, onClose }: Omit<PanelProps, "actions">): JSX.Element {
  const save = async () => (await import("../../data/download")).downloadExport(library);
  return (
    <Dialog title="This browser was disconnected" class="sync-dialog" onClose={onClose}>
      <p>
        The player key was replaced on another device, so moves made here no longer reach the
        server. Starting afresh removes this browser's copy of the games, and no other.
      </p>
      <p class="note">To join again, enter the current key under Your data afterwards.</p>
      <div class="row fill">
        <button type="button" class="button" onClick={save}>
          Export this copy
        </button>
        <button type="button" class="button primary" onClick={() => void library.sync.letGo()}>
          Start afresh
        </button>
      </div>
    </Dialog>
  );
}
