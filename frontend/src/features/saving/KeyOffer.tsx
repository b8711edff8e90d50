import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { isInstalled } from "../../pwa";
import { request } from "../../sync";
import type { SavedGame } from "../../sync/library";
import { Notice } from "../../ui/Notice";
import type { FeatureProps } from "../props";

/** A player who has played on this many different days has a history worth keeping. */
const DAYS_OF_PLAY = 3;

/** On how many days a game was last played, counting no further than `DAYS_OF_PLAY`. */
function daysOfPlay(games: readonly SavedGame[]): number {
  const days = new Set<string>();
  for (const { summary, playedAt } of games) {
    if (summary.played) days.add(new Date(playedAt).toDateString());
    if (days.size === DAYS_OF_PLAY) break;
  }
  return days.size;
}

/** Offers the player key once: on installing, or when there is a history worth keeping. */
export function KeyOffer({ library, openScreen }: FeatureProps): JSX.Element | null {
  const { sync } = library;
  const [shown, setShown] = useState(false);
  const isDue =
    !sync.keyOffered.value &&
    sync.state.value === "saved" &&
    (isInstalled.value || daysOfPlay(sync.storedGames.value) >= DAYS_OF_PLAY);

  useEffect(() => {
    if (!isDue) return;
    request<{ has_key: boolean }>("GET", "player/").then(
      async ({ has_key }) => {
        await sync.markKeyOffered();
        if (!has_key) setShown(true);
      },
      () => {}, // After a failure the offer is not marked as made, so it comes up again later.
    );
  }, [isDue, sync]);

  // The offer is withdrawn if any tab makes or enters a key, or if the browser becomes another
  // player, which clears `keyOffered`.
  const isWithdrawn = sync.hasKey.value || !sync.keyOffered.value;
  useEffect(() => void (isWithdrawn && setShown(false)), [isWithdrawn]);

  if (!shown || isWithdrawn) return null;
  const accept = () => {
    setShown(false);
    openScreen("data");
  };
  return (
    <Notice
      title={t`Keep your history safe`}
      actions={[[t`Get my key`, accept]]}
      onClose={() => setShown(false)}
    >
      <p>{t`A player key brings your games to another device, or back if this browser forgets them.`}</p>
    </Notice>
  );
}
