import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { GameLibrary } from "../../sync/library";
import { Confirm } from "../../ui/Confirm";
import { useTask } from "./useTask";

/** In place of the key's form in a disconnected browser, whose requests the server refuses. */
export function Unjoined({ library }: { readonly library: GameLibrary }): JSX.Element {
  const [asking, setAsking] = useState(false);
  const task = useTask();
  return (
    <>
      <p>
        {t`This browser was disconnected when the key was replaced. Start afresh, and then enter the current key here.`}
      </p>
      {asking ? (
        <Confirm
          action={t`Remove this copy`}
          look="danger"
          busy={task.busy}
          onConfirm={() => task.run(library.sync.startAfresh)}
          onCancel={() => setAsking(false)}
        >
          <p>
            {t`This removes this browser's copy of the games, and no other. To keep the moves made here since it was disconnected, export them first.`}
          </p>
        </Confirm>
      ) : (
        <button type="button" class="button primary" onClick={() => setAsking(true)}>
          {t`Start afresh`}
        </button>
      )}
    </>
  );
}
