import { plural, t } from "@lingui/core/macro";
import { signal } from "@preact/signals";
import type { JSX } from "preact";
import { formatDay, weekOf } from "../../ui/dates";
import { today } from "../../ui/today";
import { Chart } from "./Chart";
import type { ChartGame } from "./chart-games";
import { activity, type DayOfPlay } from "./series";

const CELL_SIZE = 13;
const LEFT_MARGIN = 26;
const TOP_MARGIN = 16;
const SHADES = 4;

const phoneQuery = matchMedia("(max-width: 640px)");
const isNarrow = signal(phoneQuery.matches);
phoneQuery.addEventListener("change", ({ matches }) => {
  isNarrow.value = matches;
});

/** A grid of the latest weeks, in which each day is shaded by how many games were played on it. */
export function ActivityChart({
  games,
}: {
  readonly games: readonly ChartGame[];
}): JSX.Element | null {
  const weeks = isNarrow.value ? 22 : 52;
  const days = activity(games, today.value, weeks);
  const active = days.filter((day) => day.played > 0).sort((a, b) => a.played - b.played);
  const busiest = active.at(-1);
  if (!busiest) return null;
  const total = active.reduce((sum, day) => sum + day.played, 0);
  // The darkest shade starts at the 90th percentile, or one very busy day would make the rest pale.
  const gamesForDarkest = Math.max(SHADES, active[Math.floor(0.9 * active.length)]?.played ?? 0);
  const summary = summaryOf(total, active.length, weeks);
  return (
    <Chart
      title={t`Activity`}
      class="activity"
      caption={summary}
      alternative={`${summary} ${describeBusiest(busiest)}`}
      viewBox={`0 0 ${LEFT_MARGIN + weeks * CELL_SIZE} ${TOP_MARGIN + 7 * CELL_SIZE}`}
    >
      {weekOf(today.value).map(
        (day, row) =>
          row % 2 === 0 && (
            <text key={day} y={TOP_MARGIN + row * CELL_SIZE + 9}>
              {formatDay(day, "shortWeekdayOnly")}
            </text>
          ),
      )}
      {days.map((entry, index) => {
        const week = Math.floor(index / 7);
        const x = LEFT_MARGIN + week * CELL_SIZE;
        const shade = Math.min(SHADES, Math.ceil((SHADES * entry.played) / gamesForDarkest));
        // A month is named above its first day, except in the last column, where there is no room.
        const hasMonthLabel = entry.day.endsWith("-01") && week < weeks - 1;
        return (
          <g key={entry.day}>
            {hasMonthLabel && (
              <text x={x} y={TOP_MARGIN - 6}>
                {formatDay(entry.day, "monthOnly")}
              </text>
            )}
            <rect
              class={`shade-${shade}`}
              x={x}
              y={TOP_MARGIN + (index % 7) * CELL_SIZE}
              width="11"
              height="11"
              rx="2.5"
            >
              {entry.played > 0 && <title>{describeDay(entry)}</title>}
            </rect>
          </g>
        );
      })}
    </Chart>
  );
}

const summaryOf = (games: number, days: number, weeks: number): string =>
  t`${plural(games, { one: "# game", other: "# games" })} on ${plural(days, { one: "# day", other: "# days" })} in the last ${plural(weeks, { one: "# week", other: "# weeks" })}.`;

const describeDay = ({ day, played, won }: DayOfPlay): string =>
  t`${{ date: formatDay(day) }}: ${plural(played, { one: "# game", other: "# games" })}, ${won} won`;

const describeBusiest = ({ day, played, won }: DayOfPlay): string =>
  t`The busiest was ${{ date: formatDay(day) }}: ${plural(played, { one: "# game", other: "# games" })}, ${won} won.`;
