/** The result of a game, and the texts that describe it in lists and when it is shared. */
import { plural, t } from "@lingui/core/macro";
import { gameTitle } from "../language/games";
import { currentLocale } from "../language/i18n";
import type { SavedGame } from "../sync/library";
import { formatDuration } from "../ui/format";
import { isCleanWin, isTimedWin } from "./statistics";

/** What a game took. */
export interface GameResult {
  readonly moves: number;
  readonly elapsedMs: number;
  readonly hints: number;
  readonly undos: number;
  readonly peeks: number;
  /** The game was carried over to a fresh log, which left thousands of undos behind. */
  readonly hasUncountedUndos: boolean;
}

export function resultOf({ summary, elapsedMs, continues }: SavedGame): GameResult {
  const { moves, hints, undos, peeks } = summary;
  return { moves, elapsedMs, hints, undos, peeks, hasUncountedUndos: continues !== null };
}

export const movesText = (moves: number): string =>
  plural(moves, { one: "# move", other: "# moves" });

/** "4:32 · 112 moves", or only the moves if the time does not count toward records. */
export function timeAndMovesText(game: SavedGame): string {
  const moves = movesText(game.summary.moves);
  return isTimedWin(game) ? `${formatDuration(game.elapsedMs)} · ${moves}` : moves;
}

/** Each kind of help that was used, such as "3 hints". */
export function helpTexts({ hints, undos, peeks, hasUncountedUndos }: GameResult): string[] {
  return [
    hints > 0 && plural(hints, { one: "# hint", other: "# hints" }),
    hasUncountedUndos
      ? t`many undos`
      : undos > 0 && plural(undos, { one: "# undo", other: "# undos" }),
    peeks > 0 && t`face-down cards seen`,
  ].filter((text) => text !== false);
}

const joinList = (items: readonly string[]): string =>
  new Intl.ListFormat(currentLocale(), { style: "narrow" }).format(items);

/** "no hints", or "3 hints, 2 undos". */
export function helpSummary(result: GameResult): string {
  const used = helpTexts(result);
  // "No hints" would mislead beside face-down cards that were seen, which is the greater help.
  return joinList(result.hints + result.peeks === 0 ? [t`no hints`, ...used] : used);
}

/** "Won in 91 moves, 5:12, no hints" */
export function winText(result: GameResult): string {
  const [moves, time, help] = [result.moves, formatDuration(result.elapsedMs), helpSummary(result)];
  return t`Won in ${plural(moves, { one: "# move", other: "# moves" })}, ${time}, ${help}`;
}

/** "Help used: 3 hints, 2 undos", for a game that had some. */
export const helpUsedText = (game: SavedGame): string =>
  t`Help used: ${{ help: joinList(helpTexts(resultOf(game))) }}`;

/** "Russian won: 4:32 · 112 moves" */
export function variantWinText(game: SavedGame): string {
  const [name, effort] = [gameTitle(game.variant), timeAndMovesText(game)];
  return game.kind === "archive" ? t`${name} won late: ${effort}` : t`${name} won: ${effort}`;
}

/** The lines that a winner shares. They give no card away. */
export const winLines = (game: SavedGame): string[] => [
  variantWinText(game),
  isCleanWin(game) ? t`✨ No undos, no hints` : helpUsedText(game),
];
