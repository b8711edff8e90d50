/** Log entries as text, such as "t3-t5:4" and "undo". docs/rules.md has the notation. */
import { SUITS } from "./cards";
import { RuleError } from "./errors";
import type { Move } from "./moves";

const KEYWORDS = ["undo", "hint", "peek", "resign"] as const;
export type KeywordEntry = (typeof KEYWORDS)[number];
export type Entry = Move | KeywordEntry;

const SHIFT = /^t(10|[1-9])-t(10|[1-9]):([1-9][0-9]{0,2})$/;
const TO_FOUNDATION = /^t(10|[1-9])-f$/;
const FROM_FOUNDATION = /^f([CDHS])-t(10|[1-9])$/;

export function parseMove(text: string): Move {
  const column = (digits: string | undefined) => Number(digits) - 1;
  const shift = SHIFT.exec(text);
  if (shift) {
    const [, source, target, count] = shift;
    return { kind: "shift", source: column(source), target: column(target), count: Number(count) };
  }
  const home = TO_FOUNDATION.exec(text);
  if (home) return { kind: "toFoundation", source: column(home[1]) };
  const back = FROM_FOUNDATION.exec(text);
  if (back) {
    return { kind: "fromFoundation", suit: SUITS.indexOf(text.charAt(1)), target: column(back[2]) };
  }
  throw new RuleError(
    "malformed",
    `"${text.slice(0, 20)}" is not a move; moves look like "t3-t5:4", "t3-f" or "fH-t2".`,
  );
}

export const parseEntry = (text: string): Entry =>
  KEYWORDS.find((word) => word === text) ?? parseMove(text);

/** Each entry has exactly one spelling, so logs compare as strings. */
export function formatEntry(entry: Entry): string {
  if (typeof entry === "string") return entry;
  switch (entry.kind) {
    case "shift":
      return `t${entry.source + 1}-t${entry.target + 1}:${entry.count}`;
    case "toFoundation":
      return `t${entry.source + 1}-f`;
    case "fromFoundation":
      return `f${SUITS[entry.suit]}-t${entry.target + 1}`;
  }
}

export const isSameMove = (move: Move, other: Move | undefined): boolean =>
  other !== undefined && formatEntry(move) === formatEntry(other);
