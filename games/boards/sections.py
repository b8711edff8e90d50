"""Splits the input into sections, each of which holds one board or one JSON array of boards.

A section is yielded as soon as it is complete, so that a pipe gets its answer without waiting.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.boards.draft import trim
from games.boards.json import without_strings
from games.boards.limits import MAX_CHARACTERS, MAX_LINE_LENGTH
from games.boards.links import is_deal_text, is_reference
from games.boards.text import is_column, is_foundations, is_numbered_first

# A "reference" is one line: a deal number, a link, or anything that fits no other format.
# "columns" is plain text with one column of cards on each line, which text.py parses.
BoardFormat: TypeAlias = Literal["reference", "columns", "json", "xml", "binary"]

# A control character, or the first bytes of a PySolFC save, a PNG or a PDF.
_BINARY = re.compile(r"[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)")
# A line to skip: a comment, a Markdown code fence, or an empty "Freecells:" or "Talon:" line.
# "#973" is not skipped, since it may be meant as a deal number.
_COMMENT = re.compile(r"#(?![0-9]+$)|//|```|(?:Freecells|Talon):$")
_TRAILING_COMMENT = re.compile(r"[ \t](?:#(?![0-9])|//)")
# "<?xml", "<!DOCTYPE" or a tag, but not a face-down card such as "<QD>" or "<??>".
_XML = re.compile(r"<(?:[?!][^?]|[a-zA-Z]{4})")


@dataclass
class Section:
    """The lines of one board, or of one JSON array of boards, collected one line at a time."""

    format: BoardFormat
    first_line: int
    lines: list[tuple[int, str]] = field(default_factory=list)
    """(number, text) pairs. Lines past `MAX_CHARACTERS` are counted in `size`, but not kept."""
    size: int = 0
    """In characters."""
    column_count: int = 0
    _open_brackets: int = 0
    _has_foundations: bool = False

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)

    def ends_before(self, line: str, is_indented: bool, width: int) -> bool:
        """Whether `line` belongs to the next section. `width` is the game's number of columns."""
        # A line is judged by its start, so that an overlong line costs no more than others.
        start = line[:MAX_LINE_LENGTH]
        if self.format != "columns":
            # JSON or XML that was cut short must not swallow the complete boards after it.
            is_deal = not is_indented and is_deal_text(start)
            is_layout = line.startswith("{") and '"columns"' in line
            is_in_array = self.lines[0][1].startswith("[")
            return (is_deal or is_layout) and not is_in_array
        has_all_columns = self.column_count >= width
        # A second "Foundations:" line, or a second column 1, begins the next board.
        if is_foundations(start):
            return self._has_foundations
        if is_numbered_first(start):
            return has_all_columns
        next_format = _format_of(start)
        if next_format == "reference" and not is_reference(_without_comment(start)):
            # A blank or unreadable line is part of a board that still lacks columns.
            return has_all_columns
        return next_format != "columns"

    def add(self, number: int, line: str) -> bool:
        """Adds a line, and returns whether it completes the section."""
        is_first = not self.lines
        if self.size <= MAX_CHARACTERS:
            is_markup = self.format in ("json", "xml")
            self.lines.append((number, line if is_markup else _without_comment(line)))
        line_break = 0 if is_first else 1
        self.size += line_break + len(line)
        match self.format:
            case "json":
                self._open_brackets += _brackets_opened(line)
                # JSON that is spread over several lines ends its first line with one of these.
                is_cut_short = is_first and not line.endswith(("{", "[", ",", ":"))
                return self._open_brackets <= 0 or is_cut_short
            case "xml":
                return "</kpat-game>" in line
            case "columns" if is_foundations(line[:MAX_LINE_LENGTH]):
                self._has_foundations = True
            case "columns":
                self.column_count += 1
        return self.format == "reference"


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def split_sections(lines: Iterable[str], width: int) -> Iterator[Section]:
    section: Section | None = None
    is_at_start = True
    for number, untrimmed in enumerate(lines, start=1):
        line = trim(untrimmed)
        if is_at_start and _BINARY.search(line):
            yield Section("binary", number)
            return
        is_at_start = is_at_start and not line
        is_comment = bool(_COMMENT.match(line))
        is_indented = untrimmed.startswith((" ", "\t"))
        if section and not is_comment and section.ends_before(line, is_indented, width):
            yield section
            section = None
        if line and not is_comment:
            section = section or Section(_format_of(line[:MAX_LINE_LENGTH]), number)
            if section.add(number, line):
                yield section
                section = None
        elif section and section.format != "columns":
            section.add(number, "")  # so that an error in JSON or XML names the right line
    if section:
        yield section


def _without_comment(line: str) -> str:
    return trim(_TRAILING_COMMENT.split(line, maxsplit=1)[0])


def _format_of(line: str) -> BoardFormat:
    if line.startswith(("{", "[")):
        return "json"
    if _XML.match(line):
        return "xml"
    line = _without_comment(line)
    is_columns = not is_reference(line) and (is_foundations(line) or is_column(line))
    return "columns" if is_columns else "reference"


def _brackets_opened(line: str) -> int:
    """The number of brackets that the line opens, minus the number that it closes."""
    signs = without_strings(line)
    return signs.count("{") + signs.count("[") - signs.count("}") - signs.count("]")
