import { plural, t } from "@lingui/core/macro";
import type { Turnout } from "../../game/dailies/deals";
import { winText } from "../../game/result";
import { siteName } from "../../language/siteName";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { formatPercent } from "../../ui/format";

export const resultText = (game: SavedGame, date: string, streak: number): string =>
  winText(game, t`${{ site: siteName() }} daily, ${{ date: formatDay(date) }}`, streak);

export const turnoutText = ({ players, won_percent }: Turnout): string =>
  t`${{ share: formatPercent(won_percent / 100) }} of ${plural(players, { one: "# player", other: "# players" })} won this deal.`;
