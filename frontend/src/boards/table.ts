/** Reads lines as a table whose columns run downwards, as cards lie on a real table. */
import { type CellGrid, splitIntoCells } from "./cells";
import type { WrittenCard } from "./draft";
import { BoardError } from "./errors";
import { cardCount, type LineWord, type TextLine } from "./text-lines";

export interface TextTable {
  /** As many as the text shows, which may not be as many as the game has. */
  readonly columns: readonly (readonly WrittenCard[])[];
  readonly hasHeadings: boolean;
  /** Whether a row skips a cell between cards, as a column written on one line never does. */
  readonly hasEmptyCells: boolean;
  /** The error for the first card that has an empty cell above it. */
  readonly gap?: BoardError;
  /** Whether the text shows where the empty columns are. */
  readonly hasKnownPlaces: boolean;
}

/** The words of a row, by the number of their cell. */
type FilledCells = Map<number, LineWord[]>;

export const isUnmistakable = ({ hasHeadings, hasEmptyCells, gap }: TextTable): boolean =>
  hasHeadings || (hasEmptyCells && !gap);

export const rowsOf = (lines: readonly TextLine[]): TextLine[] =>
  lines.filter(({ kind }) => kind === "cards" || kind === "prose");

/** The headings of a table's columns, but not those of the places in columns that run across. */
export function headingsOf(lines: readonly TextLine[], width: number): TextLine | undefined {
  const headings = lines.find(({ kind }) => kind === "headings");
  const labels = rowsOf(lines).flatMap(({ label }) => label ?? []);
  if (labels.some(({ style }) => style === "column")) return undefined;
  return headings?.words.length === width || labels.length === 0 ? headings : undefined;
}

/** Null if the lines cannot be a table. `width` is the game's number of columns. */
export function findTable(lines: readonly TextLine[], width: number): TextTable | null {
  const [rows, headings] = [rowsOf(lines), headingsOf(lines, width)];
  const hasColumnLabels = rows.some(({ label }) => label && label.style !== "bare");
  if (!rows.some(({ words }) => cardCount(words)) || (hasColumnLabels && !headings)) return null;
  const grid = splitIntoCells(rows, headings, width);
  if (!grid) return null;
  const filled = rows.map((row, at) => filledCells(row, grid.rows[at] ?? []));
  const cellsWithCard = filled.flatMap((row) => [...row].filter(([, words]) => cardCount(words)));
  const cardCells = new Set(cellsWithCard.map(([cell]) => cell).sort((a, b) => a - b));
  const [firstCardCell = 0] = cardCells;
  const columnCells = columnCellsOf(grid, [...cardCells], width);
  // After a margin of empty cells, an empty first column cannot be told from an empty last one.
  const isLostInMargin = (columnCells[0] ?? 0) > grid.firstCell && columnCells.length < width;
  const hasKnownPlaces = grid.showsEmptyColumns && (grid.headings.length > 0 || !isLostInMargin);

  const hasEmptyCells = filled.some((row) => {
    const last = Math.max(0, ...[...row.keys()].filter((cell) => cardCells.has(cell)));
    return columnCells.some((cell) => !row.has(cell) && firstCardCell <= cell && cell < last);
  });
  const hasCrowdedCell = cellsWithCard.some(([, words]) => cardCount(words) > 1);
  if (hasCrowdedCell && !headings && !hasEmptyCells) return null;
  const columns = columnCells.map((): WrittenCard[] => []);
  let gap: BoardError | undefined;
  let depth = 0;
  for (const [rowAt, row] of filled.entries()) {
    const { number: line, typed } = rows[rowAt] as TextLine;
    for (const [at, cards] of columns.entries()) {
      const words = row.get(columnCells[at] ?? 0);
      if (!words) continue;
      const text = typed.slice(words[0]?.start, words.at(-1)?.end).join("");
      if (cards.length < depth) gap ??= new BoardError("gap", text, { line, column: at + 1 });
      cards.push({ text, line });
    }
    if (columnCells.some((cell) => row.has(cell))) depth++;
  }
  return { columns, hasHeadings: headings !== undefined, hasEmptyCells, gap, hasKnownPlaces };
}

function filledCells({ words }: TextLine, cells: readonly number[]): FilledCells {
  const filled: FilledCells = new Map();
  for (const [at, word] of words.entries()) {
    if (word.isPlaceholder) continue;
    const cell = cells[at] ?? 0;
    if (!filled.has(cell)) filled.set(cell, []);
    filled.get(cell)?.push(word);
  }
  return filled;
}

/** The cell of each column. Other cells that hold no card are remarks, and are left out. */
function columnCellsOf(grid: CellGrid, cardCells: readonly number[], width: number): number[] {
  const { headings, firstCell, cellCount } = grid;
  if (headings.length > 0) return [...new Set([...headings, ...cardCells])];
  const range = (from: number, to: number) =>
    Array.from({ length: to - from }, (_, at) => from + at);
  const [first, end] = [cardCells[0] ?? 0, (cardCells.at(-1) ?? 0) + 1];
  const start = Math.min(firstCell, first);
  if (end - start <= width) return range(start, Math.min(Math.max(cellCount, end), start + width));
  // The table has a margin of empty cells, so only its cards can show where it begins.
  return range(first, end);
}
