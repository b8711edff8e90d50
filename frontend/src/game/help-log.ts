/** Records in a game's log that the player was helped. */
import type { GameLibrary } from "../sync/library";

/** A "hint" uses only cards that the player has seen. A "peek" uses face-down cards too. */
export type HelpEntry = "hint" | "peek";

export const isHelpEntry = (entry: string): entry is HelpEntry =>
  entry === "hint" || entry === "peek";

/**
 * Appends a help entry, at most once for each position. Only a won game is exempt, because any
 * other can still be resumed and won.
 */
export function logHelp(library: GameLibrary, id: string, help: HelpEntry): void {
  const game = library.get(id);
  if (!game || game.summary.status === "won") return;
  const sinceLastMove = game.log.slice(game.log.findLastIndex((entry) => !isHelpEntry(entry)) + 1);
  if (!sinceLastMove.includes(help)) library.append(id, [help], 0);
}
