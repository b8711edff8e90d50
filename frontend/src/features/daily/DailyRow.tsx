import { plural, t } from "@lingui/core/macro";
import type { JSX } from "preact";
import type { VariantKey } from "../../engine";
import { cachedDailies, type DailyTurnout } from "../../game/dailies/deals";
import { difficultyName } from "../../game/labels";
import { usePar } from "../../game/par";
import { movesText, timeAndMovesText } from "../../game/result";
import { DIFFICULTIES } from "../../game/winnable";
import { gameTitle } from "../../language/games";
import type { Difficulty } from "../../search";
import { isWonGame } from "../../sync/core/record";
import type { GameLibrary, GameSpec, SavedGame } from "../../sync/library";
import { Icon } from "../../ui/Icon";
import { canStillBeWonOnTime, statusName, statusOfGame } from "./progress";
import { turnoutText } from "./turnout";

interface Props {
  readonly date: string;
  readonly isToday: boolean;
  readonly variant: VariantKey;
  /** The player's game of this deal, if a move has been made in it. */
  readonly game: SavedGame | undefined;
  readonly turnout: DailyTurnout | null | undefined;
  readonly library: GameLibrary;
  readonly onPlay: () => void;
  readonly onShare: (won: SavedGame) => void;
}

/** One of a date's deals: how far the player has come, and a button to play, resume or share it. */
export function DailyRow(props: Props): JSX.Element {
  const { date, isToday, variant, game, turnout, library, onPlay, onShare } = props;
  const cached = cachedDailies.value[date]?.[variant];
  const deal = game?.deal ?? cached?.deal;
  const difficulty = DIFFICULTIES.find((level) => level === cached?.difficulty);
  const isWon = game !== undefined && isWonGame(game);
  const [verb, label] = buttonTexts(game, variant);
  return (
    <li class="well">
      <div>
        <p>
          {isWon && <Icon name="check" />}
          <strong>{gameTitle(variant)}</strong>
        </p>
        <p class="note progress-and-par">
          <span>
            {difficulty && !isWon && <span class={`level ${difficulty}`} />}
            {progressText(game, difficulty)}
          </span>{" "}
          {deal !== undefined && (
            <Par deal={{ variant, deal, date, kind: "daily" }} library={library} />
          )}
        </p>
        {!isToday && game && canStillBeWonOnTime(game) && (
          <p class="note">{t`You started this on its day, so a win still counts for your streak.`}</p>
        )}
        {isWon && turnout && <p class="note">{turnoutText(turnout)}</p>}
      </div>
      <button
        type="button"
        class={isWon ? "button" : "button primary"}
        aria-label={label}
        onClick={() => (isWon ? onShare(game) : onPlay())}
      >
        {verb}
      </button>
    </li>
  );
}

function Par({ deal, library }: { deal: GameSpec; library: GameLibrary }): JSX.Element | null {
  const moves = usePar(deal, library.all());
  if (moves === null) return null;
  // Until the par arrives, a hidden number of two digits keeps its room, so that no button moves.
  const par = movesText(moves ?? 88);
  return <span class={moves === undefined ? "par awaited" : "par"}>{t`Par ${par}`}</span>;
}

/** The button's visible text, and its name for a screen reader, which must contain that text. */
function buttonTexts(
  saved: SavedGame | undefined,
  variant: VariantKey,
): [verb: string, label: string] {
  const game = gameTitle(variant);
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
