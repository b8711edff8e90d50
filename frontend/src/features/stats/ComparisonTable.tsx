import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { currentLocale } from "../../language/i18n";
import { formatDuration, formatNumber } from "../../ui/format";
import {
  type ComparedPeriods,
  type MeasureComparison,
  PROGRESS_MEASURES,
  type ProgressComparison,
  type ProgressMeasure,
} from "./comparison";

const measureName = (measure: ProgressMeasure): string =>
  ({
    accuracy: t`Accuracy`,
    mistakes: t({ message: "Mistakes per game", comment: "The average number in one game." }),
    wins: t`Wins without help`,
    time: t({ message: "Time to win", comment: "The average time that a win took." }),
  })[measure];

const changeText = (change: MeasureComparison["change"]): string =>
  ({
    better: t({ message: "Better", comment: "A figure, compared with earlier games." }),
    worse: t({ message: "Worse", comment: "A figure, compared with earlier games." }),
    unclear: t`No clear change`,
    "too few games": t`Too few games to tell`,
  })[change];

function figureText(measure: ProgressMeasure, mean: number | null, gameCount: number): string {
  if (mean === null) return formatNumber(null);
  switch (measure) {
    case "accuracy":
      return formatNumber(Math.round(mean));
    case "mistakes":
      return mean.toLocaleString(currentLocale(), {
        minimumFractionDigits: 2,
        maximumFractionDigits: 2,
      });
    case "wins":
      return formatNumber(Math.round(gameCount * mean));
    case "time":
      return formatDuration(mean);
  }
}

interface Props {
  readonly periods: ComparedPeriods;
  readonly comparison: ProgressComparison;
  /** Accuracy and mistakes get no verdict until the games are analysed. */
  readonly isAnalysed: boolean;
}

/** The four measures in each period, with a verdict under each one's name. */
export function ComparisonTable({ periods, comparison, isAnalysed }: Props): JSX.Element {
  const count = periods.recent.length;
  const hasEarlier = periods.earlier.length > 0;
  return (
    <table class="comparison">
      <thead>
        <tr>
          <td />
          {hasEarlier && (
            <th scope="col">{plural(count, { one: "# game before", other: "# games before" })}</th>
          )}
          <th scope="col">{plural(count, { one: "Last game", other: "Last # games" })}</th>
        </tr>
      </thead>
      <tbody>
        {PROGRESS_MEASURES.map((measure) => {
          const { earlier, recent, change } = comparison[measure];
          const isWaiting = !isAnalysed && (measure === "accuracy" || measure === "mistakes");
          const figure = (mean: number | null) =>
            isWaiting ? "…" : figureText(measure, mean, count);
          const isVerdict = change === "better" || change === "worse";
          return (
            <tr key={measure}>
              <th scope="row">
                {measureName(measure)}{" "}
                {hasEarlier && (
                  <span class={`change ${isVerdict ? change : ""}`}>
                    {isWaiting ? "…" : changeText(change)}
                  </span>
                )}
              </th>
              {hasEarlier && <td class="earlier">{figure(earlier)}</td>}
              <td>{figure(recent)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
