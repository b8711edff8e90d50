import type { JSX } from "preact";
import { figuresOf } from "../../game/count";
import type { SavedGame } from "../../sync/library";
import { amount, percent } from "../../ui/format";
import { along } from "./Chart";

interface Props {
  readonly title: string;
  readonly rows: readonly (readonly [name: string, games: readonly SavedGame[]])[];
}

/** The win rates of some groups of games. */
export function Breakdown({ title, rows }: Props): JSX.Element {
  return (
    <table class="breakdown">
      <thead>
        <tr>
          <th scope="col">{title}</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Win rate</th>
        </tr>
      </thead>
      <tbody>
        {rows.map(([name, games]) => {
          const { played, won, winRate } = figuresOf(games);
          return (
            <tr key={name}>
              <th scope="row">
                {name}
                <svg aria-hidden="true">
                  <rect width={along(winRate ?? 0)} height="100%" />
                </svg>
              </th>
              <td>{amount(played)}</td>
              <td>{amount(won)}</td>
              <td>{percent(winRate)}</td>
            </tr>
          );
        })}
      </tbody>
    </table>
  );
}
