import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { timeAndMovesText } from "../../game/result";
import { countedBranch } from "../../sync/branches";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { today } from "../../ui/today";
import { ShareResultButton } from "../challenge";
import { wholeDayMessage } from "./messages";
import { dailyStreak, gamesByDay, isDayComplete, statusOfGame } from "./progress";
import { turnoutText, useDayReport } from "./turnout";
import "./daily-result.css";

interface Props {
  readonly won: SavedGame;
  readonly date: string;
  readonly library: GameLibrary;
}

/** For the win screen of a daily: the streak and, once all three are won, their result to share. */
export function DailyResult({ won, date, library }: Props): JSX.Element {
  const games = library.all();
  const counted = countedBranch(won, games);
  // The report is fetched again once the win is uploaded, so that the share of winners includes it.
  const isUploaded = library.sync.unsentCount.value === 0;
  const turnout = useDayReport(date, isUploaded)?.[won.variant].turnout;
  const days = gamesByDay(games);
  const streak = dailyStreak(days, today.value).current;
  const isLate = statusOfGame(counted) === "late";
  const day = formatDay(date, "short");
  return (
    <section class="night daily-result stack tight" aria-label={t`Daily result`}>
      <p class="day-won">
        <span>
          {isLate
            ? t`Won late: the daily of ${{ date: day }}`
            : t`Won: the daily of ${{ date: day }}`}
        </span>
        {!isLate && streak > 0 && (
          <strong>
            <Icon name="flame" />
            {plural(streak, { one: "#-day streak", other: "#-day streak" })}
          </strong>
        )}
      </p>
      {counted.id !== won.id && (
        <p class="note">{t`Your earlier result still counts: ${{ result: timeAndMovesText(counted) }}.`}</p>
      )}
      {turnout && <p class="note">{turnoutText(turnout)}</p>}
      {isDayComplete(days.get(date)) && (
        <div class="row fill">
          <ShareResultButton
            label={t`Share all three wins`}
            message={() => wholeDayMessage(date, games)}
          />
        </div>
      )}
    </section>
  );
}
