/**
 * A deal's par: the length of the shortest win that we know. Only a number comes back from the
 * solver, so asking for it is no help and is not logged.
 */
import { useEffect, useState } from "preact/hooks";
import type { GameSpec, SavedGame } from "../sync/library";
import { readReceived, winsOfDeal } from "./challenges";
import { dealPath } from "./links";
import { challengesAt } from "./received-challenges";
import { logSearchFailure, searches, startPosition } from "./searches";

/** The solver's answers since the page opened. Null stands for a deal that it could not win. */
const solverPars = new Map<string, number | null>();

/** The shortest of the solver's win, the player's own and those in links. Null if there is none. */
export function shortestKnownWin(
  deal: GameSpec,
  games: readonly SavedGame[],
  solverPar: number | null,
): number | null {
  const lengths = [
    solverPar,
    ...winsOfDeal(deal, games).map((won) => won.summary.moves),
    ...challengesAt(dealPath(deal)).map((received) => readReceived(deal, received)?.line.length),
  ].filter((length) => typeof length === "number");
  return lengths.length > 0 ? Math.min(...lengths) : null;
}

/** Undefined until the solver has answered, and null if no win is known. */
export function usePar(deal: GameSpec, games: readonly SavedGame[]): number | null | undefined {
  const key = `${deal.variant} ${deal.deal}`;
  const [searchedKey, setSearchedKey] = useState("");
  useEffect(() => {
    if (solverPars.has(key)) return;
    const aborter = new AbortController();
    const { signal } = aborter;
    async function search(): Promise<void> {
      try {
        solverPars.set(key, await searches.findPar(startPosition(deal), signal));
      } catch (error) {
        if (!signal.aborted) logSearchFailure(error);
      }
      if (!signal.aborted) setSearchedKey(key);
    }
    void search();
    return () => aborter.abort();
  }, [key]);
  // If the search has failed, the wins that are known without it still give a true par.
  const isSearching = !solverPars.has(key) && searchedKey !== key;
  return isSearching ? undefined : shortestKnownWin(deal, games, solverPars.get(key) ?? null);
}
