import { useEffect, useState } from "preact/hooks";
import { replay, VARIANTS } from "../../engine";
import { logSearchFailure } from "../../game/searches";
import { createSearchClient } from "../../search";
import type { SavedGame } from "../../sync/library";

/**
 * A search client drops a waiting `checkEnding` when a newer one arrives. So History does not share
 * the table's client, and `queue` sends its own client one game at a time.
 */
const historySearches = createSearchClient();
let queue: Promise<void> = Promise.resolve();
/** A failed check leaves no entry, so it is repeated when the game is next shown. */
const isDeadEndByKey = new Map<string, boolean>();

const keyOf = ({ id, log, playedAt }: SavedGame): string => `${id} ${log.length} ${playedAt}`;

/** The log already tells whether a game is won or has no move left. */
const needsCheck = ({ summary: { status } }: SavedGame): boolean =>
  status === "playing" || status === "resigned";

async function checkGame(game: SavedGame): Promise<void> {
  if (isDeadEndByKey.has(keyOf(game))) return;
  const { position } = replay(VARIANTS[game.variant], game.deal, game.log);
  const ending = await historySearches.checkEnding(position);
  isDeadEndByKey.set(keyOf(game), ending.kind === "stuck");
}

export interface DeadEndChecks {
  /** Undefined if the game has not been checked, or its check has failed. */
  readonly isDeadEnd: (game: SavedGame) => boolean | undefined;
  /** The first of the games whose check has yet to end. */
  readonly firstUnchecked: SavedGame | undefined;
}

/**
 * Finds out which of the games are at a proven dead end, whether they were given up or just left.
 * The log does not record that, so each takes a search. They are checked in the order given.
 */
export function useDeadEnds(games: readonly SavedGame[]): DeadEndChecks {
  const [, rerender] = useState(0);
  const [failedKeys] = useState(() => new Set<string>());
  const toCheck = games.filter(needsCheck);
  const isUnchecked = (game: SavedGame) =>
    !isDeadEndByKey.has(keyOf(game)) && !failedKeys.has(keyOf(game));
  const unchecked = toCheck.filter(isUnchecked);
  useEffect(() => {
    let isWanted = true;
    // Each game joins the queue only when the one before it is done, so a long list does not keep
    // the rows on the screen waiting.
    const checkAll = async () => {
      for (const game of unchecked) {
        if (!isWanted) return;
        queue = queue
          .then(() => checkGame(game))
          .catch((error) => {
            failedKeys.add(keyOf(game));
            logSearchFailure(error);
          });
        await queue;
        rerender((count) => count + 1);
      }
    };
    void checkAll();
    return () => {
      isWanted = false;
    };
  }, [toCheck.map(keyOf).join()]);
  return {
    isDeadEnd: (game) => (needsCheck(game) ? isDeadEndByKey.get(keyOf(game)) : undefined),
    firstUnchecked: unchecked[0],
  };
}
