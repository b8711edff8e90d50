import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { VARIANT_KEYS, type VariantKey } from "../engine";
import { gameBlurb, gameName } from "../language/games";
import { richText } from "../language/rich-text";
import { Link } from "./Frame";
import { GameOdds } from "./Odds";
import { OpeningDeal } from "./OpeningDeal";
import { PROFILES } from "./profiles";
import { Aim, Rules } from "./Rules";
import { Strategy } from "./Strategy";

export const GameLinks = ({ of }: { readonly of: readonly VariantKey[] }): JSX.Element => (
  <ul>
    {of.map((key) => (
      <li key={key}>
        <Link to={`/${key}`}>{gameName(key)}</Link> · {gameBlurb(key)}
      </li>
    ))}
  </ul>
);

/**
 * All about one game, without the heading. It is shown under the table on the game's own page, and
 * in the How to play panel. features/rules makes the button work in both places.
 */
export const GameArticle = ({ variant }: { readonly variant: VariantKey }): JSX.Element => (
  <>
    <p>{PROFILES[variant]().about}</p>
    <Aim />
    <p>
      <button type="button" class="button" data-action="lesson">{t`One-minute lesson`}</button>
    </p>
    <h2>{t`How the cards are dealt`}</h2>
    <OpeningDeal variant={variant} />
    <h2>{t`Rules`}</h2>
    <Rules variant={variant} />
    <h2>{t`Controls`}</h2>
    <p>
      {richText(
        t`Tap or click a card to play it, or drag it to the place you choose. Hint suggests a move, and Undo takes one back. There is more about <link>the controls, the score and the review</link>.`,
        { link: <Link to="/help#controls" /> },
      )}
    </p>
    <p>{t`After a game, the review is your coach: it shows where you had a better move.`}</p>
    <h2>{t`Strategy`}</h2>
    <Strategy variant={variant} />
    <h2>{t`How many deals can be won?`}</h2>
    <GameOdds variant={variant} />
    <h2>{t`The other games`}</h2>
    <GameLinks of={VARIANT_KEYS.filter((key) => key !== variant)} />
  </>
);
