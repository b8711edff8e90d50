/** Combines what the page's solver and the server's found out about one game. */
import type { Analysis } from "../results";

/** Whether the game is proven winnable now, never winnable, or lost by one particular move. */
export const isSettled = ({ verdict, lastWinnable, firstLost }: Analysis): boolean =>
  verdict === "winnable" || firstLost === (lastWinnable ?? -1) + 1;

/** The later of two proven wins, and the earlier of two proven losses. */
export function mergeAnalyses(one: Analysis, other: Analysis): Analysis {
  const won = (other.lastWinnable ?? -1) > (one.lastWinnable ?? -1) ? other : one;
  const losses = [one.firstLost, other.firstLost].filter((moves) => moves !== null);
  return {
    verdict: one.verdict === "unknown" ? other.verdict : one.verdict,
    lastWinnable: won.lastWinnable,
    lastWinnableLine: won.lastWinnableLine,
    firstLost: losses.length > 0 ? Math.min(...losses) : null,
  };
}
