import type { JSX } from "preact";
import { VARIANTS } from "../../engine";
import { countedGames, figuresOf, within } from "../../game/count";
import type { Library, SavedGame } from "../../sync/library";
import { amount, percent } from "../../ui/format";
import { Icon } from "../../ui/Icon";
import { Tiles } from "../../ui/Tiles";
import { recordsSetBy } from "./newRecords";

export interface ResultProps {
  readonly game: SavedGame;
  readonly library: Library;
}

/** How the player stands in this game's variant, and any record that the game has just set. */
export function VariantRecord({ game, library }: ResultProps): JSX.Element {
  const all = countedGames(library.all(), library.statsSince.value);
  const games = within(all, { variant: game.variant, deals: "all" });
  const { played, won, winRate, currentStreak } = figuresOf(games);
  const records = recordsSetBy(game, games);
  return (
    <section class="well stack tight" aria-label="Your record">
      {records.length > 0 && (
        <ul class="row new-records" aria-label="New records">
          {records.map((name) => (
            <li key={name} class="new-record">
              <Icon name="star" />
              {name}
            </li>
          ))}
        </ul>
      )}
      <Tiles
        class="centred"
        items={[
          ["Played", amount(played)],
          ["Won", amount(won)],
          ["Win rate", percent(winRate)],
          ["Streak", amount(currentStreak)],
        ]}
      />
      <p class="note">In all your {VARIANTS[game.variant].title} games</p>
    </section>
  );
}
