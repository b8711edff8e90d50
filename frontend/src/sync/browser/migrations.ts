/**
 * Converts what earlier releases stored in the browser. No other file knows an earlier format.
 *
 *   Version 1   releases 1.0 and 1.1
 *   Version 2   release 1.2: no `rivals`, no `statsSince`, and a refusal has a code and no `detail`
 *
 * The solver page's history, in localStorage, has the same two versions.
 *
 * The journal, the messages between tabs and the preferences still have their first formats, so
 * they have no steps yet. docs/storage.md says how to add one.
 */
import type { IDBPTransaction } from "idb";
import { ChangeSet } from "../core/change-set";
import { mergeCopy } from "../core/merge";
import { EMPTY_METADATA, type GameRecord, type Metadata, withLog } from "../core/record";
import { areSameResets, mergeResets, resetAt, type StatsReset } from "../core/resets";
import type { ConflictSource } from "../library";
import {
  DATABASE_VERSION,
  decodeMeta,
  decodeRecord,
  encodeMeta,
  encodeRecord,
  type Fields,
  isFields,
  META_KEY,
} from "./format";
import { ignoringErrors } from "./ignoring-errors";

export type UpgradeTransaction = IDBPTransaction<unknown, string[], "versionchange">;

/** Brings the database from `oldVersion`, which is 0 for a new one, to the current version. */
export async function migrate(transaction: UpgradeTransaction, oldVersion: number): Promise<void> {
  if (oldVersion === 0) createObjectStores(transaction);
  else await convertVersion1(transaction);
  // Releases 1.0 and 1.1 cached the player's mistakes under this key, even without a database.
  ignoringErrors(() => localStorage.removeItem("northlight.mistakes"));
}

function createObjectStores({ db }: UpgradeTransaction): void {
  db.createObjectStore("games", { keyPath: "id" }).createIndex("version", "version");
  db.createObjectStore("meta");
  db.createObjectStore("unreadable", { autoIncrement: true });
}

/** In release 1.0, a branch that awaited the player's choice was kept inside its game's record. */
interface Rival {
  readonly log: readonly string[];
  readonly source: ConflictSource;
  readonly playedAt: number;
}

const isFormat1 = (value: unknown): value is Fields => isFields(value) && value.format === 1;

/**
 * A value that cannot be converted is left as it is. The first read then moves it to `unreadable`
 * and tells the player, so one damaged game never stops the upgrade.
 */
async function convertVersion1(transaction: UpgradeTransaction): Promise<void> {
  const games = transaction.objectStore("games");
  const metas = transaction.objectStore("meta");
  await restoreLaterVariants(transaction);

  const records = new Map<string, GameRecord>();
  const withRivals: Fields[] = [];
  for (const value of await games.getAll()) {
    const record = convertGame(value);
    if (!record) continue;
    records.set(record.id, record);
    if (value.rivals.length > 0) withRivals.push(value);
  }

  const changes = new ChangeSet(EMPTY_METADATA, records);
  for (const value of withRivals) {
    try {
      splitOffRivals(changes, value.id as string, value.rivals as Rival[]);
    } catch {
      // The game itself is sound. Its original is kept too, for the branch that could not be read.
      await transaction.objectStore("unreadable").add(value);
    }
  }
  // Each request is made in an async function, which turns a throw into a rejection. `Promise.all`
  // is then always reached, and handles the rejections of the other requests.
  await Promise.all(changes.records.map(async (record) => games.put(encodeRecord(record))));

  const meta = convertMeta(await metas.get(META_KEY));
  if (meta) await metas.put(encodeMeta(meta), META_KEY);
}

/**
 * Brings back sound games from `unreadable`. A tab of release 1.0 knew only three variants, and
 * moved there any game of another variant that release 1.1 had stored.
 */
async function restoreLaterVariants(transaction: UpgradeTransaction): Promise<void> {
  const games = transaction.objectStore("games");
  const unreadable = transaction.objectStore("unreadable");
  for (const key of await unreadable.getAllKeys()) {
    const value: unknown = await unreadable.get(key);
    const record = convertGame(value);
    if (!record) continue;
    const storedValue: unknown = await games.get(record.id);
    const stored = convertGame(storedValue);
    if (storedValue && !stored) await unreadable.add(storedValue);
    if (!stored || stored.version < record.version) await games.put(value);
    await unreadable.delete(key);
  }
}

function convertGame(value: unknown): GameRecord | null {
  if (!isFormat1(value) || !Array.isArray(value.rivals)) return null;
  const { rivals: _, refusal, ...game } = value;
  return decodeRecord({ ...game, refusal: convertRefusal(refusal), format: DATABASE_VERSION });
}

function splitOffRivals(changes: ChangeSet, id: string, rivals: readonly Rival[]): void {
  for (const { log, source, playedAt } of rivals) {
    const main = changes.get(id) as GameRecord;
    const game = withLog({ ...main, playedAt }, log);
    mergeCopy(changes, main, { game, maybeMerged: log.length, source });
  }
}

/** Release 1.0 stored only the English sentence of a refusal. These match its sentences. */
const CODES_BY_DETAIL = Object.entries({
  unreadable: /^The server's copy of it cannot be read/,
  log_full: /^A game's log holds/,
  too_large: /A request('s body)? may (hold|be)/,
  blocked_deal: /has no first move/,
  illegal_move: /face up, not|does not fit|foundation|no column|cannot move|to undo|be resigned/,
});

function convertRefusal(refusal: unknown): Fields | null {
  if (!isFields(refusal)) return null;
  const { detail, ...rest } = refusal;
  const codeOfDetail = CODES_BY_DETAIL.find(([, pattern]) => pattern.test(String(detail)))?.[0];
  const fallback = rest.afterDeletion ? "player_deleted" : (codeOfDetail ?? "malformed");
  return { ...rest, code: rest.code ?? fallback };
}

/** Release 1.0 stored only `statsSince`. 1.1 stored `resets` too, which a tab of 1.0 did not update. */
function convertMeta(value: unknown): Metadata | null {
  if (!isFormat1(value)) return null;
  const { statsSince, resets: storedResets, ...rest } = value;
  const known = Array.isArray(storedResets) ? (storedResets.filter(Boolean) as StatsReset[]) : [];
  const resets = mergeResets(
    ...known,
    ...resetAt(typeof statsSince === "number" ? statsSince : null),
  );
  const statsSinceSent = areSameResets(resets, known) && rest.statsSinceSent;
  return decodeMeta({ ...rest, resets, statsSinceSent, format: DATABASE_VERSION });
}

/**
 * Release 1.1 stored the solver page's positions as `trail`, with spaces between. Those from the index
 * `solvingFrom` on were solved, unless that is negative. An outdated tab adds these two fields to a
 * record of version 2, so this is called on every read, and keeps the states that are there.
 */
export function convertSolverHistory(stored: Fields): Fields {
  const { trail, solvingFrom } = stored;
  if (typeof trail !== "string") return stored;
  const texts: unknown[] = Array.isArray(stored.texts) ? stored.texts : [];
  const states: unknown[] = Array.isArray(stored.states) ? stored.states : [];
  const positions = trail.split(" ");
  const added = positions.map((_, index) => {
    const isSolved = Number(solvingFrom) >= 0 && index >= Number(solvingFrom);
    const solution = isSolved ? { lines: [], lineIndex: 0, movesMade: 0 } : null;
    return { cards: texts.length + index, rule: "allowed", solution };
  });
  return {
    addressed: stored.addressed,
    current: states.length + added.length - 1,
    texts: [...texts, ...positions],
    states: [...states, ...added],
  };
}
