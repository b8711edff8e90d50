import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { pushPanel, usePanel } from "../../ui/panels";
import type { Page } from "../page";

export function Reset({ library }: Pick<Page, "library">): JSX.Element {
  const [done, setDone] = useState(false);
  const reset = () => {
    library.resetStats();
    setDone(true);
  };
  const ask = () => pushPanel({ view: <ResetPanel onConfirm={reset} /> });
  return (
    <>
      <button type="button" class="button quiet" onClick={ask}>
        Reset statistics
      </button>
      <p class="visually-hidden" role="status">
        {done && "Statistics reset."}
      </p>
    </>
  );
}

function ResetPanel({ onConfirm }: { readonly onConfirm: () => void }): JSX.Element {
  const { close } = usePanel();
  const confirm = () => {
    onConfirm();
    close();
  };
  return (
    <Dialog title="Reset statistics?">
      <p>
        Every figure and record starts again from your next deal, for all variants and on all your
        devices. This cannot be undone.
      </p>
      <p class="note">Your history, daily calendar and daily streak stay as they are.</p>
      <div class="row fill">
        <button type="button" class="button" onClick={close}>
          Keep them
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          Reset
        </button>
      </div>
    </Dialog>
  );
}
