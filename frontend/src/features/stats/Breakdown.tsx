import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { formatNumber, formatPercent } from "../../ui/format";
import { svgPercent } from "./Chart";
import type { ChartGame } from "./chart-games";

interface Props<Group> {
  readonly title: string;
  readonly games: readonly ChartGame[];
  readonly groupOf: (game: ChartGame) => Group | undefined;
  readonly rows: readonly (readonly [group: Group, name: string])[];
}

/** A table of games played, games won and win rate by group. It is absent if every row is empty. */
export function Breakdown<Group>({
  title,
  games,
  groupOf,
  rows,
}: Props<Group>): JSX.Element | null {
  const counts = new Map<Group | undefined, { name: string; played: number; won: number }>(
    rows.map(([group, name]) => [group, { name, played: 0, won: 0 }]),
  );
  for (const game of games) {
    const count = counts.get(groupOf(game));
    if (!count) continue;
    count.played += 1;
    count.won += Number(game.isWon);
  }
  if ([...counts.values()].every(({ played }) => played === 0)) return null;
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
        {[...counts.values()].map(({ name, played, won }) => {
          const winRate = played > 0 ? won / played : null;
          return (
            <tr key={name}>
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
