/** What the scripts that answer each line of standard input share. */
import { createInterface } from "node:readline";
import {
  type Card,
  type Column,
  dealPosition,
  formatCard,
  isDealNumber,
  isVariantKey,
  KING,
  MAX_DEAL,
  makeCard,
  type Position,
  RANKS,
  RuleError,
  SUITS,
  VARIANT_KEYS,
  VARIANTS,
  type Variant,
} from "../src/engine";

export interface Start {
  readonly deal: number | null;
  readonly position: Position;
  /** The other keys of its JSON object. */
  readonly rest: Record<string, unknown>;
}

/** Its message is a sentence that names what is wrong with a line of input. */
export class BadInput extends Error {}

export function complain(message: string): void {
  console.error(message);
  process.exitCode = 2;
}

/**
 * Prints the answer to each start as a line of JSON. One that cannot be read is named on standard
 * error, and gets `{"error": …}` in its place unless `skipsErrors`.
 */
export async function answerEach(
  key: string | undefined,
  answer: (start: Start) => Promise<object>,
  { skipsErrors = false } = {},
): Promise<void> {
  if (!isVariantKey(key)) {
    const keys = VARIANT_KEYS.join(", ");
    return complain(`Name a variant (${keys}), and give deal numbers on standard input.`);
  }
  for await (const line of createInterface({ input: process.stdin })) {
    const text = line.trim();
    try {
      if (text) console.log(JSON.stringify(await answer(readStart(VARIANTS[key], text))));
    } catch (error) {
      if (!(error instanceof BadInput || error instanceof RuleError)) throw error;
      complain(error.message);
      if (!skipsErrors) console.log(JSON.stringify({ error: error.message }));
    }
  }
}

/** A deal number, `{"deal": N}` or `{"columns": …}`. */
export function readStart(variant: Variant, text: string): Start {
  const { deal, columns, ...rest } = readObject(text);
  if (columns !== undefined) return { deal: null, position: readLayout(variant, columns), rest };
  if (deal === undefined) throw new BadInput('The object needs a "deal" or "columns".');
  if (!isDealNumber(deal)) {
    const shown = (typeof deal === "string" ? deal : JSON.stringify(deal)).slice(0, 20);
    throw new BadInput(`"${shown}" is not a deal number; those run from 1 to ${MAX_DEAL}.`);
  }
  return { deal, position: dealPosition(variant, deal), rest };
}

function readObject(text: string): Record<string, unknown> {
  if (!text.startsWith("{")) return { deal: /^\d+$/.test(text) ? Number(text) : text };
  try {
    return JSON.parse(text);
  } catch {
    throw new BadInput("This is not one whole JSON object on one line.");
  }
}

/** Cards that are in no column count as home, so they must be the lowest of their suits. */
function readLayout(variant: Variant, given: unknown): Position {
  const { title, decks, faceDown } = variant;
  if (!Array.isArray(given) || given.length !== faceDown.length) {
    throw new BadInput(`"columns" must list the ${faceDown.length} columns of ${title}.`);
  }
  const copies = new Array<number>(52).fill(0);
  const take = (face: Card): Card => {
    const taken = copies[face] ?? 0;
    if (taken === decks) throw new BadInput(`${formatCard(face)} appears too often for ${title}.`);
    copies[face] = taken + 1;
    return face + 52 * taken;
  };
  const columns = given
    .map(readColumn)
    .map(({ cards, down }) => ({ cards: cards.map(take), down }));
  const foundations = Array.from({ length: 4 * decks }, (_, index) => {
    const pile: Card[] = [];
    const cardOf = (rank: number) => makeCard(rank, Math.floor(index / decks));
    while (pile.length < KING && copies[cardOf(pile.length + 1)] !== decks) {
      pile.push(take(cardOf(pile.length + 1)));
    }
    return pile;
  });
  const missing = copies.findIndex((count) => count < decks);
  if (missing >= 0) {
    const card = formatCard(missing);
    throw new BadInput(`${card} is missing. It cannot be home while a lower card is in a column.`);
  }
  return { variant, columns, foundations, score: 0 };
}

function readColumn(given: { down?: unknown; up?: unknown } | null, index: number): Column {
  const { down, up } = given ?? {};
  if (!Array.isArray(down) || !Array.isArray(up)) {
    throw new BadInput(`Column ${index + 1} must be like {"down": ["2D"], "up": ["5H", "QC"]}.`);
  }
  if (down.length > 0 && up.length === 0) {
    throw new BadInput(`Column ${index + 1} has a face-down card on top.`);
  }
  return { cards: [...down, ...up].map(readCard), down: down.length };
}

function readCard(text: unknown): Card {
  if (typeof text !== "string" || !new RegExp(`^[${RANKS}][${SUITS}]$`).test(text)) {
    throw new BadInput(`${JSON.stringify(text).slice(0, 20)} is not a card; cards look like "TH".`);
  }
  return makeCard(RANKS.indexOf(text.charAt(0)) + 1, SUITS.indexOf(text.charAt(1)));
}
