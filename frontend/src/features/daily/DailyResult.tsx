import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { dealPath } from "../../game/links";
import { timeAndMovesText } from "../../game/result";
import { countedBranch } from "../../sync/branches";
import { formatDay } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import {
  copyLink,
  hasShareSheet,
  type ShareOutcome,
  shareLink,
  shareMessage,
  withLink,
} from "../../ui/share";
import { today } from "../../ui/today";
import type { WonGameProps } from "../stats";
import { dailyStreak, gamesByDay, statusOfGame } from "./progress";
import { resultText, turnoutText } from "./result";
import { Streak } from "./Streak";
import { useDayReport } from "./useDayReport";

/** For the win screen of a daily: the streak, and the result to share. */
export function DailyResult({ game: won, library }: WonGameProps): JSX.Element | null {
  const game = countedBranch(won, library.all());
  // "cancelled" has no message, so it also serves before anything has been shared.
  const [outcome, setOutcome] = useState<ShareOutcome>("cancelled");
  // The report is fetched again once the win is uploaded, so that the share of winners includes it.
  const isUploaded = library.sync.unsentCount.value === 0;
  const turnout = useDayReport(game.date, isUploaded)?.[game.variant].turnout;
  if (game.date === null) return null;
  const streak = dailyStreak(gamesByDay(library.all()), today.value);
  const text = resultText(game, game.date, streak.current);
  const path = dealPath(game);
  const date = formatDay(game.date, "short");
  const note =
    statusOfGame(game) === "late"
      ? t`Won late: the daily of ${date}`
      : t`Won: the daily of ${date}`;
  return (
    <section class="night daily-result stack tight" aria-label={t`Daily result`}>
      <Streak streak={streak} note={note} />
      {game.id !== won.id && (
        <p class="note">{t`Your result stays ${{ result: timeAndMovesText(game) }}.`}</p>
      )}
      {turnout && <p class="note">{turnoutText(turnout)}</p>}
      <div class="row fill">
        {hasShareSheet() && (
          <button
            type="button"
            class="button"
            onClick={() => shareLink(text, path).then(setOutcome)}
          >
            <Icon name="share" />
            {t`Share`}
          </button>
        )}
        <button type="button" class="button" onClick={() => copyLink(text, path).then(setOutcome)}>
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          {t`Copy result`}
        </button>
      </div>
      <p class="note" role="status">
        {shareMessage(outcome)}
      </p>
      {outcome === "failed" && <p class="to-copy">{withLink(text, path)}</p>}
    </section>
  );
}
