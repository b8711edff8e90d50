/** Reading and checking an export file. docs/your-data.md describes its format. */
import { t } from "@lingui/core/macro";
import { isDealNumber, isVariantKey, RuleError, VARIANT_KEYS, VARIANTS } from "../../engine";
import { errorMessage } from "../../game/errors";
import { gameTitle } from "../../language/games";
import { siteName } from "../../language/site-name";
import { isFields } from "../../sync";
import { replayLog, summarise } from "../../sync/core/record";
import { GAME_KINDS, type GameKind, type SavedGame } from "../../sync/library";
import { readFileText } from "../../ui/files";
import { formatNumber } from "../../ui/format";
import { EXPORT_FORMAT, EXPORT_VERSION, type ExportContents } from "./export";

/** Why a file is refused. The message is written for the player. */
export class ImportError extends Error {}

// The limits are several times what a lifetime of play comes to. docs/your-data.md states them.
const MAX_FILE_MB = 400;
const MAX_GAMES = 500_000;
/**
 * More than the server accepts, since a browser keeps and exports a game that the server refused.
 */
const MAX_ENTRIES = 100_000;
/** For every string in a game: ids, times and log entries. */
const MAX_TEXT_LENGTH = 64;

/** `onProgress` is called after this many games, or sooner if they have this many entries. */
const GAMES_PER_BATCH = 100;
const ENTRIES_PER_BATCH = 50_000;

const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d))$/;

/** The callback is awaited, so that the page can draw between one batch of games and the next. */
type OnProgress = (done: number, total: number) => unknown;
type Fail = (fault: string) => never;
type UnreplayedGame = Omit<SavedGame, "summary">;

/** Rejects with an `ImportError` at the file's first fault. */
export async function readExport(file: File, onProgress: OnProgress): Promise<ExportContents> {
  const { name } = file;
  if (file.size > MAX_FILE_MB * 2 ** 20) {
    refuse(t`“${name}” is too large. An export can have up to ${{ size: MAX_FILE_MB }} MB.`);
  }
  return parseExport(name, await readFileText(file), onProgress);
}

/** Checks the fields and limits of every game, and only then replays each one by the rules. */
export async function parseExport(
  name: string,
  text: string,
  onProgress: OnProgress = () => {},
): Promise<ExportContents> {
  const { rawGames, statsSince } = readHeader(name, parseJson(name, text));
  const failAt =
    (index: number): Fail =>
    (fault) => {
      const place = t`“${name}” has a fault in game ${{ number: index + 1 }}.`;
      return refuse(`${place} ${fault}`);
    };
  const unreplayed = rawGames.map((raw, index) => readGame(raw, failAt(index)));

  const games: SavedGame[] = [];
  let entriesInBatch = 0;
  for (const [index, game] of unreplayed.entries()) {
    if (index % GAMES_PER_BATCH === 0 || entriesInBatch >= ENTRIES_PER_BATCH) {
      await onProgress(index, unreplayed.length);
      entriesInBatch = 0;
    }
    games.push(replayGame(game, failAt(index)));
    entriesInBatch += game.log.length;
  }
  return { games, statsSince };
}

function readHeader(
  name: string,
  file: unknown,
): { rawGames: unknown[]; statsSince: number | null } {
  if (!isFields(file) || file.format !== EXPORT_FORMAT) refuse(notAnExport(name));
  if (typeof file.version === "number" && file.version > EXPORT_VERSION) {
    refuse(t`“${name}” comes from a later version of ${{ site: siteName() }}.`);
  }
  if (file.version !== EXPORT_VERSION) refuse(t`“${name}” has no valid "${{ field: "version" }}".`);
  if (!Array.isArray(file.games)) refuse(t`“${name}” has no list of "${{ field: "games" }}".`);
  if (file.games.length > MAX_GAMES) {
    refuse(t`“${name}” has too many games. The limit is ${{ limit: formatNumber(MAX_GAMES) }}.`);
  }
  const since = file.stats_since ?? null;
  if (since !== null && !isTime(since)) {
    refuse(t`“${name}” has a "${{ field: "stats_since" }}" that is not a time.`);
  }
  return { rawGames: file.games, statsSince: since === null ? null : timeOf(since) };
}

const notAnExport = (name: string): string => t`“${name}” is not a ${{ site: siteName() }} export.`;

function parseJson(name: string, text: string): unknown {
  const trimmed = text.trim();
  if (!trimmed) refuse(t`“${name}” is empty.`);
  try {
    return JSON.parse(trimmed);
  } catch {
    // A file is taken for a damaged export if it names the format, or is cut off before it could.
    const endsInFirstField = /^\{\s*("[a-z_": -]*)?$/.test(trimmed);
    if (!trimmed.includes(EXPORT_FORMAT) && !endsInFirstField) refuse(notAnExport(name));
    return refuse(t`“${name}” is cut short or damaged. It is not valid JSON.`);
  }
}

/** A test for a field's value, and the message for a value that fails it. */
type FieldRule<T> = readonly [is: (value: unknown) => value is T, fault: (field: string) => string];

function readGame(raw: unknown, fail: Fail): UnreplayedGame {
  if (!isFields(raw)) return fail(t`It is not a JSON object.`);
  const read = <T>(field: string, [is, fault]: FieldRule<T>): T => {
    const value = raw[field] ?? null;
    return is(value) ? value : fail(fault(field));
  };
  if (Array.isArray(raw.log) && raw.log.length > MAX_ENTRIES) {
    fail(t`Its list of moves is too long. The limit is ${{ limit: formatNumber(MAX_ENTRIES) }}.`);
  }

  const id = read("id", RULES.id).toLowerCase();
  const kind = read("kind", RULES.kind);
  const isDated = kind === "daily" || kind === "archive";
  const game = {
    id,
    variant: read("variant", RULES.variant),
    deal: read("deal", RULES.deal),
    kind,
    date: isDated ? read("date", RULES.day) : read("date", RULES.none),
    continues: raw.continues == null ? null : read("continues", RULES.id).toLowerCase(),
    startedAt: timeOf(read("started_at", RULES.time)),
    playedAt: timeOf(read("played_at", RULES.time)),
    elapsedMs: read("elapsed_ms", RULES.count),
    log: read("log", RULES.log),
  };
  if (game.continues === id) fail(t`It is listed as its own continuation.`);
  if (isDated && !VARIANTS[game.variant].hasDaily) {
    fail(t`${{ game: gameTitle(game.variant) }} has no daily deal.`);
  }
  return game;
}

function replayGame(game: UnreplayedGame, fail: Fail): SavedGame {
  try {
    return { ...game, summary: summarise(replayLog(game, game.log)) };
  } catch (error) {
    if (!(error instanceof RuleError)) throw error;
    if (error.index === undefined) return fail(errorMessage(error));
    const place = t`Entry ${{ number: error.index + 1 }} is refused.`;
    return fail(`${place} ${errorMessage(error)}`);
  }
}

function refuse(reason: string): never {
  throw new ImportError(reason);
}

const isNull = (value: unknown): value is null => value === null;
const isText = (value: unknown): value is string =>
  typeof value === "string" && value.length <= MAX_TEXT_LENGTH;
const isId = (value: unknown): value is string => isText(value) && UUID.test(value);
const isKind = (value: unknown): value is GameKind => GAME_KINDS.includes(value as GameKind);
const isCount = (value: unknown): value is number =>
  Number.isSafeInteger(value) && (value as number) >= 0;
const isLog = (value: unknown): value is string[] => Array.isArray(value) && value.every(isText);

/** `Date.parse` alone would read 30 February as 2 March. */
const isDay = (value: unknown): value is string =>
  isText(value) && new Date(value).toJSON()?.slice(0, 10) === value;

const isTime = (value: unknown): value is string => isText(value) && !Number.isNaN(timeOf(value));

/**
 * The time in milliseconds, or NaN. The text is first rewritten in the one ISO form that every
 * browser's `Date.parse` reads alike.
 */
function timeOf(text: string): number {
  const [, day, time, hours = "+00", minutes = "00"] = TIME.exec(text) ?? [];
  return isDay(day) ? Date.parse(`${day}T${time}${hours}:${minutes}`) : Number.NaN;
}

const oneOf = (values: readonly string[]) => (field: string) =>
  t`"${field}" must be one of ${{ values: values.join(", ") }}.`;

const RULES = {
  id: [isId, (field: string) => t`"${field}" must be a UUID.`],
  kind: [isKind, oneOf(GAME_KINDS)],
  variant: [isVariantKey, oneOf(VARIANT_KEYS)],
  deal: [isDealNumber, (field: string) => t`"${field}" must be a deal number.`],
  day: [isDay, (field: string) => t`"${field}" must be a date as YYYY-MM-DD.`],
  none: [isNull, (field: string) => t`"${field}" must be null.`],
  time: [isTime, (field: string) => t`"${field}" must be a time such as 2026-03-01T09:30:00.000Z.`],
  count: [isCount, (field: string) => t`"${field}" must be a whole number, 0 or more.`],
  log: [isLog, (field: string) => t`"${field}" must be a list of entries.`],
} as const;
