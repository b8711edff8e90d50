/** Splits the input into sections, each of which holds one board or one JSON array of boards. */
import { withoutStrings } from "./json";
import { characterCount, firstCharacters, MAX_LINE_LENGTH } from "./limits";
import { isDealText, isReference } from "./links";
import { isColumn, isFoundations, isNumberedFirst, type NumberedLine } from "./text";

/** A "reference" is one line: a deal number, a link, or anything that fits no other format. */
type BoardFormat = "reference" | "text" | "json" | "xml" | "binary";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a file as binary
const BINARY = /[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)/;
const COMMENT = /^(?:#(?!\d+$)|\/\/|```|(?:Freecells|Talon):$)/;
const TRAILING_COMMENT = /[ \t](?:#(?!\d)|\/\/)/;
const XML = /^<(?:[?!][^?]|[a-zA-Z]{4})/;

export class InputSection {
  readonly lines: NumberedLine[] = [];
  /** In characters. */
  size = 0;
  #openBrackets = 0;
  columns = 0;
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
    if (this.format !== "text") {
      // JSON or XML that was cut short must not swallow the complete boards after it.
      const isDeal = !isIndented && isDealText(start);
      const isLayout = line.startsWith("{") && line.includes('"columns"');
      const isInArray = this.lines[0]?.[1].startsWith("[");
      return (isDeal || isLayout) && !isInArray;
    }
    const hasAllColumns = this.columns >= width;
    if (isFoundations(start)) return this.#hasFoundations;
    if (isNumberedFirst(start)) return hasAllColumns;
    const nextFormat = formatOf(start);
    // A blank or unreadable line is part of a board that still lacks columns.
    if (nextFormat === "reference" && !isReference(withoutComment(start))) return hasAllColumns;
    return nextFormat !== "text";
  }

  /** Returns whether this line completes the section. */
  add(number: number, line: string): boolean {
    const { format } = this;
    const isFirst = this.lines.length === 0;
    const isMarkup = format === "json" || format === "xml";
    this.lines.push([number, isMarkup ? line : withoutComment(line)]);
    this.size += characterCount(line) + Number(!isFirst);
    if (format === "xml") return line.includes("</kpat-game>");
    if (format === "json") {
      this.#openBrackets += bracketsOpened(line);
      const isCutShort = isFirst && !/[{[,:]$/.test(line);
      return this.#openBrackets <= 0 || isCutShort;
    }
    if (isFoundations(startOf(line))) this.#hasFoundations = true;
    else this.columns++;
    return format !== "text";
  }
}

export const splitLines = (text: string, most?: number): string[] => text.split(/\r\n|\r|\n/, most);

export function* splitSections(text: string, width: number): Generator<InputSection> {
  let section: InputSection | undefined;
  let isAtStart = true;
  for (const [index, untrimmed] of splitLines(text).entries()) {
    const [number, line] = [index + 1, untrimmed.trim()];
    if (isAtStart && BINARY.test(line)) return yield new InputSection("binary", number);
    isAtStart &&= !line;
    const isComment = COMMENT.test(line);
    const isIndented = /^[ \t]/.test(untrimmed);
    if (!isComment && section?.endsBefore(line, isIndented, width)) {
      yield section;
      section = undefined;
    }
    if (line && !isComment) {
      section ??= new InputSection(formatOf(startOf(line)), number);
      if (!section.add(number, line)) continue;
      yield section;
      section = undefined;
    } else if (section && section.format !== "text") {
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
  return !isReference(text) && (isFoundations(text) || isColumn(text)) ? "text" : "reference";
}

function bracketsOpened(line: string): number {
  const signs = withoutStrings(line);
  return signs.replace(/[^{[]+/g, "").length - signs.replace(/[^}\]]+/g, "").length;
}
