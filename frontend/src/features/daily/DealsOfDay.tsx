import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { DAILY_KEYS, type VariantKey } from "../../engine";
import { cachedDailies } from "../../game/dailies/deals";
import { errorMessage } from "../../game/errors";
import { difficultyName } from "../../game/labels";
import { usePar } from "../../game/par";
import { movesText, timeAndMovesText } from "../../game/result";
import type { GameSwitcher } from "../../game/switcher";
import { DIFFICULTIES } from "../../game/winnable";
import { gameTitle } from "../../language/games";
import type { Difficulty } from "../../search";
import { isWonGame } from "../../sync/core/record";
import type { GameLibrary, GameSpec, SavedGame } from "../../sync/library";
import { formatDay } from "../../ui/dates";
import { Icon } from "../../ui/Icon";
import { shareLink, shareMessage } from "../../ui/share";
import { ShareResultButton } from "../challenge";
import { dailyMessage, wholeDayMessage } from "./messages";
import { canStillBeWonOnTime, type DayGames, statusName, statusOfGame } from "./progress";
import { isDayComplete, turnoutText } from "./result";
import { useDayReport } from "./useDayReport";

interface Props {
  readonly date: string;
  readonly isToday: boolean;
  readonly games: DayGames;
  readonly library: GameLibrary;
  readonly switcher: GameSwitcher;
}

/** One date's three deals, each with a button to play, resume or share it. */
export function DealsOfDay({ date, isToday, games, library, switcher }: Props): JSX.Element {
  const [message, setMessage] = useState("");
  const cached = cachedDailies.value[date];
  const report = useDayReport(date);

  const play = (variant: VariantKey) =>
    switcher
      .openLink({ to: "daily", date, variant })
      .catch((error) => setMessage(errorMessage(error)));
  const share = async (game: SavedGame) => {
    const { text, path } = await dailyMessage(game, library.all());
    setMessage(shareMessage(await shareLink(text, path)));
  };

  return (
    <section class="day-deals stack tight">
      <h3>
        {isToday ? t`Today, ${{ date: formatDay(date, "weekday") }}` : formatDay(date, "full")}
      </h3>
      <ul class="stack tight">
        {DAILY_KEYS.map((variant) => {
          const game = games[variant];
          const deal = game?.deal ?? cached?.[variant].deal;
          const title = gameTitle(variant);
          const won = game && isWonGame(game);
          const turnout = won && report?.[variant].turnout;
          const difficulty = DIFFICULTIES.find((level) => level === cached?.[variant].difficulty);
          const [verb, label] = buttonTexts(game, title);
          return (
            <li key={variant} class="well">
              <div>
                <p>
                  {won && <Icon name="check" />}
                  <strong>{title}</strong>
                </p>
                <p class="note progress-and-par">
                  <span>
                    {difficulty && !won && <span class={`level ${difficulty}`} />}
                    {progressText(game, difficulty)}
                  </span>{" "}
                  {deal !== undefined && (
                    <Par deal={{ variant, deal, date, kind: "daily" }} library={library} />
                  )}
                </p>
                {!isToday && game && canStillBeWonOnTime(game) && (
                  <p class="note">{t`You started this on its day, so a win still counts for your streak.`}</p>
                )}
                {turnout && <p class="note">{turnoutText(turnout)}</p>}
              </div>
              <button
                type="button"
                class={won ? "button" : "button primary"}
                aria-label={label}
                onClick={() => (won ? share(game) : play(variant))}
              >
                {verb}
              </button>
            </li>
          );
        })}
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
      <p class="note" role="status">
        {message}
      </p>
    </section>
  );
}

function Par({ deal, library }: { deal: GameSpec; library: GameLibrary }): JSX.Element | null {
  const found = usePar(deal, library.all());
  if (found === null) return null;
  // A hidden stand-in keeps the room for the par, so that no button moves when it arrives.
  const par = movesText(found ?? 88);
  return <span class={found === undefined ? "par awaited" : "par"}>{t`Par ${par}`}</span>;
}

/** The button's visible text, and its name for a screen reader, which must contain that text. */
function buttonTexts(saved: SavedGame | undefined, game: string): [verb: string, label: string] {
  if (!saved) return [t({ message: "Play", context: "verb" }), t`Play ${game}`];
  return isWonGame(saved) ? [t`Share`, t`Share ${game}`] : [t`Resume`, t`Resume ${game}`];
}

function progressText(game: SavedGame | undefined, difficulty: Difficulty | undefined): string {
  if (game && isWonGame(game)) {
    const help = game.summary.peeks > 0 ? [t`face-down cards seen`] : [];
    return [statusName(statusOfGame(game)), timeAndMovesText(game), ...help].join(" · ");
  }
  const level = difficulty ? difficultyName(difficulty) : t`Winnable`;
  if (!game) return level;
  const { moves } = game.summary;
  const progress = t({
    message: plural(moves, { one: "# move so far", other: "# moves so far" }),
    comment: "How far an unfinished game has come.",
  });
  return `${level} · ${progress}`;
}
