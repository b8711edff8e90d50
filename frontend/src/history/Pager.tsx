import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import { formatDay } from "../daily/dates";
import { Icon } from "../panels/Icon";
import { amount } from "../stats/words";
import type { SavedGame } from "../sync/library";
import { monthsOf } from "./listing";

export const PAGE = 40;

interface Props {
  readonly games: readonly SavedGame[];
  /** The place of the first game shown. */
  readonly start: number;
  readonly onMove: (start: number) => void;
}

export function Pager({ games, start, onMove }: Props): JSX.Element {
  const months = useMemo(() => monthsOf(games), [games]);
  const end = Math.min(start + PAGE, games.length);
  const turner = (name: string, icon: "left" | "right", to: number | null) => (
    <button
      type="button"
      class="icon-button"
      aria-label={name}
      aria-disabled={to === null}
      onClick={() => to !== null && onMove(to)}
    >
      <Icon name={icon} />
    </button>
  );
  return (
    <nav class="pager" aria-label="Pages">
      <select
        class="input"
        aria-label="Go to month"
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
        {amount(start + 1)}–{amount(end)} of {amount(games.length)}
      </p>
      {turner("Newer games", "left", start > 0 ? Math.max(0, start - PAGE) : null)}
      {turner("Older games", "right", end < games.length ? end : null)}
    </nav>
  );
}
