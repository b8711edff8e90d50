import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAILY_KEYS, type VariantKey } from "../../engine";
import { errorMessage } from "../../game/errors";
import type { GameSwitcher } from "../../game/switcher";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { ShareStatus, useSharing } from "../../ui/ShareStatus";
import { ShareResultButton } from "../challenge";
import { DailyRow } from "./DailyRow";
import { dailyMessage, wholeDayMessage } from "./messages";
import { type DayGames, isDayComplete } from "./progress";
import { useDayReport } from "./turnout";

interface Props {
  readonly date: string;
  readonly isToday: boolean;
  readonly games: DayGames;
  readonly library: GameLibrary;
  readonly switcher: GameSwitcher;
}

/** One date's three deals. */
export function DealsOfDay({ date, isToday, games, library, switcher }: Props): JSX.Element {
  const [error, setError] = useState("");
  const [shareAttempt, share] = useSharing();
  const report = useDayReport(date);

  const play = (variant: VariantKey) =>
    switcher
      .openLink({ to: "daily", date, variant })
      .catch((failure) => setError(errorMessage(failure)));
  const shareWin = async (won: SavedGame) => {
    setError("");
    await share(await dailyMessage(won, library.all()));
  };

  return (
    <section class="day-deals stack tight">
      <h3>
        {isToday ? t`Today, ${{ date: formatDay(date, "weekday") }}` : formatDay(date, "full")}
      </h3>
      <ul class="stack tight">
        {DAILY_KEYS.map((variant) => (
          <DailyRow
            key={variant}
            date={date}
            isToday={isToday}
            variant={variant}
            game={games[variant]}
            turnout={report?.[variant].turnout}
            library={library}
            onPlay={() => play(variant)}
            onShare={shareWin}
          />
        ))}
      </ul>
      {isDayComplete(games) && (
        <div class="row fill">
          <ShareResultButton
            label={t`Share all three wins`}
            isPrimary
            message={() => wholeDayMessage(date, library.all())}
          />
        </div>
      )}
      {!isToday && !isDayComplete(games) && (
        <p class="note">{t`A deal that you start after its day does not count for your streak.`}</p>
      )}
      <ShareStatus attempt={shareAttempt} />
      {error && (
        <p class="note" role="alert">
          {error}
        </p>
      )}
    </section>
  );
}
