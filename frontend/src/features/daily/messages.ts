/** The messages that the winner of a daily shares: the texts of message-texts.ts, with their links. */
import { messageAbout } from "../../game/sharing";
import type { SavedGame } from "../../sync/library";
import type { SharedMessage } from "../../ui/share";
import { today } from "../../ui/today";
import { dailyLines, wholeDayLines } from "./message-texts";
import { gamesByDay, winsOfDay } from "./progress";

export const dailyMessage = (won: SavedGame, games: readonly SavedGame[]): Promise<SharedMessage> =>
  messageAbout(won, dailyLines(won, games, today.peek()));

/** Its link is the challenge of the day's first deal, whose win screen leads to the other two. */
export function wholeDayMessage(date: string, games: readonly SavedGame[]): Promise<SharedMessage> {
  const [first] = winsOfDay(gamesByDay(games).get(date));
  return messageAbout(first as SavedGame, wholeDayLines(date, games, today.peek()));
}
