import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { SyncState } from "../../sync/library";
import { Icon, type IconName } from "../../ui/Icon";
import type { FeatureProps } from "../props";
import { postponed, questioned } from "./postponed";
import "./saving.css";

const looks = (): Record<SyncState, readonly [IconName, label: string]> => ({
  saved: ["cloud", t`Saved`],
  saving: ["cloud", t`Saving`],
  loading: ["cloud", t`Loading`],
  waiting: ["cloudOff", t`Waiting`],
  offline: ["cloudOff", t`Offline`],
  attention: ["alert", t`Needs attention`],
});

export function SyncIndicator({ library: { sync } }: FeatureProps): JSX.Element {
  const state = sync.state.value;
  const [icon, label] = looks()[state];
  const missing = sync.hasAllGames.value ? 0 : (sync.missingCount.value ?? 0);
  const here = missing && sync.storedGames.value.length;
  const explain = () => {
    if (state === "attention" && postponed.value.length > 0) postponed.value = [];
    else questioned.value = true;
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
