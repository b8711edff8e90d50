import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatDay } from "../../ui/dates";
import { formatPercent } from "../../ui/format";
import { Chart, svgPercent } from "./Chart";
import type { ChartGame } from "./chart-games";
import { winTrend } from "./series";

/** The vertical axis ends at the first of these win rates that fits the curve, or else at 100%. */
const AXIS_MAXIMA = [0.1, 0.2, 0.4, 0.6, 0.8];

/** The moving average of the player's win rate. It is absent until there are enough games. */
export function TrendChart({
  games,
}: {
  readonly games: readonly ChartGame[];
}): JSX.Element | null {
  const title = t`Win rate over time`;
  const { span, points } = winTrend(games);
  const [first, last] = [points[0], points.at(-1)];
  if (!first || !last) return null;

  const rates = points.map((point) => point.rate);
  const [lowest, highest] = [Math.min(...rates), Math.max(...rates)];
  const axisMax = AXIS_MAXIMA.find((each) => each >= highest) ?? 1;
  const [from, start] = [formatPercent(first.rate), formatDay(first.day)];
  const [to, end] = [formatPercent(last.rate), formatDay(last.day)];
  const alternative = t`Win rate went from ${from} on ${start} to ${to} on ${end}. Its lowest was ${{ lowest: formatPercent(lowest) }} and its highest ${{ highest: formatPercent(highest) }}.`;
  const isWithinOneYear = first.day.slice(0, 4) === last.day.slice(0, 4);
  const style = isWithinOneYear ? "short" : "medium";
  const label = ({ day, game }: typeof first) =>
    first.day === last.day ? t`Game ${{ number: game }}` : formatDay(day, style);
  const caption = t`You won ${{ share: to }} of your last ${plural(span, { one: "# game", other: "# games" })}.`;
  return (
    <Chart title={title} class="trend" caption={caption} alternative={alternative}>
      {[0, 0.5, 1].map((level) => (
        <g key={level}>
          <line class="rule" x2="100%" y1={svgPercent(1 - level)} y2={svgPercent(1 - level)} />
          <text y={svgPercent(1 - level)} dx="-0.5em" dy="0.35em" text-anchor="end">
            {formatPercent(level * axisMax)}
          </text>
        </g>
      ))}
      <Curve heights={rates.map((rate) => rate / axisMax)} />
      <circle class="latest" cx="100%" cy={svgPercent(1 - last.rate / axisMax)} />
      <text y="100%" dy="1.5em">
        {label(first)}
      </text>
      <text x="100%" y="100%" dy="1.5em" text-anchor="end">
        {label(last)}
      </text>
    </Chart>
  );
}

/** A line through heights from 0 to 1, rounded at its corners so that it never overshoots. */
function Curve({ heights }: { readonly heights: readonly number[] }): JSX.Element {
  const width = heights.length - 1;
  // Each point is the control point of a quadratic curve that ends halfway to the next point. SVG's
  // y axis runs downward, so every height is taken from 1.
  const bends = heights.map((height, x) => {
    const next = heights[x + 1] ?? height;
    return `Q${x} ${1 - height} ${Math.min(x + 0.5, width)} ${1 - (height + next) / 2}`;
  });
  const line = `M0 ${1 - (heights[0] ?? 0)}${bends.join("")}`;
  return (
    <svg viewBox={`0 0 ${width} 1`} preserveAspectRatio="none" aria-hidden="true">
      <linearGradient id="trend-fade" x2="0" y2="1">
        <stop stop-opacity="0.35" />
        <stop offset="1" stop-opacity="0.02" />
      </linearGradient>
      <path d={`${line}V1H0Z`} fill="url(#trend-fade)" />
      <path class="curve" d={line} />
    </svg>
  );
}
