/** Games as the API sends them, and their conversion to the page's own types. */

import type { VariantKey } from "../../engine";
import type { GameKind } from "../library";
import { type GameCopy, withLog } from "./record";

export interface WireGame {
  readonly id: string;
  readonly variant: VariantKey;
  readonly deal: number;
  readonly kind: GameKind;
  readonly date: string | null;
  readonly continues: string | null;
  readonly revision: number;
  readonly digest: string;
  readonly started_at: string;
  readonly played_at: string;
  readonly elapsed_ms: number;
  readonly log?: readonly string[];
}

export interface WirePage<T> {
  readonly results: readonly T[];
  readonly next: string | null;
}

export const isoTime = (ms: number): string => new Date(ms).toISOString();

export function fieldsFromWire(game: WireGame) {
  const { id, variant, deal, kind, date, continues } = game;
  const [startedAt, playedAt] = [Date.parse(game.started_at), Date.parse(game.played_at)];
  const times = { startedAt, playedAt, elapsedMs: game.elapsed_ms };
  return { id, variant, deal, kind, date, continues, ...times };
}

/** Null if this version of the page cannot replay the game. */
export function copyFromWire(game: WireGame, log: readonly string[]): GameCopy | null {
  try {
    return withLog(fieldsFromWire(game), log);
  } catch {
    return null;
  }
}
