/** Writing the export file. docs/your-data.md describes its format. */
import { isoTime } from "../../sync/core/wire";
import type { SavedGame } from "../../sync/library";

export const EXPORT_FORMAT = "northlight-export";
export const EXPORT_VERSION = 1;

export interface ExportContents {
  readonly games: readonly SavedGame[];
  readonly statsSince: number | null;
}

function toExportedGame(game: SavedGame) {
  const { id, variant, deal, kind, date, continues, log } = game;
  const times = { started_at: isoTime(game.startedAt), played_at: isoTime(game.playedAt) };
  return { id, variant, deal, kind, date, continues, ...times, elapsed_ms: game.elapsedMs, log };
}

/** The export file: JSON, with a game on each line, oldest first. */
export function formatExport({ games, statsSince }: ExportContents, now: number): string {
  const header = {
    format: EXPORT_FORMAT,
    version: EXPORT_VERSION,
    exported_at: isoTime(now),
    stats_since: statsSince === null ? null : isoTime(statsSince),
  };
  const fields = Object.entries(header).map(
    ([key, value]) => `  "${key}": ${JSON.stringify(value)},`,
  );
  const lines = [...games]
    .sort((a, b) => a.startedAt - b.startedAt)
    .map((game) => `\n    ${JSON.stringify(toExportedGame(game))}`);
  return `{\n${fields.join("\n")}\n  "games": [${lines.join(",")}\n  ]\n}\n`;
}

/** In characters, so that the whole name fits in 255 bytes in any alphabet. */
const MAX_NAME_PART_LENGTH = 24;

/**
 * Joins the parts with dashes. Keeps only letters and digits, since a host may call the site
 * anything.
 */
export function fileName(parts: readonly string[]): string {
  const words = parts.flatMap((part) => {
    const start = [...part.toLowerCase()].slice(0, MAX_NAME_PART_LENGTH).join("");
    return start.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*/gu) ?? [];
  });
  return `${words.join("-")}.json`;
}
