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
BoardFormat: TypeAlias = Literal["reference", "text", "json", "xml", "binary"]

_BINARY = re.compile(r"[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)")
_COMMENT = re.compile(r"#(?![0-9]+$)|//|```|(?:Freecells|Talon):$")
_TRAILING_COMMENT = re.compile(r"[ \t](?:#(?![0-9])|//)")
_XML = re.compile(r"<(?:[?!][^?]|[a-zA-Z]{4})")


@dataclass
class Section:
    format: BoardFormat
    first_line: int
    lines: list[tuple[int, str]] = field(default_factory=list)
    """With their line numbers. Lines past `MAX_CHARACTERS` are counted in `size`, but not kept."""
    size: int = 0
    _open_brackets: int = 0
    columns: int = 0
    _has_foundations: bool = False

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)

    def ends_before(self, line: str, is_indented: bool, width: int) -> bool:
        """Whether `line` belongs to the next section. `width` is the game's number of columns."""
        start = line[:MAX_LINE_LENGTH]
        if self.format != "text":
            # JSON or XML that was cut short must not swallow the complete boards after it.
            is_deal = not is_indented and is_deal_text(start)
            is_layout = line.startswith("{") and '"columns"' in line
            is_in_array = self.lines[0][1].startswith("[")
            return (is_deal or is_layout) and not is_in_array
        has_all_columns = self.columns >= width
        if is_foundations(start):
            return self._has_foundations
        if is_numbered_first(start):
            return has_all_columns
        next_format = _format_of(start)
        if next_format == "reference" and not is_reference(_without_comment(start)):
            # A blank or unreadable line is part of a board that still lacks columns.
            return has_all_columns
        return next_format != "text"

    def add(self, number: int, line: str) -> bool:
        """Returns whether this line completes the section."""
        is_first = not self.lines
        if self.size <= MAX_CHARACTERS:
            is_markup = self.format in ("json", "xml")
            self.lines.append((number, line if is_markup else _without_comment(line)))
        self.size += len(line) + (not is_first)
        match self.format:
            case "json":
                self._open_brackets += _brackets_opened(line)
                is_cut_short = is_first and not line.endswith(("{", "[", ",", ":"))
                return self._open_brackets <= 0 or is_cut_short
            case "xml":
                return "</kpat-game>" in line
            case "text" if is_foundations(line[:MAX_LINE_LENGTH]):
                self._has_foundations = True
            case "text":
                self.columns += 1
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
        elif section and section.format != "text":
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
    is_text = not is_reference(line) and (is_foundations(line) or is_column(line))
    return "text" if is_text else "reference"


def _brackets_opened(line: str) -> int:
    signs = without_strings(line)
    return signs.count("{") + signs.count("[") - signs.count("}") - signs.count("]")
