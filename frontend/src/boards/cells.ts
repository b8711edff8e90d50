/** Works out which cell of a table each word is in, from separators or from how words line up. */
import { withoutVariationSelectors } from "./characters";
import { indentOf, type LineWord, type TextLine } from "./text-lines";

/** The one that most rows have separates the cells. In a tie, it is the earliest. */
const DELIMITERS = ["\t", "|", ";", ","];

export interface CellGrid {
  /** For each row, the cell of each of its words, counted from 0. */
  readonly rows: readonly (readonly number[])[];
  /** The cell of each heading. It is empty if the headings do not say where the cells are. */
  readonly headings: readonly number[];
  /** The first cell after any border and row numbers. */
  readonly firstCell: number;
  readonly cellCount: number;
  /** False if the spacing does not show how many empty columns lie between the others. */
  readonly showsEmptyColumns: boolean;
}

interface Span {
  readonly start: number;
  readonly end: number;
}

const distinctCount = (values: readonly number[]) => new Set(values).size;

/** Null if the rows do not line up as a table. `width` is the game's number of columns. */
export function splitIntoCells(
  rows: readonly TextLine[],
  headings: TextLine | undefined,
  width: number,
): CellGrid | null {
  // A tab after the last word may be a stray one, in a table that has another separator.
  const separates = (sign: string, { folded }: TextLine) =>
    sign === "\t" ? /\t[^\t]/.test(folded) : folded.includes(sign);
  const rowsWith = (sign: string) => rows.filter((row) => separates(sign, row)).length;
  const delimiter = DELIMITERS.reduce((best, sign) =>
    rowsWith(sign) > rowsWith(best) ? sign : best,
  );
  if (rowsWith(delimiter) > 0) return delimited(rows, headings, delimiter, width);
  if (rows.some(({ folded, words }) => folded.includes("\t") && words.length === 1)) {
    return delimited(rows, headings, "\t", width);
  }
  return aligned(rows, headings, width);
}

function delimited(
  rows: readonly TextLine[],
  headings: TextLine | undefined,
  delimiter: string,
  width: number,
): CellGrid {
  /** For each place in the line, how many delimiters outside quotes come before it. */
  function cellsBefore({ folded }: TextLine): number[] {
    const counts = [0];
    let [count, isQuoted] = [0, false];
    for (const character of folded) {
      if (character === '"') isQuoted = !isQuoted;
      if (character === delimiter && !isQuoted) count++;
      counts.push(count);
    }
    return counts;
  }
  function cellsOf(line: TextLine): number[] {
    const counts = cellsBefore(line);
    return line.words.map(({ start }) => counts[start] ?? 0);
  }

  const mostCells = 1 + Math.max(...rows.map((row) => cellsBefore(row).at(-1) ?? 0));
  const hasBorder = mostCells > width && rows.every(({ folded }) => /^ *\|/.test(folded));
  const hasRightBorder = hasBorder && rows.every(({ folded }) => /\| *$/.test(folded));
  const headingCells = headings ? cellsOf(headings) : [];
  // Headings that share a cell were typed with spaces, above rows that have a delimiter.
  const areHeadingsInCells = distinctCount(headingCells) === headingCells.length;
  return {
    rows: rows.map(cellsOf),
    headings: areHeadingsInCells ? headingCells : [],
    firstCell: Number(hasBorder) + Number(rows.some(({ label }) => label)),
    cellCount: mostCells - Number(hasRightBorder),
    showsEmptyColumns: true,
  };
}

/** Words that overlap from line to line are in one cell. */
function aligned(
  rows: readonly TextLine[],
  headings: TextLine | undefined,
  width: number,
): CellGrid | null {
  if (!headings && !isPadded(rows)) return null;
  const spans = measure(rows);
  // A heading of one digit may stand just beside its cards.
  const headingSpans = (headings?.words ?? []).map(({ start, end }) =>
    end - start === 1 ? { start: start - 1, end: end + 1 } : { start, end },
  );
  const labels = rows.flatMap(({ label }) => label?.word ?? []);
  const bands = merge([...headingSpans, ...labels, ...spans.flat()]);
  const firstCell = labels.length > 0 ? 1 : 0;
  const hasEveryColumn = headings !== undefined || bands.length - firstCell >= width;
  const spaced = hasEveryColumn ? null : evenlySpaced(bands, firstCell + width);
  const numbers = spaced ?? [...bands.keys()];
  const cellAt = new Map<number, number>();
  for (const [at, { start, end }] of bands.entries()) {
    for (let place = start; place < end; place++) cellAt.set(place, numbers[at] ?? 0);
  }
  const cellsOf = (row: readonly Span[]) => row.map(({ start }) => cellAt.get(start) ?? 0);
  const [headingCells, rowCells] = [cellsOf(headingSpans), spans.map(cellsOf)];
  if ([headingCells, ...rowCells].some((cells) => distinctCount(cells) < cells.length)) return null;
  return {
    rows: rowCells,
    headings: headingCells,
    firstCell,
    cellCount: (numbers.at(-1) ?? 0) + 1,
    showsEmptyColumns: hasEveryColumn || spaced !== null,
  };
}

/** Cards with one space between them line up by chance, since most are equally long. */
const isPadded = (rows: readonly TextLine[]): boolean =>
  distinctCount(rows.map(indentOf)) > 1 ||
  rows.some(({ words }) => words.some((word) => word.isPlaceholder)) ||
  rows.some(({ folded }) => folded.trim().includes("  "));

/** Where each word lies. Editors differ on whether an emoji suit takes one place or two. */
function measure(rows: readonly TextLine[]): (readonly Span[])[] {
  function narrowSpans(words: readonly LineWord[]): Span[] {
    let saved = 0;
    return words.map((word) => {
      const start = word.start - saved;
      saved += word.text.length - withoutVariationSelectors(word.text).length;
      return { start, end: Math.max(word.end - saved, start + 1) };
    });
  }
  const edgeCount = (spans: readonly Span[]) =>
    Math.min(
      distinctCount(spans.map(({ start }) => start)),
      distinctCount(spans.map(({ end }) => end)),
    );

  const wide = rows.map(({ words }) => words);
  const narrow = wide.map(narrowSpans);
  return edgeCount(narrow.flat()) < edgeCount(wide.flat()) ? narrow : wide;
}

/** Joins the spans that overlap, and returns them from left to right. */
function merge(spans: readonly Span[]): Span[] {
  const bands: { start: number; end: number }[] = [];
  for (const { start, end } of [...spans].sort((a, b) => a.start - b.start)) {
    const last = bands.at(-1);
    if (last && start < last.end) last.end = Math.max(last.end, end);
    else bands.push({ start, end });
  }
  return bands;
}

/**
 * Numbers the bands from the left margin, leaving out the numbers of the empty columns. Returns
 * null unless exactly one even spacing fits them into `cellCount` cells.
 */
function evenlySpaced(bands: readonly Span[], cellCount: number): number[] | null {
  const widest = Math.max(...bands.map(({ start, end }) => end - start));
  const numberings = new Map<string, number[]>();
  // The cards may be aligned on their left or on their right.
  for (const edges of [bands.map(({ start }) => start), bands.map(({ end }) => end - 1)]) {
    const [first = 0, last = 0] = [edges[0], edges.at(-1)];
    for (let step = widest + 1; step <= last - first; step++) {
      if (last >= step * cellCount || edges.some((edge) => (edge - first) % step !== 0)) continue;
      const numbers = edges.map((edge) => Math.floor(edge / step));
      numberings.set(numbers.join(), numbers);
    }
  }
  const [only = null] = numberings.values();
  return numberings.size === 1 ? only : null;
}
