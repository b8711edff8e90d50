import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Confirm } from "../../ui/Confirm";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";

/**
 * Asks what to do with this browser's games once the server no longer knows its session. The server
 * cannot tell whether their history was deleted meanwhile, so none is sent before the player
 * answers.
 */
export function SessionLost({ library: { sync }, openScreen }: FeatureProps): JSX.Element {
  const [isConfirmingDeletion, setConfirmingDeletion] = useState(false);
  return (
    <Dialog title={t`This browser needs your key`}>
      <p>
        {t`The server no longer recognises this browser. Your games are still here, and none is sent to the server until you choose.`}
      </p>
      <p>
        {t`Your player key joins them to your other devices again. If you have deleted your history on another device, you can delete it here too.`}
      </p>
      {isConfirmingDeletion ? (
        <Confirm
          action={t`Delete for good`}
          look="danger"
          busy={false}
          onConfirm={() => void sync.startAfresh()}
          onCancel={() => setConfirmingDeletion(false)}
        >
          <p>{t`Every game in this browser will be deleted. Your other devices keep theirs.`}</p>
        </Confirm>
      ) : (
        <div class="stack tight">
          <button type="button" class="button primary" onClick={() => openScreen("data")}>
            {t`Enter my key`}
          </button>
          <button type="button" class="button" onClick={() => void sync.continueAsNewPlayer()}>
            {t`Keep the games without a key`}
          </button>
          <button type="button" class="button danger" onClick={() => setConfirmingDeletion(true)}>
            {t`Delete the games here`}
          </button>
        </div>
      )}
    </Dialog>
  );
}
