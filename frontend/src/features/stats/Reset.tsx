import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import type { PanelProps } from "../page";

export function Reset({ library }: Pick<PanelProps, "library">): JSX.Element {
  const [asking, setAsking] = useState(false);
  const [done, setDone] = useState(false);
  const close = () => setAsking(false);
  const reset = () => {
    library.resetStats();
    close();
    setDone(true);
  };
  return (
    <>
      <button type="button" class="button quiet" onClick={() => setAsking(true)}>
        Reset statistics
      </button>
      <p class="visually-hidden" role="status">
        {done && "Statistics reset."}
      </p>
      {asking && (
        <Dialog title="Reset statistics?" onClose={close}>
          <p>
            Every figure and record starts again from your next deal, for all variants and on all
            your devices. This cannot be undone.
          </p>
          <p class="note">Your history, daily calendar and daily streak stay as they are.</p>
          <div class="row fill">
            <button type="button" class="button" onClick={close}>
              Keep them
            </button>
            <button type="button" class="button danger" onClick={reset}>
              Reset
            </button>
          </div>
        </Dialog>
      )}
    </>
  );
}
