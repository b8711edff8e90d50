/** What the indicator says when it is pressed. */
import { t } from "@lingui/core/macro";
import type { SyncControls, SyncState } from "../../sync/library";
import { formatMoment } from "../../ui/dates";
import { formatNumber } from "../../ui/format";

const sentences = (): Record<SyncState, string> => ({
  saved: t`Every move is saved.`,
  saving: t`Your moves are on their way to the server.`,
  loading: t`This device is comparing its games with the server's.`,
  waiting: t`The server is busy. Moves are saved here and sent later.`,
  offline: t`Offline. Moves are saved on this device and sent later.`,
  attention: t`Some moves are not on the server yet.`,
});

export function explainSyncState(sync: SyncControls): string {
  const state = sync.state.value;
  const retryAt = sync.retryAt.value;
  const missing = sync.missingCount.value;
  const games = sync.storedGames.value;
  if (retryAt !== null && (state === "waiting" || state === "offline")) {
    const time = formatMoment(retryAt);
    return t`The server has asked for a pause until ${time}. Moves are saved on this device.`;
  }
  if (state === "loading" && missing) {
    const [here, total] = [formatNumber(games.length), formatNumber(games.length + missing)];
    return t`Your games are arriving: ${here} of ${total}.`;
  }
  if (state === "saved" && games.some((game) => game.refusal)) {
    return t`Every move is saved, except that some games are kept on this device only.`;
  }
  return sentences()[state];
}
