import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { computeStatistics } from "../../game/statistics";
import type { SavedGame } from "../../sync/library";
import { formatNumber, formatPercent } from "../../ui/format";
import { svgPercent } from "./Chart";

interface Props {
  readonly title: string;
  readonly rows: readonly (readonly [name: string, games: readonly SavedGame[]])[];
}

/** A table of games played, games won and win rate, with a row for each group of games. */
export function Breakdown({ title, rows }: Props): JSX.Element {
  return (
    <table class="breakdown">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">{t({ message: "Played", context: "number of games" })}</th>
          <th scope="col">{t({ message: "Won", context: "number of games" })}</th>
          <th scope="col">{t`Win rate`}</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, games], index) => {
          const { played, won, winRate } = computeStatistics(games);
          return (
            <tr key={index}>
              <th scope="row">
                {name}
                <svg aria-hidden="true">
                  <rect width={svgPercent(winRate ?? 0)} height="100%" />
                </svg>
              </th>
              <td>{formatNumber(played)}</td>
              <td>{formatNumber(won)}</td>
              <td>{formatPercent(winRate)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
