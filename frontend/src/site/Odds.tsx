/** The measured odds. `make bench-solver` and `make bench-hints` write the counts. */
import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { games as ODDS } from "../../../games/solver/odds.json";
import type { VariantKey } from "../engine";
import { gameName } from "../language/games";
import { currentLocale } from "../language/i18n";
import { games as RATES } from "../search/evaluation/rates.json";

/** A whole percentage, unless that would round up to 100% and so promise too much. */
function percent(count: number, of: number): string {
  const share = count / of;
  const maximumFractionDigits = share >= 0.995 ? 1 : 0;
  return share.toLocaleString(currentLocale(), { style: "percent", maximumFractionDigits });
}

const winnableShare = (key: VariantKey) => percent(ODDS[key].winnable, ODDS[key].deals);
const shareWonByHints = (key: VariantKey) => percent(RATES[key].won, RATES[key].deals);

const WinnableDealsAdvice = (): JSX.Element => (
  <p>
    {t`To be sure that your deal can be won, press New and choose Easy, Medium, Hard or “Winnable, any difficulty”. Every daily deal can be won too.`}
  </p>
);

export function GameOdds({ variant }: { readonly variant: VariantKey }): JSX.Element {
  const { deals } = ODDS[variant];
  return (
    <>
      <p>
        {t`About ${{ share: winnableShare(variant) }} of deals can be won by a player who knows every face-down card and never goes wrong.`}{" "}
        {plural(deals, {
          one: "We found this by having a computer play # deal.",
          other: "We found this by having a computer play # deals.",
        })}
      </p>
      <p>
        {t`You cannot see the face-down cards, so expect to win fewer. Our hints cannot see them either. Following every hint, with no Undo, wins about ${{ share: shareWonByHints(variant) }} of deals.`}
      </p>
      <WinnableDealsAdvice />
    </>
  );
}

export const OddsTable = ({ of }: { readonly of: readonly VariantKey[] }): JSX.Element => (
  <>
    <p>
      {t`Not every deal can be won. The first figure is for a player who knows every face-down card and never goes wrong. The second is for one who follows our hints, which cannot see those cards, and never uses Undo. A computer played hundreds or thousands of deals of each game, so a figure may be a little too high or too low.`}
    </p>
    <table>
      <thead>
        <tr>
          <th scope="col">{t`Game`}</th>
          <th scope="col">{t`Can be won`}</th>
          <th scope="col">{t`Won by hints`}</th>
        </tr>
      </thead>
      <tbody>
        {of.map((key) => (
          <tr key={key}>
            <th scope="row">{gameName(key)}</th>
            <td>{winnableShare(key)}</td>
            <td>{shareWonByHints(key)}</td>
          </tr>
        ))}
      </tbody>
    </table>
    <WinnableDealsAdvice />
  </>
);
