import { t } from "@lingui/core/macro";
import type { JSX } from "preact";
import { dealName, variantName } from "../../game/labels";
import type { SavedGame } from "../../sync/library";
import { addDays, formatDay } from "../../ui/dates";
import { Icon, type IconName } from "../../ui/Icon";
import { today } from "../../ui/today";
import { groupByDay, listedResult } from "./listing";
import { resultText } from "./result-text";
import { useDeadEnds } from "./useDeadEnds";

const ICONS = { won: "check", playing: "pause", lost: "close" } satisfies Record<string, IconName>;

interface Props {
  readonly games: readonly SavedGame[];
  readonly onOpen: (game: SavedGame) => void;
}

export function GameList({ games, onOpen }: Props): JSX.Element {
  const { isDeadEnd } = useDeadEnds(games);
  const relativeDayNames = { [today.value]: t`Today`, [addDays(today.value, -1)]: t`Yesterday` };
  return (
    <>
      {groupByDay(games).map(([day, played]) => (
        <section key={day}>
          <h3>{relativeDayNames[day] ?? formatDay(day, "full")}</h3>
          <ul>
            {played.map((game) => (
              <li key={game.id}>
                <button type="button" class="game" onClick={() => onOpen(game)}>
                  <span class={`badge ${listedResult(game, isDeadEnd(game))}`}>
                    <Icon name={ICONS[listedResult(game, isDeadEnd(game))]} />
                  </span>
                  <span class="name">
                    <strong>{variantName(game)}</strong> <span class="note">{dealName(game)}</span>
                  </span>{" "}
                  <span class="note outcome">{resultText(game, isDeadEnd(game))}</span>
                  <Icon name="right" />
                </button>
              </li>
            ))}
          </ul>
        </section>
      ))}
    </>
  );
}
