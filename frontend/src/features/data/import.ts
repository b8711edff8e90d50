import { t } from "@lingui/core/macro";
import { isDealNumber, isVariantKey, RuleError, VARIANT_KEYS, VARIANTS } from "../../engine";
import { errorMessage } from "../../game/errors";
import { gameTitle } from "../../language/games";
import { siteName } from "../../language/siteName";
import { replayLog, summarise } from "../../sync/core/record";
import { isFields } from "../../sync/fields";
import { GAME_KINDS, type GameKind, type SavedGame } from "../../sync/library";
import { FORMAT, type History, VERSION } from "./export";

/** Why a file is refused, in the player's words. */
export class ImportError extends Error {}

const GAMES_A_TURN = 100;
const UUID = /^[0-9a-f]{8}(-[0-9a-f]{4}){3}-[0-9a-f]{12}$/i;
const TIME = /^(\d{4}-\d\d-\d\d)[T ](\d\d:\d\d:\d\d(?:\.\d+)?)(?:Z|([+-]\d\d):?(\d\d))$/;

/**
 * Reads an export, replaying every game by the rules. Rejects with an `ImportError` at the first
 * fault. `onProgress` is awaited, so that a page can draw between one batch and the next.
 */
export async function parseExport(
  name: string,
  bytes: Uint8Array,
  onProgress: (done: number, total: number) => unknown = () => {},
): Promise<History> {
  const file = parseJson(name, decode(bytes));
  if (!isFields(file) || file.format !== FORMAT) refuse(notOurs(name));
  if (typeof file.version === "number" && file.version > VERSION) {
    refuse(t`“${name}” comes from a later version of ${{ site: siteName() }}.`);
  }
  if (file.version !== VERSION) refuse(t`“${name}” has no valid "${{ field: "version" }}".`);
  if (!Array.isArray(file.games)) refuse(t`“${name}” has no list of "${{ field: "games" }}".`);
  const since = file.stats_since ?? null;
  if (since !== null && !isTime(since)) {
    refuse(t`“${name}” has a "${{ field: "stats_since" }}" that is not a time.`);
  }

  const games: SavedGame[] = [];
  for (const [index, entry] of file.games.entries()) {
    if (index % GAMES_A_TURN === 0) await onProgress(index, file.games.length);
    const place = () => t`“${name}” has a fault in game ${{ number: index + 1 }}.`;
    games.push(parseGame(entry, (fault) => refuse(`${place()} ${fault}`)));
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

const notOurs = (name: string): string => t`“${name}” is not a ${{ site: siteName() }} export.`;

function parseJson(name: string, text: string): unknown {
  const trimmed = text.trim();
  if (!trimmed) refuse(t`“${name}” is empty.`);
  try {
    return JSON.parse(trimmed);
  } catch {
    const looksOurs = trimmed.includes(FORMAT) || /^\{\s*("[a-z_": -]*)?$/.test(trimmed);
    if (!looksOurs) refuse(notOurs(name));
    return refuse(t`“${name}” is cut short or damaged. It is not valid JSON.`);
  }
}

/** What a field has to hold, and how to say that it does not. */
type Rule<T> = readonly [is: (value: unknown) => value is T, fault: (field: string) => string];

function parseGame(entry: unknown, fail: (fault: string) => never): SavedGame {
  if (!isFields(entry)) return fail(t`It is not a JSON object.`);
  const read = <T>(field: string, [is, fault]: Rule<T>): T => {
    const value = entry[field] ?? null;
    return is(value) ? value : fail(fault(field));
  };

  const id = read("id", RULES.id).toLowerCase();
  const kind = read("kind", RULES.kind);
  const isDated = kind === "daily" || kind === "archive";
  const game = {
    id,
    variant: read("variant", RULES.variant),
    deal: read("deal", RULES.deal),
    kind,
    date: isDated ? read("date", RULES.day) : read("date", RULES.none),
    continues: entry.continues == null ? null : read("continues", RULES.id).toLowerCase(),
    startedAt: timeOf(read("started_at", RULES.time)),
    playedAt: timeOf(read("played_at", RULES.time)),
    elapsedMs: read("elapsed_ms", RULES.count),
    log: read("log", RULES.log),
  };
  if (game.continues === id) fail(t`It continues itself.`);
  if (isDated && !VARIANTS[game.variant].hasDaily) {
    fail(t`${{ game: gameTitle(game.variant) }} has no daily deal.`);
  }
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
const isId = (value: unknown): value is string => typeof value === "string" && UUID.test(value);
const isKind = (value: unknown): value is GameKind => GAME_KINDS.includes(value as GameKind);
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
