"""Splits the input into sections, each of which holds one board or one JSON array of boards.

A section is yielded as soon as it is complete, so that a pipe gets its answer without waiting.
"""

import re
from collections.abc import Iterable, Iterator

from games.boards.characters import trim
from games.boards.section import InputLine, Section, format_of, new_section, text_line_of
from games.boards.titles import LooseLines
from games.engine import Variant

# A control character, or the first bytes of a PySolFC save, a PNG or a PDF.
_BINARY = re.compile(r"[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)")
# A line to skip: a comment, a Markdown code fence, or an empty "Freecells:" or "Talon:" line.
# "#973" is not skipped, since it may be meant as a deal number.
_COMMENT = re.compile(r"#(?![0-9]+$)|//|```|(?:Freecells|Talon):$")


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def split_sections(lines: Iterable[str], variant: Variant) -> Iterator[Section]:
    section: Section | None = None
    loose = LooseLines()
    is_at_start = is_after_blank = True
    for number, untrimmed in enumerate(lines, start=1):
        line = InputLine(number, untrimmed, trim(untrimmed), is_after_blank)
        is_after_blank = not line.trimmed
        if is_at_start and _BINARY.search(line.trimmed):
            yield Section("binary", number)
            return
        is_at_start = is_at_start and not line.trimmed
        if _COMMENT.match(line.trimmed):
            if section and not section.text_board:
                section.add(line._replace(trimmed=""), None)  # so that errors name the right line
            continue
        is_in_markup = section is not None and not section.text_board
        text_line = None if is_in_markup else text_line_of(line)
        if section and section.ends_before(line, text_line):
            yield section
            section = None
        if section is None:
            text_line = text_line or text_line_of(line)
            board_format = format_of(line, text_line)
            if board_format is None:
                yield from loose.add(line, text_line)
                continue
            section = new_section(variant, board_format, line, text_line)
            yield from loose.end_at(section)
        if section.add(line, text_line):
            yield section
            section = None
    if section:
        yield section
    yield from loose.end_at(None)
