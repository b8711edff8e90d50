/** Parses a reference to a board: a deal number, a deal's link or a position's link. */
import { formatCard, isVariantKey, RANKS, SUITS, VARIANTS, type Variant } from "../engine";
import { parseCardName } from "./card-names";
import { normalizeText } from "./characters";
import { type BoardDraft, type CardSlot, sortedHeights } from "./draft";
import { BoardError } from "./errors";
import { isLongerThan, MAX_LINE_LENGTH } from "./limits";
import { dealtBoard, type InputBoard } from "./validation";

/**
 * Whether a card may leave a foundation. "allowed" leaves that to the variant, and the other two
 * forbid it. They are written in links, so they cannot be renamed.
 */
export type TakeBackRule = "allowed" | "no-take-backs" | "kpatience";

/** A position's link of version 2 has a `TakeBackRule` after the variant. Version 1 has none. */
const PLAIN_VERSION = "1";
const VERSION_WITH_RULE = "2";
/** "973", or PySolFC's name for the same deal, "ms973". Its own long numbers follow a "#". */
const NUMBER = /^(?:ms|#(?=\d{17}))?(\d{1,20})$/i;
/** The groups are the kind of link, the rest of its path, and a decimal fraction after the path. */
const LINK = /\/(play\/|daily\/|solver\/?#)([\w/-]*)(\.\d)?/;
const CARDS = `(?:[${RANKS}][${SUITS}]|xx)*`;
/** A column in a position's link: any face-down cards and a "-", and then the face-up cards. */
const COLUMN = new RegExp(`^(?:(${CARDS})-)?(${CARDS})$`);

export const isDealText = (line: string): boolean => NUMBER.test(normalizeText(line));

export const isReference = (line: string): boolean =>
  isDealText(line) || LINK.test(normalizeText(line));

export function parseReference(variant: Variant, line: string): BoardDraft {
  checkLength(line);
  const digits = NUMBER.exec(normalizeText(line))?.[1];
  if (digits) return dealtBoard(variant, BigInt(digits));
  const [, prefix, path = "", fraction] = LINK.exec(normalizeText(line)) ?? [];
  if (!prefix) throw new BoardError("unreadable", line);
  if (prefix === "daily/") throw new BoardError("daily_link");
  // "/play/yukon/1.5" must not be read as deal 1.
  if (fraction) throw new BoardError("bad_link");
  if (prefix !== "play/") return parsePositionPath(path, variant);
  const [, key = "", deal = ""] = /^([\w-]*)\/(\d{1,20})\/?$/.exec(path) ?? [];
  // If the path did not match, `key` is empty, which `requireVariant` refuses as a bad link.
  return dealtBoard(requireVariant(key, variant), BigInt(deal));
}

/** The variant that `key` names. Throws if there is none, or if it is not the `expected` one. */
export function requireVariant(key: string, expected?: Variant): Variant {
  if (!isVariantKey(key)) throw new BoardError("bad_link");
  if (expected && key !== expected.key) throw new BoardError("other_game", key);
  return expected ?? VARIANTS[key];
}

/** The rule that the board's source asks for. */
export function takeBackRuleOf(board: BoardDraft): TakeBackRule {
  if (board.isKPatienceSave) return "kpatience";
  return board.linkForbidsTakeBacks ? "no-take-backs" : "allowed";
}

/** A board's variant and cards, as in a link: "1/yukon/8D/xx-4S7C9S2HKH/…/0000". */
export const formatPosition = (board: InputBoard): string => formatPositionLink(board, "allowed");

/** What follows the "#" in a position's link. It has the lowest version that can hold the rule. */
export function formatPositionLink(
  { variant, columns, foundations }: InputBoard,
  rule: TakeBackRule,
): string {
  const names = (slots: readonly CardSlot[]) =>
    slots.map(({ card }) => (card === null ? "xx" : formatCard(card))).join("");
  const written = columns.map((slots) => {
    const down = slots.filter(({ isDown }) => isDown).length;
    return (down > 0 ? `${names(slots.slice(0, down))}-` : "") + names(slots.slice(down));
  });
  const heights = foundations.map((height) => `0${RANKS}`.charAt(height)).join("");
  const start =
    rule === "allowed" ? [PLAIN_VERSION, variant.key] : [VERSION_WITH_RULE, variant.key, rule];
  return [...start, ...written, heights].join("/");
}

/** Reads what `formatPositionLink` writes. It does not validate: the board may be half set up. */
export function parsePosition(text: string): InputBoard {
  checkLength(text);
  return parsePositionPath(text);
}

function checkLength(text: string): void {
  if (isLongerThan(text, MAX_LINE_LENGTH)) throw new BoardError("long_line", MAX_LINE_LENGTH);
}

function parsePositionPath(text: string, expected?: Variant): InputBoard {
  const [version, key = "", ...parts] = text.replace(/\/$/, "").split("/");
  const rule = version === VERSION_WITH_RULE ? parts.shift() : undefined;
  const heights = parts.pop();
  const isKnownRule = rule === "no-take-backs" || (rule === "kpatience" && key === "yukon");
  const isKnownFormat = version === PLAIN_VERSION || isKnownRule;
  if (!isKnownFormat || heights === undefined) throw new BoardError("bad_link");
  const variant = requireVariant(key, expected);
  const { decks } = variant;
  if (!new RegExp(`^[0${RANKS}]{${4 * decks}}$`).test(heights)) throw new BoardError("bad_link");
  const suits = [...SUITS].map((_, suit) =>
    [...heights.slice(suit * decks, (suit + 1) * decks)].map((rank) => `0${RANKS}`.indexOf(rank)),
  );
  const board = { variant, columns: parts.map(columnOf), foundations: sortedHeights(suits) };
  if (rule === "kpatience") return { ...board, isKPatienceSave: true };
  return rule === "no-take-backs" ? { ...board, linkForbidsTakeBacks: true } : board;
}

function columnOf(text: string): CardSlot[] {
  const found = COLUMN.exec(text);
  if (!found) throw new BoardError("bad_link");
  const slots = (names: string | undefined, isDown: boolean) =>
    (names?.match(/../g) ?? []).map((name) => ({ card: parseCardName(name), isDown }));
  return [...slots(found[1], true), ...slots(found[2], false)];
}
