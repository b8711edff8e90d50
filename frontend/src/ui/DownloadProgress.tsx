import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatNumber } from "./format";

interface Props {
  /** How many of the player's games are on this device. */
  readonly here: number;
  /** Null if the server has yet to say how many games it has. */
  readonly missing: number | null;
}

/** Shows a note while this device has only some of the player's games. */
export function DownloadProgress({ here, missing }: Props): JSX.Element | null {
  if (missing === 0) return null;
  if (missing === null) {
    return (
      <p class="note well">
        {t`This device has not reached the server yet, so some of your games may be missing here.`}
      </p>
    );
  }
  const total = here + missing;
  return (
    <label class="note well stack tight">
      {t`Only ${{ here: formatNumber(here) }} of your ${plural(total, { one: "# game", other: "# games" })} have reached this device so far.`}
      <progress max={total} value={here} />
    </label>
  );
}
