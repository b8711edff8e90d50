/**
 * Writes and reads the part of a challenge's link that follows "#". docs/challenges.md gives the
 * format. Links that have been sent must open for ever, so any change needs a new version.
 */
import {
  crc32,
  dealPosition,
  formatEntry,
  isWon,
  legalMoves,
  type Move,
  type Position,
  play,
  VARIANTS,
} from "../engine";
import type { GameSpec } from "../sync/library";
import { MAX_CHALLENGE_CODE_LENGTH } from "./links";
import type { GameResult } from "./result";

const VERSION = "1";
/** Chat apps leave letters and digits alone, but may drop or restyle any punctuation. */
const DIGITS = "0123456789ABCDEFGHIJKLMNOPQRSTUVWXYZabcdefghijklmnopqrstuvwxyz";
const BASE = BigInt(DIGITS.length);
const CHECKSUM_LENGTH = 6;
const FIELD_COUNT = 7;
const MAX_FIELD_LENGTH = 6;
const MAX_FIELD_VALUE = DIGITS.length ** MAX_FIELD_LENGTH - 1;
/** A forced move takes no room in a code, so the code's length alone does not limit the work. */
const MAX_LINE_LENGTH = 1000;

type Deal = Pick<GameSpec, "variant" | "deal">;

/** The `FIELD_COUNT` numbers that follow a code's checksum. */
type Fields = [
  elapsedMs: number,
  hints: number,
  undos: number,
  peeks: number,
  uncountedUndosFlag: number,
  lineLength: number,
  movesLeftOut: number,
];

export interface Challenge {
  readonly result: GameResult;
  /** The winning moves. There are fewer than `result.moves` if detours had to be left out. */
  readonly line: readonly Move[];
}

/** Null if the line is too long for any code. */
export function writeChallenge(deal: Deal, { result, line }: Challenge): string | null {
  if (line.length > MAX_LINE_LENGTH) return null;
  const { elapsedMs, hints, undos, peeks, hasUncountedUndos, moves } = result;
  const leftOut = moves - line.length;
  const fields: Fields = [
    elapsedMs,
    hints,
    undos,
    peeks,
    Number(hasUncountedUndos),
    line.length,
    leftOut,
  ];
  const body = fields.map(writeField).join("") + toDigits(numberOfLine(deal, line));
  const code = VERSION + checksumOf(deal, body) + body;
  return code.length <= MAX_CHALLENGE_CODE_LENGTH ? code : null;
}

/** Null unless the code is whole, was written for this deal, and its moves win by the rules. */
export function readChallenge(deal: Deal, code: string): Challenge | null {
  if (code.length > MAX_CHALLENGE_CODE_LENGTH || !/^[0-9A-Za-z]+$/.test(code)) return null;
  let rest = code.slice(VERSION.length + CHECKSUM_LENGTH);
  if (!code.startsWith(VERSION + checksumOf(deal, rest))) return null;

  const fields: number[] = [];
  while (fields.length < FIELD_COUNT) {
    const length = DIGITS.indexOf(rest.charAt(0));
    if (length > MAX_FIELD_LENGTH || rest.length <= length) return null;
    fields.push(Number(fromDigits(rest.slice(1, 1 + length))));
    rest = rest.slice(1 + length);
  }
  const [elapsedMs, hints, undos, peeks, uncountedUndosFlag, lineLength, leftOut] =
    fields as Fields;
  if (lineLength > MAX_LINE_LENGTH) return null;
  const line = winningLineOf(deal, fromDigits(rest), lineLength);
  if (!line) return null;
  const help = { hints, undos, peeks, hasUncountedUndos: uncountedUndosFlag !== 0 };
  return { result: { moves: lineLength + leftOut, elapsedMs, ...help }, line };
}

const checksumOf = ({ variant, deal }: Deal, body: string): string =>
  toDigits(BigInt(crc32(`${variant} ${deal} ${body}`))).padStart(CHECKSUM_LENGTH, "0");

/** A field is one digit that gives its length, and then that many digits. */
function writeField(value: number): string {
  const digits = toDigits(BigInt(Math.min(Math.round(value), MAX_FIELD_VALUE)));
  return digits.length + digits;
}

/** Zero has no digits. */
function toDigits(value: bigint): string {
  let digits = "";
  for (let rest = value; rest > 0n; rest /= BASE) digits = DIGITS[Number(rest % BASE)] + digits;
  return digits;
}

const fromDigits = (digits: string): bigint =>
  [...digits].reduce((value, digit) => value * BASE + BigInt(DIGITS.indexOf(digit)), 0n);

/** Sorted by notation, so that the format does not depend on how the engine lists moves. */
const choicesIn = (position: Position): Move[] =>
  legalMoves(position).sort((a, b) => (formatEntry(a) < formatEntry(b) ? -1 : 1));

/**
 * A line as one number. Each move is a digit, the first move the lowest: its place among the legal
 * moves, in a base that is the number of legal moves. A move then takes about three bits.
 */
function numberOfLine({ variant, deal }: Deal, line: readonly Move[]): bigint {
  let position = dealPosition(VARIANTS[variant], deal);
  let number = 0n;
  let placeValue = 1n;
  for (const move of line) {
    const choices = choicesIn(position).map(formatEntry);
    number += placeValue * BigInt(choices.indexOf(formatEntry(move)));
    placeValue *= BigInt(choices.length);
    position = play(position, move);
  }
  return number;
}

/** The reverse of `numberOfLine`. Null unless the last of `length` moves is the one that wins. */
function winningLineOf({ variant, deal }: Deal, number: bigint, length: number): Move[] | null {
  let position = dealPosition(VARIANTS[variant], deal);
  let rest = number;
  const line: Move[] = [];
  while (line.length < length) {
    const choices = choicesIn(position);
    if (choices.length === 0 || isWon(position)) return null;
    const move = choices[Number(rest % BigInt(choices.length))] as Move;
    rest /= BigInt(choices.length);
    line.push(move);
    position = play(position, move);
  }
  return rest === 0n && isWon(position) ? line : null;
}
