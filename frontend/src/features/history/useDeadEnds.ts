import { useEffect, useState } from "preact/hooks";
import { replay, VARIANTS } from "../../engine";
import { logSearchFailure } from "../../game/searches";
import { createSearchClient } from "../../search";
import type { SavedGame } from "../../sync/library";

/**
 * Of the ending checks that wait, a client searches only the newest. So History has a client of its
 * own, apart from the table's, and `queue` sends it one game at a time.
 */
const historySearches = createSearchClient();
let queue: Promise<void> = Promise.resolve();
/** A failed check leaves no entry, so it is repeated when the game is next shown. */
const isDeadEndByKey = new Map<string, boolean>();

const keyOf = ({ id, log }: SavedGame): string => `${id} ${log.length}`;

async function checkGame(game: SavedGame): Promise<void> {
  const { position } = replay(VARIANTS[game.variant], game.deal, game.log);
  const ending = await historySearches.checkEnding(position);
  isDeadEndByKey.set(keyOf(game), ending.kind === "stuck");
}

/**
 * Returns a function that tells whether a game that was given up had reached a proven dead end. The
 * log does not record that, so it takes a search, and the answer is undefined until that has ended.
 */
export function useDeadEnds(games: readonly SavedGame[]): (game: SavedGame) => boolean | undefined {
  const [, rerender] = useState(0);
  const givenUp = games.filter((game) => game.summary.status === "resigned");
  useEffect(() => {
    let isMounted = true;
    for (const game of givenUp) {
      queue = queue.then(async () => {
        if (!isMounted) return;
        if (!isDeadEndByKey.has(keyOf(game))) await checkGame(game).catch(logSearchFailure);
        rerender(isDeadEndByKey.size);
      });
    }
    return () => {
      isMounted = false;
    };
  }, [givenUp.map(keyOf).join()]);
  return (game) => isDeadEndByKey.get(keyOf(game));
}
