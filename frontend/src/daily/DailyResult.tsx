import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { Icon } from "../panels/Icon";
import type { ResultProps } from "../stats/VariantRecord";
import { dailyStreak, gamesByDay } from "./progress";
import { dailyPath, resultText, turnoutText } from "./result";
import { copyLink, hasShareSheet, SHARE_MESSAGES, type Shared, shareLink, withLink } from "./share";
import { today } from "./today";
import { useReport } from "./useReport";
import "../stats/tiles.css";
import "./result.css";

/** A won daily's result, just as it will be shared. Any other game has none. */
export function DailyResult({ game, library }: ResultProps): JSX.Element | null {
  const [outcome, setOutcome] = useState<Shared>("cancelled");
  const turnout = useReport(game.date)?.[game.variant].turnout;
  if (game.date === null) return null;
  const streak = dailyStreak(gamesByDay(library.all()), today.value);
  const text = resultText(game, game.date, streak.current);
  const path = dailyPath(game.date, game.variant);
  return (
    <section class="night daily-result stack tight" aria-label="Daily result">
      <p class="shared-text">{outcome === "failed" ? withLink(text, path) : text}</p>
      {turnout && <p class="note">{turnoutText(turnout)}</p>}
      <div class="row fill">
        {hasShareSheet() && (
          <button
            type="button"
            class="button"
            onClick={() => shareLink(text, path).then(setOutcome)}
          >
            <Icon name="share" />
            Share
          </button>
        )}
        <button type="button" class="button" onClick={() => copyLink(text, path).then(setOutcome)}>
          <Icon name={outcome === "copied" ? "check" : "copy"} />
          Copy result
        </button>
      </div>
      <p class="note" role="status">
        {SHARE_MESSAGES[outcome]}
      </p>
    </section>
  );
}
