import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { SyncControls, SyncState } from "../../sync/library";
import { formatMoment } from "../../ui/dates";
import { amount } from "../../ui/format";
import { Icon, type IconName } from "../../ui/Icon";
import { say } from "../../ui/messages";
import type { Page } from "../page";
import { postponed } from "./postponed";
import "./saving.css";

const looks = (): Record<SyncState, readonly [IconName, label: string, sentence: string]> => ({
  saved: ["cloud", t`Saved`, t`Every move is saved.`],
  saving: ["cloud", t`Saving`, t`Your moves are on their way to the server.`],
  loading: ["cloud", t`Loading`, t`This device is comparing its games with the server's.`],
  waiting: ["cloudOff", t`Waiting`, t`The server is busy. Moves are saved here and sent later.`],
  offline: ["cloudOff", t`Offline`, t`Offline. Moves are saved on this device and sent later.`],
  attention: ["alert", t`Needs attention`, t`Some moves are not on the server yet.`],
});

function sentenceOf(sync: SyncControls): string {
  const [state, nextTry, missing] = [sync.state.value, sync.nextTry.value, sync.missing.value];
  const held = sync.held.value;
  if (nextTry !== null && (state === "waiting" || state === "offline")) {
    const time = formatMoment(nextTry);
    return t`The server has asked for a pause until ${time}. Moves are saved on this device.`;
  }
  if (state === "loading" && missing > 0) {
    const [here, total] = [amount(held.length), amount(held.length + missing)];
    return t`Your games are arriving: ${here} of ${total}.`;
  }
  if (state === "saved" && held.some((game) => game.refusal)) {
    return t`Every move is saved, except that some games are kept on this device only.`;
  }
  return looks()[state][2];
}

export function SyncIndicator({ library: { sync } }: Page): JSX.Element {
  const state = sync.state.value;
  const [icon, label] = looks()[state];
  const missing = sync.complete.value ? 0 : sync.missing.value;
  const here = missing && sync.held.value.length;
  const explain = () => {
    if (state === "attention" && postponed.value.length > 0) postponed.value = [];
    else say(sentenceOf(sync));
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
