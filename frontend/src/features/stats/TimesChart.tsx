import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatDuration, formatNumber } from "../../ui/format";
import { Chart, svgPercent } from "./Chart";
import type { ChartGame } from "./chart-games";
import { BAR_COUNT, timeHistogram } from "./series";

const LABELLED_BARS = [0, 2, 4, 6, 8, 10];
/** The heights of the tallest bar and of the shortest visible one, as shares of the chart's. */
const MAX_BAR_HEIGHT = 0.9;
const MIN_BAR_HEIGHT = 0.02;
/** The gap on each side of a bar, as a share of the width that the bar is given. */
const BAR_MARGIN = 0.08;

/** A histogram of how long the player's wins took. It is absent until two wins have a time. */
export function TimesChart({
  games,
}: {
  readonly games: readonly ChartGame[];
}): JSX.Element | null {
  const title = t`Winning times`;
  const histogram = timeHistogram(games);
  if (!histogram) return null;

  const { bars, barMinutes, medianMs } = histogram;
  const barDescriptions = bars.map((wins, bar) => {
    const [minutes, to] = [bar * barMinutes, (bar + 1) * barMinutes];
    return bar < BAR_COUNT - 1
      ? t`${{ from: formatNumber(minutes) }} to ${plural(to, { one: "# minute", other: "# minutes" })}: ${plural(wins, { one: "# win", other: "# wins" })}.`
      : t`${plural(minutes, { other: "# or more minutes" })}: ${plural(wins, { one: "# win", other: "# wins" })}.`;
  });
  return (
    <Chart
      title={title}
      class="times"
      caption={t`Half of your wins took ${{ time: formatDuration(medianMs) }} or less.`}
      alternative={barDescriptions.filter((_, bar) => bars[bar]).join(" ")}
    >
      <Bars counts={bars} names={barDescriptions} />
      {LABELLED_BARS.map((bar) => (
        <text key={bar} x={svgPercent(bar / BAR_COUNT)} y="100%" dy="1.5em" text-anchor="middle">
          {formatNumber(bar * barMinutes)}
        </text>
      ))}
      <text x="100%" y="100%" dy="1.5em" text-anchor="end">
        {t({ message: "min", comment: "Minutes, on a chart’s axis. Three letters at most." })}
      </text>
    </Chart>
  );
}

interface BarsProps {
  readonly counts: readonly number[];
  readonly names: readonly string[];
}

function Bars({ counts, names }: BarsProps): JSX.Element {
  const most = Math.max(...counts);
  return (
    <>
      <line class="rule" x2="100%" y1="100%" y2="100%" />
      {counts.map((count, bar) => {
        const height = Math.max(MIN_BAR_HEIGHT, (MAX_BAR_HEIGHT * count) / most);
        const y = svgPercent(1 - height);
        return (
          count > 0 && (
            <g key={bar} class={count === most ? "bar tallest" : "bar"}>
              <title>{names[bar]}</title>
              <rect
                x={svgPercent((bar + BAR_MARGIN) / BAR_COUNT)}
                y={y}
                width={svgPercent((1 - 2 * BAR_MARGIN) / BAR_COUNT)}
                height={svgPercent(height)}
                rx="3"
              />
              <text x={svgPercent((bar + 0.5) / BAR_COUNT)} y={y} dy="-0.4em" text-anchor="middle">
                {formatNumber(count)}
              </text>
            </g>
          )
        );
      })}
    </>
  );
}
