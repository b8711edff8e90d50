import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { Dialog } from "../../ui/Dialog";
import type { FeatureProps } from "../props";

export function SessionLost({ library, openScreen }: FeatureProps): JSX.Element {
  return (
    <Dialog title={t`This browser needs your key`}>
      <p>
        {t`The server no longer recognises this browser, so it has been given a new player. The games here are safe, but your key and your other devices do not get them.`}
      </p>
      <p>{t`Enter your player key to make them one history again.`}</p>
      <div class="row fill">
        <button
          type="button"
          class="button"
          onClick={() => void library.sync.continueAsNewPlayer()}
        >
          {t`Go on without it`}
        </button>
        <button type="button" class="button primary" onClick={() => openScreen("data")}>
          {t`Enter my key`}
        </button>
      </div>
    </Dialog>
  );
}
