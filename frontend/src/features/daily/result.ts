import { plural, t } from "@lingui/core/macro";
import type { DailyTurnout } from "../../game/dailies/deals";
import { winShareText } from "../../game/result";
import { siteName } from "../../language/site-name";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { formatPercent } from "../../ui/format";

/** The text that the winner of a daily shares. */
export const resultText = (game: SavedGame, date: string, streak: number): string =>
  winShareText(game, t`${{ site: siteName() }} daily, ${{ date: formatDay(date) }}`, streak);

/** "65% of 40 players won this deal." */
export const turnoutText = ({ players, won_percent }: DailyTurnout): string =>
  t`${{ share: formatPercent(won_percent / 100) }} of ${plural(players, { one: "# player", other: "# players" })} won this deal.`;
