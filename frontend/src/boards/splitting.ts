/** Splits the input into sections, each of which holds one board or one JSON array of boards. */
import type { Variant } from "../engine";
import { formatOf, InputSection, newSection, textLineOf } from "./section";
import { LooseLines } from "./titles";

/** A control character, or the first bytes of a PySolFC save, a PNG or a PDF. */
// biome-ignore lint/suspicious/noControlCharactersInRegex: they mark a file as binary
const BINARY = /[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)/;
/**
 * A line to skip: a comment, a Markdown code fence, or an empty "Freecells:" or "Talon:" line.
 * "#973" is not skipped, since it may be meant as a deal number.
 */
const COMMENT = /^(?:#(?!\d+$)|\/\/|```|(?:Freecells|Talon):$)/;

export const splitLines = (text: string, maxLines?: number): string[] =>
  text.split(/\r\n|\r|\n/, maxLines);

export function* splitSections(text: string, variant: Variant): Generator<InputSection> {
  let section: InputSection | undefined;
  const loose = new LooseLines();
  let [isAtStart, isAfterBlank] = [true, true];
  for (const [index, untrimmed] of splitLines(text).entries()) {
    const trimmed = untrimmed.trim();
    const line = { number: index + 1, untrimmed, trimmed, isAfterBlank };
    isAfterBlank = !trimmed;
    if (isAtStart && BINARY.test(trimmed)) {
      yield new InputSection("binary", line.number);
      return;
    }
    isAtStart &&= !trimmed;
    const isInMarkup = section !== undefined && !section.textBoard;
    if (COMMENT.test(trimmed)) {
      if (isInMarkup) section?.add({ ...line, trimmed: "" }); // so that errors name the right line
      continue;
    }
    let textLine = isInMarkup ? undefined : textLineOf(line);
    if (section?.endsBefore(line, textLine)) {
      yield section;
      section = undefined;
    }
    if (!section) {
      textLine ??= textLineOf(line);
      const format = formatOf(line, textLine);
      if (!format) {
        yield* loose.add(line, textLine);
        continue;
      }
      section = newSection(variant, format, line, textLine);
      yield* loose.endAt(section);
    }
    const isComplete = section.add(line, textLine);
    if (isComplete) {
      yield section;
      section = undefined;
    }
  }
  if (section) yield section;
  yield* loose.endAt();
}
