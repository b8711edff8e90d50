import type { GameLibrary } from "../sync/library";

export type HelpEntry = "hint" | "peek";

export const isHelpEntry = (entry: string): entry is HelpEntry =>
  entry === "hint" || entry === "peek";

/** A game that is not won can go on, so help with it goes into its log, once for each position. */
export function logHelp(library: GameLibrary, id: string, help: HelpEntry): void {
  const game = library.get(id);
  if (!game || game.summary.status === "won") return;
  const sinceLastMove = game.log.slice(game.log.findLastIndex((entry) => !isHelpEntry(entry)) + 1);
  if (!sinceLastMove.includes(help)) library.append(id, [help], 0);
}
