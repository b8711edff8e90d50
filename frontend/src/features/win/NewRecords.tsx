import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { countedGames, filterByScope } from "../../game/statistics";
import type { GameLibrary, SavedGame } from "../../sync/library";
import { Icon } from "../../ui/Icon";
import { recordsSetBy } from "./new-records";

interface Props {
  readonly game: SavedGame;
  readonly library: GameLibrary;
}

/** The records that this win has set in its variant, if any. */
export function NewRecords({ game, library }: Props): JSX.Element | null {
  const counted = countedGames(library.all(), library.statsSince.value);
  const ofVariant = filterByScope(counted, { variant: game.variant, deals: "all" });
  const records = recordsSetBy(game, ofVariant);
  if (records.length === 0) return null;
  return (
    <ul class="row new-records" aria-label={t`New records`}>
      {records.map((name) => (
        <li key={name} class="new-record">
          <Icon name="star" />
          {name}
        </li>
      ))}
    </ul>
  );
}
