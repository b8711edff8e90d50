import type { Turnout } from "../../game/dailies/deals";
import { winText } from "../../game/result";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { counted } from "../../ui/format";

export const resultText = (game: SavedGame, date: string, streak: number): string =>
  winText(game, `Northlight daily, ${formatDay(date)}`, streak);

export const turnoutText = ({ players, won_percent }: Turnout): string =>
  `${won_percent}% of ${counted(players, "player")} won this deal.`;
