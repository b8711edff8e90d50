/** Parses a text board, whose columns run either across its lines or down them. */
import type { Variant } from "../engine";
import type { Interpretation } from "./ambiguity";
import { parseSlot } from "./card-names";
import { columnLinesOf, possibleDirections, possibleOrders } from "./directions";
import type { BoardDraft, CardSlot, WrittenCard } from "./draft";
import { BoardError } from "./errors";
import { parseFoundations } from "./foundations";
import { MAX_COLUMNS } from "./limits";
import { findTable, type TextTable } from "./table";
import { filledWords, type TextLine } from "./text-lines";

/** The ways in which the lines may have been meant, the likeliest first. */
export function interpretText(variant: Variant, lines: readonly TextLine[]): Interpretation[] {
  const width = variant.faceDown.length;
  let foundations: number[] | undefined;
  let isTopFirst: boolean | undefined;
  for (const line of lines) {
    if (line.kind === "otherPile") {
      const game = line.folded.includes("FREE") ? "FreeCell" : "Klondike";
      throw new BoardError("unsupported_game", game, { line: line.number });
    }
    if (line.skippedColumn) {
      throw new BoardError("column_number", "", { line: line.number, column: line.skippedColumn });
    }
    if (line.kind === "foundations") {
      if (foundations) {
        throw new BoardError("bad_foundations", line.words[0]?.text ?? "", { line: line.number });
      }
      foundations = parseFoundations(variant, line);
    }
    if (line.kind === "order") isTopFirst = line.folded.includes("TOP");
  }

  function downwards({ columns, gap }: TextTable, addedColumns: number): BoardDraft {
    if (columns.length > MAX_COLUMNS) throw new BoardError("column_count", columns.length);
    const added = Array.from({ length: addedColumns }, () => []);
    const draft = draftOf([...columns, ...added], foundations, isTopFirst === true);
    if (gap) throw gap;
    return draft;
  }

  const columnLines = columnLinesOf(lines, width);
  const table = findTable(lines, width);
  const [mayRunAcross, mayRunDown] = possibleDirections(lines, table, width);
  if (!mayRunAcross && !table?.hasKnownPlaces) throw new BoardError("misaligned");
  const interpretations: Interpretation[] = [];
  if (mayRunAcross) {
    const orders = isTopFirst === undefined ? possibleOrders(columnLines) : [isTopFirst];
    for (const isReversed of orders) {
      const parse = () => draftOf(columnsAcross(columnLines), foundations, isReversed);
      interpretations.push({ parse, ambiguity: "ambiguous_order" });
    }
  }
  if (table && mayRunDown) {
    // Rows often stop at their last card, which hides any empty columns on the right. But a
    // table of a one-deck game must not pass as a two-deck game that has one deck at home.
    const hasEnoughCards = table.columns.flat().length > 52 * (variant.decks - 1);
    const mayAdd = hasEnoughCards || foundations !== undefined;
    const missing = width - table.columns.length;
    for (const added of mayAdd && missing > 0 ? [0, missing] : [0]) {
      const parse = () => downwards(table, added);
      interpretations.push({ parse, ambiguity: "ambiguous_direction" });
    }
  }
  return interpretations;
}

function columnsAcross(lines: readonly TextLine[]): WrittenCard[][] {
  if (lines.length > MAX_COLUMNS) throw new BoardError("column_count", lines.length);
  // The first column decides whether every column must have a number, or none may.
  const isNumbered = lines[0]?.label?.number !== undefined;
  for (const [at, { kind, label, number }] of lines.entries()) {
    if (kind === "cards" && label?.number !== (isNumbered ? at + 1 : undefined)) {
      throw new BoardError("column_number", "", { line: number, column: isNumbered ? at + 1 : 1 });
    }
  }
  return lines.map((line) => {
    // A dash alone is an empty column. Beside cards it is refused: it may mean "face down".
    const words = filledWords(line).length > 0 ? line.words : [];
    return words.map(({ text }) => ({ text, line: line.number }));
  });
}

function draftOf(
  written: readonly (readonly WrittenCard[])[],
  foundations: readonly number[] | undefined,
  isReversed: boolean,
): BoardDraft {
  const slots = written.map((cards, at) => cards.map((card) => slotOf(card, at + 1)));
  const bottomFirst = <T>(cards: readonly T[]) => (isReversed ? [...cards].reverse() : cards);
  return { columns: slots.map(bottomFirst), foundations, written: written.map(bottomFirst) };
}

function slotOf({ text, line }: WrittenCard, column: number): CardSlot {
  const slot = parseSlot(text);
  if (!slot) throw new BoardError("bad_card", text, { line, column });
  return slot;
}
