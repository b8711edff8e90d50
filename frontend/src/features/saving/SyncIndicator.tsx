import type { JSX } from "preact";
import type { SyncState } from "../../sync/library";
import { Icon, type IconName } from "../../ui/Icon";
import { say } from "../../ui/messages";
import type { Page } from "../page";
import { postponed } from "./postponed";
import "./saving.css";

const LOOKS: Record<SyncState, readonly [IconName, label: string, sentence: string]> = {
  saved: ["cloud", "Saved", "Every move is saved."],
  saving: ["cloud", "Saving", "Your moves are on their way to the server."],
  offline: ["cloudOff", "Offline", "Offline. Moves are saved on this device and sent later."],
  attention: ["alert", "Needs attention", "Some moves are not on the server yet."],
};

export function SyncIndicator({ library }: Page): JSX.Element {
  const state = library.sync.state.value;
  const [icon, label, sentence] = LOOKS[state];
  const explain = () => {
    if (state === "attention" && postponed.value.length > 0) postponed.value = [];
    else say(sentence);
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
    </button>
  );
}
