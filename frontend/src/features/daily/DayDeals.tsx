import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAILY_KEYS, VARIANTS, type VariantKey } from "../../engine";
import { isWin } from "../../game/count";
import { knownDays } from "../../game/dailies/deals";
import type { Dealer } from "../../game/dealer";
import { pathOf } from "../../game/links";
import { explain } from "../../game/problems";
import { effortOf } from "../../game/result";
import type { SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { counted, titled } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { shareLink, shareMessage } from "../../ui/share";
import { type DayGames, MARK_NAMES, markOf } from "./progress";
import { resultText, turnoutText } from "./result";
import { useReport } from "./useReport";

interface Props {
  readonly date: string;
  readonly isToday: boolean;
  readonly games: DayGames;
  readonly streak: number;
  readonly dealer: Dealer;
}

/** One date's three deals. */
export function DayDeals({ date, isToday, games, streak, dealer }: Props): JSX.Element {
  const [message, setMessage] = useState("");
  const known = knownDays.value[date];
  const report = useReport(date);

  const play = (variant: VariantKey) =>
    dealer.follow({ to: "daily", date, variant }).catch((error) => setMessage(explain(error)));
  const share = async (game: SavedGame) => {
    const text = resultText(game, date, isToday ? streak : 0);
    setMessage(shareMessage(await shareLink(text, pathOf(game))));
  };

  return (
    <section class="day-deals stack tight">
      <h3>{isToday ? `Today, ${formatDay(date, "weekday")}` : formatDay(date, "full")}</h3>
      <ul class="stack tight">
        {DAILY_KEYS.map((variant) => {
          const game = games[variant];
          const { title } = VARIANTS[variant];
          const won = game && isWin(game);
          const turnout = won && report?.[variant].turnout;
          const difficulty = known?.[variant].difficulty;
          const verb = won ? "Share" : game ? "Resume" : "Play";
          return (
            <li key={variant} class="well">
              <div>
                <p>
                  {won && <Icon name="check" />}
                  <strong>{title}</strong>
                </p>
                <p class="note">
                  {difficulty && !won && <span class={`level ${difficulty}`} />}
                  {stateOf(game, difficulty)}
                </p>
                {turnout && <p class="note">{turnoutText(turnout)}</p>}
              </div>
              <button
                type="button"
                class={won ? "button" : "button primary"}
                aria-label={`${verb} ${title}`}
                onClick={() => (won ? share(game) : play(variant))}
              >
                {verb}
              </button>
            </li>
          );
        })}
      </ul>
      <p class="note">
        Catching up on a past day does not mend a streak. A win with the solver’s help sets no
        record.
      </p>
      <p class="note" role="status">
        {message}
      </p>
    </section>
  );
}

function stateOf(game: SavedGame | undefined, difficulty = "winnable"): string {
  if (game && isWin(game)) {
    const help = game.summary.peeks > 0 ? ["solver used"] : [];
    return [MARK_NAMES[markOf(game)], effortOf(game), ...help].join(" · ");
  }
  const level = titled(difficulty);
  return game ? `${level} · ${counted(game.summary.moves, "move")} in` : level;
}
