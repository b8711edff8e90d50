import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { SyncState } from "../../sync/library";
import { Icon, type IconName } from "../../ui/Icon";
import { showToast } from "../../ui/toasts";
import type { FeatureProps } from "../props";
import { explainSyncState } from "./explanation";
import { postponed } from "./postponed";
import "./saving.css";

const appearances = (): Record<SyncState, readonly [IconName, label: string]> => ({
  saved: ["cloud", t`Saved`],
  saving: ["cloud", t`Saving`],
  loading: ["cloud", t`Loading`],
  waiting: [
    "cloudOff",
    t({ message: "Waiting", comment: "Moves are waiting to be sent to a busy server. Short." }),
  ],
  offline: ["cloudOff", t`Offline`],
  attention: ["alert", t`Needs attention`],
});

/** The cloud in the top bar. Pressing it explains the state, or reopens a postponed question. */
export function SyncIndicator({ library: { sync } }: FeatureProps): JSX.Element {
  const state = sync.state.value;
  const [icon, label] = appearances()[state];
  const missing = sync.hasAllGames.value ? 0 : (sync.missingCount.value ?? 0);
  const here = sync.storedGames.value.length;
  const explain = () => {
    if (state === "attention" && postponed.value.length > 0) postponed.value = [];
    else showToast(explainSyncState(sync));
  };
  return (
    <button
      type="button"
      class="icon-button sync"
      data-sync={state}
      title={label}
      onClick={explain}
    >
      <Icon name={icon} />
      <span class="visually-hidden">{label}</span>
      {missing > 0 && <progress aria-hidden="true" max={here + missing} value={here} />}
    </button>
  );
}
