import { request } from "../../sync";
import type { SavedGame } from "../../sync/library";

export interface Analysis {
  readonly verdict: "winnable" | "unwinnable" | "unknown";
  /** The most moves after which a win is proven, and that win. */
  readonly last_winnable: number | null;
  readonly last_winnable_line: readonly string[];
  /** The fewest moves after which a loss is proven. */
  readonly first_lost: number | null;
}

/** Asks the server's solver about a line. Rejects with a sentence for the player. */
export async function analyse(game: SavedGame, line: readonly string[]): Promise<Analysis> {
  try {
    return await request("POST", "analysis/", { variant: game.variant, deal: game.deal, line });
  } catch (error) {
    const { status, detail } = error as { status?: number; detail?: string };
    if (status) throw new Error(detail);
    throw new Error("The solver runs on the server, which is out of reach. Hints work offline.");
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
