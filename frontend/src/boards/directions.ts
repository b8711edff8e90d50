/** Works out which ways a text board may run: across or down, and from which end of each pile. */
import { parseSlot } from "./card-names";
import type { CardSlot } from "./draft";
import { headingsOf, isUnmistakable, rowsOf, type TextTable } from "./table";
import { cardCount, indentOf, type TextLine } from "./text-lines";

/** A line that is indented further than the others by more spaces than this has skipped a column. */
const MAX_STRAY_INDENT = 4;

/** The lines that are columns, if they run across. A row of empty cells may be an empty one. */
export function columnLinesOf(lines: readonly TextLine[], width: number): TextLine[] {
  const rows = rowsOf(lines);
  const withEmpty = lines.filter(({ kind }) => ["cards", "prose", "emptyRow"].includes(kind));
  if (rows.length >= width || withEmpty.length < width || rows.length === 0) return rows;
  // A spreadsheet may end with more empty rows than there are columns left.
  const hasOnlySpareRowsAfter =
    withEmpty[0] === rows[0] && rowsOf(withEmpty.slice(width)).length === 0;
  return withEmpty.length === width || hasOnlySpareRowsAfter ? withEmpty.slice(0, width) : rows;
}

/** Whether the columns may run across, and whether they may run down, as in `table`. */
export function possibleDirections(
  lines: readonly TextLine[],
  table: TextTable | null,
  width: number,
): [across: boolean, down: boolean] {
  if (!table) return [!isMisalignedTable(lines, width), false];
  const [rows, tableWidth] = [rowsOf(lines), table.columns.length];
  if (isUnmistakable(table) && (table.hasHeadings || tableWidth <= width)) return [false, true];
  // A few short lines may as well be columns that run across, with the empty ones left out.
  const isLargeEnough = tableWidth === width || rows.length >= width;
  const isWholeTable = !table.gap && tableWidth <= width && isLargeEnough;
  if (columnLinesOf(lines, width).length !== width) {
    const isTable = isWholeTable || table.hasEmptyCells;
    return [!isTable, isTable];
  }
  // Without face-down cards, a table with a misplaced card would pass as columns that run across.
  const isDamagedTable = table.hasEmptyCells && tableWidth === width;
  if (isDamagedTable && !hasFaceDown(rows)) return [false, true];
  return [true, isWholeTable];
}

/** Whether lines that do not line up as a table were still meant as one. */
function isMisalignedTable(lines: readonly TextLine[], width: number): boolean {
  const rows = rowsOf(lines);
  if (headingsOf(lines, width)) return rows.some(({ words }) => cardCount(words));
  const [first, ...others] = rows;
  if (!first || first.label) return false;
  if (rows.length > width + 1) return cardCount(first.words) === width;
  const indents = others.map(indentOf);
  return Math.max(...indents) - Math.min(...indents) > MAX_STRAY_INDENT && !hasFaceDown(rows);
}

/** Each way in which the lines may list their cards: true is with the top card first. */
export function possibleOrders(columnLines: readonly TextLine[]): boolean[] {
  if (columnLines[0]?.label?.number === undefined) return [false];
  // Solvers number their lines and put the top card first, but people who number them do not.
  const isBottomFirst = (slots: CardSlot[]) => slots[0]?.isDown && !slots.at(-1)?.isDown;
  if (columnLines.map(slotsOf).some(isBottomFirst)) return [false];
  return hasFaceDown(columnLines) ? [true] : [false, true];
}

const slotsOf = ({ words }: TextLine): CardSlot[] =>
  words.flatMap(({ text }) => parseSlot(text) ?? []);

const hasFaceDown = (rows: readonly TextLine[]): boolean =>
  rows.flatMap(slotsOf).some(({ isDown }) => isDown);
