import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";
import { Dialog } from "../../ui/Dialog";
import { formatDay, localDay } from "../../ui/dates";
import { pushPanel, usePanel } from "../../ui/panels";
import { today } from "../../ui/today";
import type { FeatureProps } from "../props";

/** The buttons that reset the statistics and undo a reset. */
export function Reset({ library }: Pick<FeatureProps, "library">): JSX.Element {
  const [status, setStatus] = useState("");
  const resetButton = useRef<HTMLButtonElement>(null);
  const statusLine = useRef<HTMLParagraphElement>(null);
  useLayoutEffect(() => {
    // The status adds a line at the very end of the panel, which may be out of view.
    if (status) statusLine.current?.scrollIntoView({ block: "nearest" });
  }, [status]);
  const reset = () => {
    library.resetStats();
    setStatus(t({ message: "Statistics reset.", comment: "Says that it has been done." }));
  };
  const undo = () => {
    library.undoReset();
    setStatus(
      library.statsSince.peek() === null
        ? t`The reset is undone.`
        : t`That reset is undone. An earlier reset still applies.`,
    );
    // The button that was pressed is about to be removed.
    resetButton.current?.focus();
  };
  const since = library.statsSince.value;
  // A reset is dated after the start of every played game, so a wrong clock can put it in the
  // future.
  const isDatedInFuture = since !== null && localDay(since) > today.value;
  const askToReset = () => pushPanel({ view: <ConfirmReset onConfirm={reset} /> });
  return (
    <>
      <button ref={resetButton} type="button" class="button quiet" onClick={askToReset}>
        {t`Reset statistics`}
      </button>
      {since !== null && (
        <>
          {/* Each reset gets a new button, so ui/presses.ts ignores a double click's second half. */}
          <button key={since} type="button" class="button quiet" onClick={undo}>
            {t`Undo reset`}
          </button>
          <p class="note">
            {isDatedInFuture
              ? t`Counted since your last reset.`
              : t`Counted since ${{ date: formatDay(localDay(since)) }}.`}
          </p>
        </>
      )}
      <p ref={statusLine} class="note" role="status">
        {status}
      </p>
    </>
  );
}

function ConfirmReset({ onConfirm }: { readonly onConfirm: () => void }): JSX.Element {
  const { close } = usePanel();
  const confirm = () => {
    onConfirm();
    close();
  };
  return (
    <Dialog title={t`Reset statistics?`}>
      <p>
        {t`Every figure and record starts again from your next deal, for every kind of game and on all your devices. You can undo this here at any time.`}
      </p>
      <p class="note">{t`Your history, daily calendar and daily streak stay as they are.`}</p>
      <div class="row fill">
        <button type="button" class="button" onClick={close}>
          {t({ message: "Keep them", context: "statistics" })}
        </button>
        <button type="button" class="button danger" onClick={confirm}>
          {t({ message: "Reset", context: "verb" })}
        </button>
      </div>
    </Dialog>
  );
}
