import type { JSX } from "preact";
import { VARIANT_KEYS, VARIANTS } from "../engine";
import type { SavedGame } from "../sync/library";
import { along } from "./Chart";
import { figuresOf, within } from "./count";
import { amount, percent } from "./words";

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
