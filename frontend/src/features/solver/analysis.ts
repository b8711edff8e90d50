import { Problem } from "../../game/problems";
import { ApiError, request } from "../../sync";
import type { SavedGame } from "../../sync/library";

export interface Analysis {
  readonly verdict: "winnable" | "unwinnable" | "unknown";
  /** The most moves after which a win is proven, and that win. */
  readonly last_winnable: number | null;
  readonly last_winnable_line: readonly string[];
  /** The fewest moves after which a loss is proven. */
  readonly first_lost: number | null;
}

const TRIES = 5;
const SHORTEST_WAIT_MS = 1000;

interface Asking {
  /** Aborting hangs up, and the server then stops its search. */
  readonly signal: AbortSignal;
  readonly onBusy: () => void;
}

/** Asks the server's solver about a line, and asks again for a while if it is busy. */
export async function analyse(
  { variant, deal }: SavedGame,
  line: readonly string[],
  { signal, onBusy }: Asking,
): Promise<Analysis> {
  for (let tries = 1; ; tries++) {
    try {
      return await request("POST", "analysis/", { variant, deal, line }, signal);
    } catch (error) {
      if (!(error instanceof ApiError)) throw error;
      if (error.status === 0) {
        throw new Problem(
          "The solver runs on the server, which is out of reach. Hints work offline.",
        );
      }
      if (error.code !== "busy" || tries === TRIES) throw error;
      onBusy();
      // Spread out, so that those who were refused together do not come back together.
      const wait = Math.max(error.retryAfterMs, SHORTEST_WAIT_MS) * (1 + tries * Math.random());
      await new Promise((resolve) => setTimeout(resolve, wait));
      if (signal.aborted) throw error;
    }
  }
}

/** The rest of the proven win, if `line` is still on its way there. */
export function restOfWin(
  analysis: Analysis,
  asked: readonly string[],
  line: readonly string[],
): string[] | null {
  if (analysis.last_winnable === null) return null;
  const win = [...asked.slice(0, analysis.last_winnable), ...analysis.last_winnable_line];
  return line.every((move, index) => move === win[index]) ? win.slice(line.length) : null;
}
