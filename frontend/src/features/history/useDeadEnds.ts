import { useEffect, useState } from "preact/hooks";
import { replay, VARIANTS } from "../../engine";
import { createSearchClient, type SearchClient } from "../../search";
import type { SavedGame } from "../../sync/library";

let adviser: SearchClient | undefined;
const verdicts = new Map<string, boolean>();
/** The adviser answers only the newest of the questions that wait, so they go one by one. */
let turn: Promise<unknown> = Promise.resolve();

const keyOf = ({ id, log }: SavedGame): string => `${id} ${log.length}`;

async function examine(game: SavedGame): Promise<void> {
  adviser ??= createSearchClient();
  const { position } = replay(VARIANTS[game.variant], game.deal, game.log);
  const outlook = await adviser.checkEnding(position).catch(() => null);
  if (outlook) verdicts.set(keyOf(game), outlook.kind === "stuck");
}

/**
 * Whether a game that was left had come to a proven dead end, which its log does not say.
 * Undefined until that is known.
 */
export function useDeadEnds(games: readonly SavedGame[]): (game: SavedGame) => boolean | undefined {
  const [, redraw] = useState(0);
  const left = games.filter((game) => game.summary.status === "resigned");
  useEffect(() => {
    let isShown = true;
    for (const game of left) {
      turn = turn.then(async () => {
        if (!isShown) return;
        if (!verdicts.has(keyOf(game))) await examine(game);
        redraw(verdicts.size);
      });
    }
    return () => {
      isShown = false;
    };
  }, [left.map(keyOf).join()]);
  return (game) => verdicts.get(keyOf(game));
}
