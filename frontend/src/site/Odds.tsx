/** The measured odds. `make bench-solver` and `make bench-hints` write the counts. */
import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { games as ODDS } from "../../../games/solver/odds.json";
import type { VariantKey } from "../engine";
import { gameName } from "../language/games";
import { currentLocale } from "../language/i18n";
import { games as RATES } from "../search/evaluation/rates.json";

/** The normal distribution's z-score for 95% confidence. */
const Z = 1.96;

/** Wilson's 95% interval for a share. */
function wilsonInterval(count: number, of: number): number[] {
  const spread = Z * Math.sqrt((count * (of - count)) / of + Z ** 2 / 4);
  return [-spread, spread].map((side) => (count + Z ** 2 / 2 + side) / (of + Z ** 2));
}

function RateCell({ count, of }: { readonly count: number; readonly of: number }): JSX.Element {
  const digits = { minimumFractionDigits: 1, maximumFractionDigits: 1 };
  const ends = wilsonInterval(count, of).map((end) =>
    Math.abs(100 * end).toLocaleString(currentLocale(), digits),
  );
  return (
    <td>
      {(count / of).toLocaleString(currentLocale(), { ...digits, style: "percent" })}
      <small>({ends.join("–")})</small>
      <small>{plural(of, { one: "# deal", other: "# deals" })}</small>
    </td>
  );
}

export const Odds = ({ of }: { readonly of: readonly VariantKey[] }): JSX.Element => (
  <>
    <p>
      {t`Not every deal can be won. We let our solver, which sees every card, try five million positions for each deal; the few that it left undecided count in neither of its columns. The hints see only what you see, and played with no Undo. The brackets are 95% confidence intervals.`}
    </p>
    <table>
      <thead>
        <tr>
          <td />
          <th scope="col">{t`Winnable`}</th>
          <th scope="col">{t`Unwinnable`}</th>
          <th scope="col">{t`Won by hints`}</th>
        </tr>
      </thead>
      <tbody>
        {of.map((key) => (
          <tr key={key}>
            <th scope="row">{gameName(key)}</th>
            <RateCell count={ODDS[key].winnable} of={ODDS[key].deals} />
            <RateCell count={ODDS[key].unwinnable} of={ODDS[key].deals} />
            <RateCell count={RATES[key].won} of={RATES[key].deals} />
          </tr>
        ))}
      </tbody>
    </table>
    <p>
      {t`To be sure of a fair fight, choose Winnable under New, or Easy, Medium or Hard. Those deals, and every daily deal, are proven winnable.`}
    </p>
  </>
);
