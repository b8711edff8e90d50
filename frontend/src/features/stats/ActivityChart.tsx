import { signal } from "@preact/signals";
import type { JSX } from "preact";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { counted } from "../../ui/format";
import { today } from "../../ui/today";
import { Chart } from "./Chart";
import { activity, type DayOfPlay } from "./series";

const CELL = 13;
const LEFT = 26;
const TOP = 16;
const SHADES = 4;

const phone = matchMedia("(max-width: 640px)");
const narrow = signal(phone.matches);
phone.addEventListener("change", ({ matches }) => {
  narrow.value = matches;
});

export function ActivityChart({ games }: { readonly games: readonly SavedGame[] }): JSX.Element {
  const weeks = narrow.value ? 22 : 52;
  const days = activity(games, today.value, weeks);
  const active = days.filter((day) => day.played > 0).sort((a, b) => a.played - b.played);
  const busiest = active.at(-1);
  const total = active.reduce((sum, day) => sum + day.played, 0);
  // Scaled to a busy day rather than the busiest, which would wash all the others out.
  const busy = Math.max(SHADES, active[Math.floor(0.9 * active.length)]?.played ?? 0);
  const summary = `${counted(total, "game")} on ${counted(active.length, "day")} in the last ${weeks} weeks.`;
  return (
    <Chart
      title="Activity"
      class="activity"
      caption={busiest ? summary : "Each day that you play lights up here."}
      alternative={busiest && `${summary} The busiest was ${describe(busiest)}.`}
      viewBox={`0 0 ${LEFT + weeks * CELL} ${TOP + 7 * CELL}`}
    >
      {["Mon", "Wed", "Fri", "Sun"].map((name, row) => (
        <text key={name} y={TOP + 2 * row * CELL + 9}>
          {name}
        </text>
      ))}
      {days.map((entry, index) => {
        const week = Math.floor(index / 7);
        const x = LEFT + week * CELL;
        const shade = Math.min(SHADES, Math.ceil((SHADES * entry.played) / busy));
        return (
          <g key={entry.day}>
            {entry.day.endsWith("-01") && week < weeks - 1 && (
              <text x={x} y={TOP - 6}>
                {formatDay(entry.day, "monthOnly")}
              </text>
            )}
            <rect
              class={`shade-${shade}`}
              x={x}
              y={TOP + (index % 7) * CELL}
              width="11"
              height="11"
              rx="2.5"
            >
              {entry.played > 0 && <title>{describe(entry)}</title>}
            </rect>
          </g>
        );
      })}
    </Chart>
  );
}

const describe = ({ day, played, won }: DayOfPlay): string =>
  `${formatDay(day)}: ${counted(played, "game")}, ${won} won`;
