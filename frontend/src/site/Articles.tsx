/** The text of the home page, each game's page, the daily, puzzles, solver and 404 pages. */
import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { DAILY_KEYS, MAX_DEAL, VARIANT_KEYS, type VariantKey } from "../engine";
import { FIRST_DAY } from "../game/dailies/days";
import { richText } from "../language/rich-text";
import { formatDay } from "../ui/dates";
import { formatNumber } from "../ui/format";
import { BulletList } from "./BulletList";
import { Link } from "./Frame";
import { GameArticle, GameLinks } from "./GameArticle";
import { OddsTable } from "./Odds";
import { PROFILES } from "./profiles";
import { Aim } from "./Rules";

export const aboutDaily = (): string =>
  t`Every day has one deal each of Yukon, Russian and Double Yukon, the same for everybody. They change at midnight, your time. They are easy early in the week and harder towards its end. Win any of the three each day to keep your streak going.`;

export const HomePage = (): JSX.Element => (
  <>
    <h1>{t`Yukon solitaire and its family`}</h1>
    <p>
      {t`Free, with no ads, accounts or leaderboards. It works offline, saves every move, can tell you whether your game can still be won, and shows you afterwards where it was won or lost.`}
    </p>
    <Aim />
    <GameLinks of={VARIANT_KEYS} />
  </>
);

export const GamePage = ({ variant }: { readonly variant: VariantKey }): JSX.Element => (
  <>
    <h1>{PROFILES[variant]().heading}</h1>
    <GameArticle variant={variant} />
  </>
);

export const DailyPage = (): JSX.Element => (
  <>
    <h1>{t`The daily Yukon deal`}</h1>
    <p>{aboutDaily()}</p>
    <p>
      {t`Every daily deal is proven winnable, so if you are stuck, go back and try another way. Earlier days stay open in the calendar, and a shared result gives away nothing about the cards.`}
    </p>
    <h2>{t`Rules`}</h2>
    <Aim />
    <GameLinks of={DAILY_KEYS} />
    <h2>{t`How many deals can be won?`}</h2>
    <OddsTable of={DAILY_KEYS} />
  </>
);

export const PuzzlesPage = (): JSX.Element => (
  <>
    <h1>{t`Yukon solitaire puzzles`}</h1>
    <p>
      {t`Each puzzle is a position from real play, in which you must turn a card over in a set number of moves. There is no shorter way, and the face-up cards tell you all you need. The puzzles grow harder as you solve them, and mistakes from your own games come back among them.`}
    </p>
    <h2>{t`Rules`}</h2>
    <Aim />
    <GameLinks of={VARIANT_KEYS} />
  </>
);

export const SolverPage = (): JSX.Element => (
  <>
    <h1>{t`Yukon solver`}</h1>
    <p>
      {t`Stuck in a game with real cards, or in another program? Tap the cards into place, paste the position, or open a file. The position is kept in the link, so you can come back to it or pass it on.`}
    </p>
    <BulletList
      of={[
        t`With every card known, the solver says whether the game can be won, and steps through the win.`,
        t`Face-down cards may be unknown. It then gives your chance and the best plan, and asks for each card as it turns over.`,
        t`It reads the text formats of PySol and fc-solve, Solvitaire’s JSON and KPatience’s saved games.`,
      ]}
    />
    <GameLinks of={VARIANT_KEYS} />
    <h2>{t`How many deals can be won?`}</h2>
    <OddsTable of={VARIANT_KEYS} />
  </>
);

export const NotFoundPage = (): JSX.Element => (
  <>
    <h1>{t`This link leads nowhere`}</h1>
    <p>{t`It may have been cut short on its way to you. Your games are safe.`}</p>
    <ul>
      <li>
        {richText(
          t`A deal's link looks like <link>/play/yukon/1</link>, with a number up to ${{ most: formatNumber(MAX_DEAL) }}. The few deals with no first move are never dealt.`,
          // biome-ignore lint/a11y/useAnchorContent: the sentence supplies it
          { link: <a href="/play/yukon/1" /> },
        )}
      </li>
      <li>
        {t`A daily deal's link needs a real date, no earlier than ${{ day: formatDay(FIRST_DAY) }} and not far ahead.`}
      </li>
    </ul>
    <p class="row">
      <Link class="button primary" to="/">{t`Play Yukon`}</Link>
      <Link class="button" to="/help">{t`How to play`}</Link>
    </p>
  </>
);
