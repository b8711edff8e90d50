/** One section of the input, and how its first line tells its format. */
import type { Variant } from "../engine";
import { normalizeText } from "./characters";
import { withoutStrings } from "./json";
import { characterCount, firstCharacters, isLongerThan, MAX_LINE_LENGTH } from "./limits";
import { isDealText, isReference } from "./links";
import { TextBoardLines } from "./text-board";
import { canBeginBoard, readLine, type TextLine } from "./text-lines";

/**
 * A "reference" is one line: a deal number, a link, or anything that fits no other format.
 * "text" is plain text whose columns of cards run across or down, which text.ts parses.
 */
type BoardFormat = "reference" | "text" | "json" | "xml" | "binary";

const TRAILING_COMMENT = /[ \t](?:#(?!\d)|\/\/)/;
/** "<?xml", "<!DOCTYPE" or a tag, but not a face-down card such as "<QD>" or "<??>". */
const XML = /^<(?:[?!][^?]|[a-zA-Z]{4})/;
const JSON_START = /^(?:\{ *(?:"|\}|$)|\[ *(?:[[\]{]|\d+ *[\],]|$))/;
const XML_START = /^<(?:\?xml|!DOCTYPE|kpat-game)/;
/** A line such as "-4", "1.5" or "1,234" is a mistyped deal number, never a title. */
const NEARLY_A_NUMBER = /^[#+-]?\d+(?:[.,]\d+|(?:,\d{3})+)?$/;

export interface InputLine {
  readonly number: number;
  readonly untrimmed: string;
  readonly trimmed: string;
  readonly isAfterBlank: boolean;
}

/** The lines of one board, or of one JSON array of boards, collected one line at a time. */
export class InputSection {
  /** In characters. */
  size = 0;
  firstLongLine: number | undefined;
  readonly #lines: string[] = [];
  #openBrackets = 0;

  constructor(
    readonly format: BoardFormat,
    readonly firstLine: number,
    /** Whether it begins as the rest of a damaged board might, rather than as a new board does. */
    readonly mayBeRemainder = false,
    /** The lines, if the format is "text". */
    readonly textBoard?: TextBoardLines,
  ) {}

  get text(): string {
    return this.#lines.join("\n");
  }

  /** Whether damage could have ended this section before the end of its board. */
  get mayHaveRemainder(): boolean {
    return this.#lines.length > 1 || this.format === "text" || /[,[{]$/.test(this.text);
  }

  /** Whether `line` belongs to the next section. */
  endsBefore(line: InputLine, textLine?: TextLine): boolean {
    if (this.textBoard && textLine) {
      if (this.textBoard.expectsNumber(textLine)) return false;
      const isText = (formatOf(line, textLine) ?? "text") === "text";
      return !isText || this.textBoard.endsBefore(textLine);
    }
    // A JSON object or XML that was cut short ends at the next deal number or JSON layout. An
    // array may contain those, and an indented number is a JSON value.
    const isDeal = !isIndented(line) && isDealText(startOf(line.trimmed));
    const isLayout = line.trimmed.startsWith("{") && line.trimmed.includes('"columns"');
    return (isDeal || isLayout) && !this.#lines[0]?.startsWith("[");
  }

  /** Adds a line, and returns whether it completes the section. */
  add({ number, trimmed: text }: InputLine, textLine?: TextLine): boolean {
    const isFirst = this.#lines.length === 0;
    this.#lines.push(this.format === "reference" ? withoutComment(text).trim() : text);
    const lineBreak = isFirst ? 0 : 1;
    this.size += lineBreak + characterCount(text);
    if (this.textBoard && textLine) {
      this.textBoard.add(textLine);
      if (isOverlong(text)) this.firstLongLine ??= number;
      return false;
    }
    if (this.format === "json") {
      this.#openBrackets += bracketsOpened(text);
      // An unfinished first line must end in a bracket, a comma or a colon, or it was cut short.
      const isCutShort = isFirst && !/[{[,:]$/.test(text);
      return this.#openBrackets <= 0 || isCutShort;
    }
    return this.format !== "xml" || text.includes("</kpat-game>");
  }
}

export function newSection(
  variant: Variant,
  format: BoardFormat,
  line: InputLine,
  { kind, label }: TextLine,
): InputSection {
  switch (format) {
    case "text": {
      const isMiddle = label?.number === undefined ? !line.isAfterBlank : label.number > 1;
      const mayBeRemainder = kind === "cards" && isMiddle;
      return new InputSection(format, line.number, mayBeRemainder, new TextBoardLines(variant));
    }
    case "json":
      return new InputSection(
        format,
        line.number,
        isIndented(line) || !JSON_START.test(line.trimmed),
      );
    case "xml":
      return new InputSection(format, line.number, !XML_START.test(line.trimmed));
    default:
      return new InputSection(format, line.number);
  }
}

export const textLineOf = ({ number, untrimmed }: InputLine): TextLine =>
  readLine(number, withoutComment(startOf(untrimmed)));

/** The format of the board that this line could begin, or null if it begins no board. */
export function formatOf({ trimmed }: InputLine, textLine: TextLine): BoardFormat | null {
  if (/^[{[]/.test(trimmed)) return "json";
  if (XML.test(trimmed)) return "xml";
  const text = withoutComment(startOf(trimmed));
  if (isReference(text) || NEARLY_A_NUMBER.test(normalizeText(text))) return "reference";
  if (canBeginBoard(textLine)) return "text";
  return isOverlong(trimmed) ? "reference" : null;
}

/** A line is judged by its start, so that an overlong line costs no more than others. */
const startOf = (line: string): string => firstCharacters(line, MAX_LINE_LENGTH);

const withoutComment = (line: string): string => line.split(TRAILING_COMMENT, 1)[0] ?? "";

const isOverlong = (line: string): boolean => isLongerThan(withoutComment(line), MAX_LINE_LENGTH);

const isIndented = ({ untrimmed }: InputLine): boolean => /^[ \t]/.test(untrimmed);

/** The number of brackets that the line opens, minus the number that it closes. */
function bracketsOpened(line: string): number {
  const signs = withoutStrings(line);
  return signs.replace(/[^{[]+/g, "").length - signs.replace(/[^}\]]+/g, "").length;
}
