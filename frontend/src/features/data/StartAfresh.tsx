import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameLibrary } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { useTask } from "./useTask";

/**
 * Replaces the join form in a disconnected browser, which has to drop its copy before it can join.
 */
export function StartAfresh({ library }: { readonly library: GameLibrary }): JSX.Element {
  const [isConfirming, setConfirming] = useState(false);
  const task = useTask();
  return (
    <>
      <p>
        {t`This browser was disconnected when the key was replaced. Start afresh, and then enter the current key here.`}
      </p>
      {isConfirming ? (
        <Confirm
          action={t`Remove this copy`}
          look="danger"
          busy={task.busy}
          onConfirm={() => task.run(library.sync.startAfresh)}
          onCancel={() => setConfirming(false)}
        >
          <p>
            {t`This removes the games from this browser only. To keep the moves made here since it was disconnected, export them first.`}
          </p>
        </Confirm>
      ) : (
        <button type="button" class="button primary" onClick={() => setConfirming(true)}>
          {t`Start afresh`}
        </button>
      )}
    </>
  );
}
