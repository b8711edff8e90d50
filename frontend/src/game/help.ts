import type { Library } from "../sync/library";

export type Help = "hint" | "peek";

export const isHelp = (entry: string): entry is Help => entry === "hint" || entry === "peek";

/** A game that is not won can go on, so help with it goes into its log, once for each position. */
export function logHelp(library: Library, id: string, help: Help): void {
  const game = library.get(id);
  if (!game || game.summary.status === "won") return;
  const sinceLastMove = game.log.slice(game.log.findLastIndex((entry) => !isHelp(entry)) + 1);
  if (!sinceLastMove.includes(help)) library.append(id, [help], 0);
}
