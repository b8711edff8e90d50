/** Parses the line of a text board that states its foundations. */
import { rankOf, suitOf, type Variant } from "../engine";
import { parseCardName, parseSuit } from "./card-names";
import { foldCharacters, normalizeText } from "./characters";
import { sortedHeights } from "./draft";
import { BoardError } from "./errors";
import { filledWords, type TextLine } from "./text-lines";

const SUIT_AND_RANK = /^(.)(?:-*0|-+(.+))$/;

/** The height of each foundation. One that is left out is empty. */
export function parseFoundations({ decks }: Variant, line: TextLine): number[] {
  const suits: number[][] = [[], [], [], []];
  for (const { text } of filledWords(line)) {
    const found = suitAndHeight(text);
    const piles = found && suits[found.suit];
    if (!found || !piles || piles.length === decks) {
      throw new BoardError("bad_foundations", text, { line: line.number });
    }
    piles.push(found.height);
  }
  return sortedHeights(
    suits.map((piles) => Array.from({ length: decks }, (_, at) => piles[at] ?? 0)),
  );
}

/** A foundation is written as "H-5", as "H-0" if it is empty, or as its top card, "5H". */
function suitAndHeight(word: string): { suit: number; height: number } | null {
  const [, sign = "", rank] = SUIT_AND_RANK.exec(normalizeText(foldCharacters(word))) ?? [];
  const suit = parseSuit(sign);
  if (suit !== null && !rank) return { suit, height: 0 };
  const card = parseCardName(suit === null ? word : rank + sign);
  return card === null ? null : { suit: suitOf(card), height: rankOf(card) };
}
