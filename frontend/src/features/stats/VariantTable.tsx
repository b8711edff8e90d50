import type { JSX } from "preact";
import { VARIANT_KEYS, VARIANTS } from "../../engine";
import { figuresOf, within } from "../../game/count";
import type { SavedGame } from "../../sync/library";
import { amount, percent } from "../../ui/format";
import { along } from "./Chart";

export function VariantTable({ games }: { readonly games: readonly SavedGame[] }): JSX.Element {
  return (
    <table class="by-variant">
      <thead>
        <tr>
          <th scope="col">By variant</th>
          <th scope="col">Played</th>
          <th scope="col">Won</th>
          <th scope="col">Win rate</th>
        </tr>
      </thead>
      <tbody>
        {VARIANT_KEYS.map((variant) => {
          const { played, won, winRate } = figuresOf(within(games, { variant, deals: "all" }));
          return (
            <tr key={variant}>
              <th scope="row">
                {VARIANTS[variant].title}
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
