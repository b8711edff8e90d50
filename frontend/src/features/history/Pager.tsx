import type { JSX } from "preact";
import { useMemo } from "preact/hooks";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { amount } from "../../ui/format";
import { IconButton } from "../../ui/IconButton";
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
      <IconButton
        name="Newer games"
        icon="left"
        off={start === 0}
        onClick={() => onMove(Math.max(0, start - PAGE))}
      />
      <IconButton
        name="Older games"
        icon="right"
        off={end === games.length}
        onClick={() => onMove(end)}
      />
    </nav>
  );
}
