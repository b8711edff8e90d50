import vectors from "../../../tests/vectors/stats.json";
import type { SavedGame } from "../../src/sync/library";

const hex = (value: number, digits: number) => value.toString(16).padStart(digits, "0");
const uuid = (id: number, line = 0) => `${hex(line, 8)}-0000-0000-0000-${hex(id, 12)}`;

/** A saved game from one written as in the vectors: by default a clean, five-minute Yukon win. */
export function game(id: number, fields: Record<string, unknown> = {}): SavedGame {
  const {
    line,
    variant,
    deal,
    kind,
    date,
    continues,
    started_at,
    played_at,
    elapsed_ms,
    ...summary
  } = {
    ...vectors.defaults,
    started_at: id,
    ...fields,
  };
  return {
    id: uuid(id, line),
    variant,
    deal,
    kind,
    date,
    continues: continues === null ? null : uuid(continues),
    startedAt: started_at,
    playedAt: played_at ?? started_at,
    elapsedMs: elapsed_ms,
    log: [],
    summary,
  } as SavedGame;
}

/** One game for each letter: Won, Lost, Resigned or Open. */
export function gamesWithResults(letters: string): SavedGame[] {
  const statuses = { W: "won", L: "lost", R: "resigned", O: "playing" };
  return [...letters].map((letter, index) => game(index + 1, { status: statuses[letter] }));
}
