import { isDealNumber, isVariantKey, RuleError } from "../../engine";
import { stateOf, summarise } from "../../sync/core/record";
import { isFields } from "../../sync/fields";
import { KINDS, type Kind, type SavedGame } from "../../sync/library";
import { FORMAT, type History, VERSION } from "./export";

/** Why a file is refused, as the end of a sentence that begins with its name. */
export class ImportError extends Error {}

const GAMES_A_TURN = 100;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d))$/;

/**
 * Reads an export, replaying every game by the rules. Rejects with an `ImportError` at the first
 * fault. `onProgress` is awaited, so that a page can draw between one batch and the next.
 */
export async function parseExport(
  bytes: Uint8Array,
  onProgress: (done: number, total: number) => unknown = () => {},
): Promise<History> {
  const file = parseJson(decode(bytes));
  if (!isFields(file) || file.format !== FORMAT) refuse("is not a Northlight export.");
  if (file.version !== VERSION) {
    const isNewer = typeof file.version === "number" && file.version > VERSION;
    refuse(isNewer ? "comes from a later version of Northlight." : 'has no valid "version".');
  }
  if (!Array.isArray(file.games)) refuse('has no list of "games".');
  const since = file.stats_since ?? null;
  if (since !== null && !isTime(since)) refuse('has a "stats_since" that is not a time.');

  const games: SavedGame[] = [];
  for (const [index, entry] of file.games.entries()) {
    if (index % GAMES_A_TURN === 0) await onProgress(index, file.games.length);
    games.push(parseGame(entry, (fault) => refuse(`has a fault in game ${index + 1}: ${fault}`)));
  }
  return { games, statsSince: since === null ? null : timeOf(since) };
}

/** Windows editors also save as UTF-16, which shows in the first two bytes. */
function decode(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if (first === 0xff || (first && second === 0)) return new TextDecoder("utf-16le").decode(bytes);
  if (first === 0xfe || first === 0) return new TextDecoder("utf-16be").decode(bytes);
  return new TextDecoder().decode(bytes);
}

function parseJson(text: string): unknown {
  const trimmed = text.trim();
  if (!trimmed) refuse("is empty.");
  try {
    return JSON.parse(trimmed);
  } catch {
    const looksOurs = trimmed.includes(FORMAT) || /^\{\s*("[a-z_": -]*)?$/.test(trimmed);
    if (!looksOurs) refuse("is not a Northlight export.");
    return refuse("is cut short or damaged. It is not valid JSON.");
  }
}

function parseGame(entry: unknown, fail: (fault: string) => never): SavedGame {
  if (!isFields(entry)) return fail("it is not an object.");
  const read = <T>(name: string, is: (value: unknown) => value is T, expected: string): T => {
    const value = entry[name] ?? null;
    return is(value) ? value : fail(`"${name}" must be ${expected}.`);
  };
  const time = (name: string) =>
    timeOf(read(name, isTime, "a time such as 2026-03-01T09:30:00.000Z"));

  const id = read("id", isId, "a UUID").toLowerCase();
  const kind = read("kind", isKind, `one of ${KINDS.join(", ")}`);
  const isDated = kind === "daily" || kind === "archive";
  const game = {
    id,
    variant: read("variant", isVariantKey, "yukon, russian or double"),
    deal: read("deal", isDealNumber, "a deal number"),
    kind,
    date: isDated ? read("date", isDay, "a date as YYYY-MM-DD") : read("date", isNull, "null"),
    continues: entry.continues == null ? null : read("continues", isId, "a UUID").toLowerCase(),
    startedAt: time("started_at"),
    playedAt: time("played_at"),
    elapsedMs: read("elapsed_ms", isCount, "a whole number, 0 or more"),
    log: read("log", isLog, "a list of entries"),
  };
  if (game.continues === id) fail("it continues itself.");
  if (isDated && game.log.includes("resign")) fail("a daily deal cannot be resigned.");
  try {
    return { ...game, summary: summarise(stateOf(game, game.log)) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    const place = error.index === undefined ? "" : `entry ${error.index + 1} is refused. `;
    return fail(place + error.message);
  }
}

function refuse(reason: string): never {
  throw new ImportError(reason);
}

const isNull = (value: unknown): value is null => value === null;
const isId = (value: unknown): value is string => typeof value === "string" && UUID.test(value);
const isKind = (value: unknown): value is Kind => KINDS.includes(value as Kind);
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isLog = (value: unknown): value is string[] =>
  Array.isArray(value) && value.every((entry) => typeof entry === "string");

/** `Date.parse` alone would read 30 February as 2 March. */
const isDay = (value: unknown): value is string =>
  typeof value === "string" && new Date(value).toJSON()?.slice(0, 10) === value;

const isTime = (value: unknown): value is string =>
  typeof value === "string" && !Number.isNaN(timeOf(value));

/** Browsers agree on only one spelling of a time, so it is put into that first. */
function timeOf(text: string): number {
  const [, day, time, hours = "+00", minutes = "00"] = TIME.exec(text) ?? [];
  return isDay(day) ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
}
