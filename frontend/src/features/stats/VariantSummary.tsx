import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { computeStatistics, countedGames, filterByScope } from "../../game/statistics";
import { gameTitle } from "../../language/games";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { formatNumber, formatPercent } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Tiles } from "../../ui/Tiles";
import { recordsSetBy } from "./new-records";

export interface WonGameProps {
  readonly game: SavedGame;
  readonly library: GameLibrary;
}

/** For the win screen: the player's totals in this variant, and any record that the game has set. */
export function VariantSummary({ game, library }: WonGameProps): JSX.Element {
  const statsSince = library.statsSince.value;
  const all = countedGames(library.all(), statsSince);
  const games = filterByScope(all, { variant: game.variant, deals: "all" });
  const { played, won, winRate, currentStreak } = computeStatistics(games);
  const records = recordsSetBy(game, games);
  return (
    <section
      class="well stack tight"
      aria-label={t({
        message: "Your record",
        comment: "How the player has done so far, not a personal best.",
      })}
    >
      {records.length > 0 && (
        <ul class="row new-records" aria-label={t`New records`}>
          {records.map((name, index) => (
            <li key={index} class="new-record">
              <Icon name="star" />
              {name}
            </li>
          ))}
        </ul>
      )}
      <Tiles
        class="centred"
        items={[
          [t({ message: "Played", context: "number of games" }), formatNumber(played)],
          [t({ message: "Won", context: "number of games" }), formatNumber(won)],
          [t`Win rate`, formatPercent(winRate)],
          [t({ message: "Streak", comment: "Wins in a row. Short." }), formatNumber(currentStreak)],
        ]}
      />
      <p class="note">
        {statsSince === null
          ? t`In all your ${{ game: gameTitle(game.variant) }} games`
          : t`In your ${{ game: gameTitle(game.variant) }} games since the reset`}
      </p>
    </section>
  );
}
