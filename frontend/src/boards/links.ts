/** A board in one word: a deal number, the link of a deal, or the link of a position. */
import { formatCard, isVariantKey, RANKS, SUITS, VARIANTS, type Variant } from "../engine";
import {
  type BoardDraft,
  type CardSlot,
  normalizeText,
  parseCardName,
  parseRank,
  sortedHeights,
} from "./draft";
import { BoardError } from "./errors";
import { dealtBoard, type InputBoard } from "./validation";

const VERSION = "1";
const NUMBER = /^(?:ms)?(\d{1,20})$/i;
const LINK = /\/(play\/|daily\/|solver\/?#)([\w/-]*)(\.\d)?/;
const CARDS = `(?:[${RANKS}][${SUITS}]|xx)*`;
const COLUMN = new RegExp(`^(?:(${CARDS})-)?(${CARDS})$`);

export const isDealText = (line: string): boolean => NUMBER.test(normalizeText(line));

export const isReference = (line: string): boolean =>
  isDealText(line) || LINK.test(normalizeText(line));

export function parseReference(variant: Variant, line: string): BoardDraft {
  const digits = NUMBER.exec(normalizeText(line))?.[1];
  if (digits) return dealtBoard(variant, BigInt(digits));
  const [, kind, path = "", fraction] = LINK.exec(normalizeText(line)) ?? [];
  if (!kind) throw new BoardError("unreadable", line);
  if (kind === "daily/") throw new BoardError("daily_link");
  if (fraction) throw new BoardError("bad_link");
  if (kind !== "play/") return parsePosition(path, variant);
  const [, key = "", deal = ""] = /^([\w-]*)\/(\d{1,20})\/?$/.exec(path) ?? [];
  return dealtBoard(requireVariant(key, variant), BigInt(deal));
}

/** The game that `key` names, which must be the `expected` one if there is any. */
export function requireVariant(key: string, expected?: Variant): Variant {
  if (!isVariantKey(key)) throw new BoardError("bad_link");
  if (expected && key !== expected.key) throw new BoardError("other_game", key);
  return expected ?? VARIANTS[key];
}

/** What follows the "#" in a position's link: "1/yukon/8D/xx-4S7C9S2HKH/…/0000". */
export function formatPosition({ variant, columns, foundations }: InputBoard): string {
  const names = (slots: readonly CardSlot[]) =>
    slots.map(({ card }) => (card === null ? "xx" : formatCard(card))).join("");
  const written = columns.map((slots) => {
    const down = slots.filter(({ isDown }) => isDown).length;
    return (down > 0 ? `${names(slots.slice(0, down))}-` : "") + names(slots.slice(down));
  });
  const heights = foundations.map((height) => `0${RANKS}`.charAt(height)).join("");
  return [VERSION, variant.key, ...written, heights].join("/");
}

/** The board is not checked, since a link may hold one that is half set up. */
export function parsePosition(text: string, expected?: Variant): InputBoard {
  const [version, key = "", ...parts] = text.replace(/\/$/, "").split("/");
  const heights = parts.pop();
  if (version !== VERSION || heights === undefined) throw new BoardError("bad_link");
  const variant = requireVariant(key, expected);
  const { decks } = variant;
  if (!new RegExp(`^[0${RANKS}]{${4 * decks}}$`).test(heights)) throw new BoardError("bad_link");
  const suits = [...SUITS].map((_, suit) =>
    [...heights.slice(suit * decks, (suit + 1) * decks)].map(parseRank),
  );
  return { variant, columns: parts.map(columnOf), foundations: sortedHeights(suits) };
}

function columnOf(text: string): CardSlot[] {
  const found = COLUMN.exec(text);
  if (!found) throw new BoardError("bad_link");
  const slots = (names: string | undefined, isDown: boolean) =>
    (names?.match(/../g) ?? []).map((name) => ({ card: parseCardName(name), isDown }));
  return [...slots(found[1], true), ...slots(found[2], false)];
}
