import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { formatNumber } from "../../ui/format";
import { IconButton } from "../../ui/IconButton";
import { monthsOf } from "./listing";

export const PAGE_SIZE = 40;

interface Props {
  readonly games: readonly SavedGame[];
  /** The index of the first game shown. */
  readonly start: number;
  readonly onMove: (start: number) => void;
}

export function Pager({ games, start, onMove }: Props): JSX.Element {
  const months = useMemo(() => monthsOf(games), [games]);
  const end = Math.min(start + PAGE_SIZE, games.length);
  const [from, to, total] = [
    formatNumber(start + 1),
    formatNumber(end),
    formatNumber(games.length),
  ];
  return (
    <nav class="pager" aria-label={t`Pages`}>
      <select
        class="input"
        aria-label={t`Go to month`}
        value={months.findLast(([, first]) => first <= start)?.[1]}
        onChange={(event) => onMove(Number(event.currentTarget.value))}
      >
        {months.map(([month, first]) => (
          <option key={month} value={first}>
            {formatDay(month, "month")}
          </option>
        ))}
      </select>
      <p class="note" role="status">
        {t`${from}–${to} of ${total}`}
      </p>
      <IconButton
        name={t`Newer games`}
        icon="left"
        disabled={start === 0}
        onClick={() => onMove(Math.max(0, start - PAGE_SIZE))}
      />
      <IconButton
        name={t`Older games`}
        icon="right"
        disabled={end === games.length}
        onClick={() => onMove(end)}
      />
    </nav>
  );
}
