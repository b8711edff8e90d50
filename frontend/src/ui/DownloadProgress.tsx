import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatNumber } from "./format";

interface Props {
  readonly here: number;
  readonly missing: number;
}

/** Owns up to a history that is only partly here. */
export function DownloadProgress({ here, missing }: Props): JSX.Element | null {
  if (missing === 0) return null;
  const total = here + missing;
  return (
    <label class="note well stack tight">
      {t`Only ${{ here: formatNumber(here) }} of your ${plural(total, { one: "# game", other: "# games" })} have reached this device so far.`}
      <progress max={total} value={here} />
    </label>
  );
}
