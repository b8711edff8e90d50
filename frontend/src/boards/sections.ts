/** Splits the input into sections, each of which holds one board or one JSON array of boards. */
import { withoutStrings } from "./json";
import { characterCount, firstCharacters, MAX_LINE_LENGTH } from "./limits";
import { isDealText, isReference } from "./links";
import { isColumn, isFoundations, isNumberedFirst, type NumberedLine } from "./text";

/**
 * A "reference" is one line: a deal number, a link, or anything that fits no other format.
 * "columns" is plain text with one column of cards on each line, which text.ts parses.
 */
type BoardFormat = "reference" | "columns" | "json" | "xml" | "binary";

/** A control character, or the first bytes of a PySolFC save, a PNG or a PDF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a file as binary
const BINARY = /[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)/;
/**
 * A line to skip: a comment, a Markdown code fence, or an empty "Freecells:" or "Talon:" line.
 * "#973" is not skipped, since it may be meant as a deal number.
 */
const COMMENT = /^(?:#(?!\d+$)|\/\/|```|(?:Freecells|Talon):$)/;
const TRAILING_COMMENT = /[ \t](?:#(?!\d)|\/\/)/;
/** "<?xml", "<!DOCTYPE" or a tag, but not a face-down card such as "<QD>" or "<??>". */
const XML = /^<(?:[?!][^?]|[a-zA-Z]{4})/;

/** The lines of one board, or of one JSON array of boards, collected one line at a time. */
export class InputSection {
  readonly lines: NumberedLine[] = [];
  /** In characters. */
  size = 0;
  columnCount = 0;
  #openBrackets = 0;
  #hasFoundations = false;

  constructor(
    readonly format: BoardFormat,
    readonly firstLine: number,
  ) {}

  get text(): string {
    return this.lines.map(([, text]) => text).join("\n");
  }

  /** Whether `line` belongs to the next section. `width` is the game's number of columns. */
  endsBefore(line: string, isIndented: boolean, width: number): boolean {
    const start = startOf(line);
    if (this.format !== "columns") {
      // A JSON object or XML that was cut short ends at the next deal number or JSON layout. An
      // array may contain those, and an indented number is a JSON value.
      const isDeal = !isIndented && isDealText(start);
      const isLayout = line.startsWith("{") && line.includes('"columns"');
      const isInArray = this.lines[0]?.[1].startsWith("[");
      return (isDeal || isLayout) && !isInArray;
    }
    const hasAllColumns = this.columnCount >= width;
    // A second "Foundations:" line, or a second column 1, begins the next board.
    if (isFoundations(start)) return this.#hasFoundations;
    if (isNumberedFirst(start)) return hasAllColumns;
    const nextFormat = formatOf(start);
    // A blank or unreadable line is part of a board that still lacks columns.
    if (nextFormat === "reference" && !isReference(withoutComment(start))) return hasAllColumns;
    return nextFormat !== "columns";
  }

  /** Adds a line, and returns whether it completes the section. */
  add(number: number, line: string): boolean {
    const { format } = this;
    const isFirst = this.lines.length === 0;
    const isMarkup = format === "json" || format === "xml";
    this.lines.push([number, isMarkup ? line : withoutComment(line)]);
    const lineBreak = isFirst ? 0 : 1;
    this.size += lineBreak + characterCount(line);
    if (format === "xml") return line.includes("</kpat-game>");
    if (format === "json") {
      this.#openBrackets += bracketsOpened(line);
      // An unfinished first line must end in a bracket, a comma or a colon, or it was cut short.
      const isCutShort = isFirst && !/[{[,:]$/.test(line);
      return this.#openBrackets <= 0 || isCutShort;
    }
    if (isFoundations(startOf(line))) this.#hasFoundations = true;
    else this.columnCount++;
    return format !== "columns";
  }
}

export const splitLines = (text: string, maxLines?: number): string[] =>
  text.split(/\r\n|\r|\n/, maxLines);

export function* splitSections(text: string, width: number): Generator<InputSection> {
  let section: InputSection | undefined;
  let isAtStart = true;
  for (const [index, untrimmed] of splitLines(text).entries()) {
    const [number, line] = [index + 1, untrimmed.trim()];
    if (isAtStart && BINARY.test(line)) {
      yield new InputSection("binary", number);
      return;
    }
    isAtStart &&= !line;
    const isComment = COMMENT.test(line);
    const isIndented = /^[ \t]/.test(untrimmed);
    if (!isComment && section?.endsBefore(line, isIndented, width)) {
      yield section;
      section = undefined;
    }
    if (line && !isComment) {
      section ??= new InputSection(formatOf(startOf(line)), number);
      const isComplete = section.add(number, line);
      if (isComplete) {
        yield section;
        section = undefined;
      }
    } else if (section && section.format !== "columns") {
      section.add(number, ""); // so that an error in JSON or XML names the right line
    }
  }
  if (section) yield section;
}

/** A line's format is judged by its start, so that an overlong line costs no more than others. */
const startOf = (line: string): string => firstCharacters(line, MAX_LINE_LENGTH);

const withoutComment = (line: string): string => (line.split(TRAILING_COMMENT, 1)[0] ?? "").trim();

function formatOf(line: string): BoardFormat {
  if (/^[{[]/.test(line)) return "json";
  if (XML.test(line)) return "xml";
  const text = withoutComment(line);
  const isColumns = !isReference(text) && (isFoundations(text) || isColumn(text));
  return isColumns ? "columns" : "reference";
}

/** The number of brackets that the line opens, minus the number that it closes. */
function bracketsOpened(line: string): number {
  const signs = withoutStrings(line);
  return signs.replace(/[^{[]+/g, "").length - signs.replace(/[^}\]]+/g, "").length;
}
