/** Cuts lines into pieces that each hold one form. */
import { isDealText, isReference } from "./links";
import { isColumn, isFoundations, isNumberedFirst, type NumberedLine } from "./text";

export const MAX_CHARACTERS = 1_000_000;

type Form = "reference" | "text" | "json" | "xml" | "binary";

// biome-ignore lint/suspicious/noControlCharactersInRegex: they are what tells a file from text
const BINARY = /[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)/;
const COMMENT = /^(?:#(?!\d+$)|\/\/|```|(?:Freecells|Talon):$)/;
const XML = /^<(?:[?!][^?]|[a-zA-Z]{4})/;
const STRING = /"(?:[^"\\]|\\.)*"?/g;

export class Piece {
  readonly lines: NumberedLine[] = [];
  size = 0;
  /** How many of JSON's brackets are open. */
  #depth = 0;
  #columns = 0;
  #hasFoundations = false;

  constructor(
    readonly form: Form,
    readonly firstLine: number,
  ) {}

  get text(): string {
    return this.lines.map(([, text]) => text).join("\n");
  }

  endsBefore(line: string, isIndented: boolean, width: number): boolean {
    if (this.form !== "text") {
      // A line that was cut short must not swallow the whole ones that follow it.
      const isDeal = !isIndented && isDealText(line);
      const isLayout = line.startsWith("{") && line.includes('"columns"');
      return (isDeal || isLayout) && !this.lines[0]?.[1].startsWith("[");
    }
    if (isFoundations(line)) return this.#hasFoundations;
    if (isNumberedFirst(line)) return this.#columns >= width;
    const form = formOf(line);
    // A blank line, or one that is no column, belongs to a board that is not yet whole.
    if (form === "reference" && !isReference(withoutRemark(line))) return this.#columns >= width;
    return form !== "text";
  }

  /** Returns whether the piece is whole with this line. */
  add(number: number, line: string): boolean {
    const { form } = this;
    const isFirst = this.lines.length === 0;
    this.lines.push([number, form === "json" || form === "xml" ? line : withoutRemark(line)]);
    this.size += line.length + Number(!isFirst);
    if (form === "xml") return line.includes("</kpat-game>");
    if (form === "json") {
      this.#depth += depthOf(line);
      return this.#depth <= 0 || (isFirst && !/[{[,:]$/.test(line));
    }
    if (isFoundations(line)) this.#hasFoundations = true;
    else this.#columns++;
    return form !== "text";
  }
}

export function* cut(text: string, width: number): Generator<Piece> {
  let piece: Piece | undefined;
  let isFirst = true;
  for (const [index, written] of text.split(/\r\n|\r|\n/).entries()) {
    const [number, line] = [index + 1, written.trim()];
    if (isFirst && BINARY.test(line)) return yield new Piece("binary", number);
    isFirst &&= !line;
    const isComment = COMMENT.test(line);
    if (!isComment && piece?.endsBefore(line, /^[ \t]/.test(written), width)) {
      yield piece;
      piece = undefined;
    }
    if (line && !isComment) {
      piece ??= new Piece(formOf(line), number);
      if (!piece.add(number, line)) continue;
      yield piece;
      piece = undefined;
    } else if (piece?.form !== "text") piece?.add(number, "");
  }
  if (piece) yield piece;
}

const withoutRemark = (line: string): string =>
  (line.split(/[ \t](?:#(?!\d)|\/\/)/, 1)[0] as string).trim();

function formOf(line: string): Form {
  if (/^[{[]/.test(line)) return "json";
  if (XML.test(line)) return "xml";
  const text = withoutRemark(line);
  return !isReference(text) && (isFoundations(text) || isColumn(text)) ? "text" : "reference";
}

function depthOf(line: string): number {
  const bare = line.replace(STRING, "");
  return bare.split(/[{[]/).length - bare.split(/[}\]]/).length;
}
