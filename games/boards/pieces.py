"""Cuts lines into pieces that each hold one form, and gives each up as soon as it is whole."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Literal, TypeAlias

from games.boards.links import is_number, is_reference
from games.boards.text import is_column, is_foundations, is_numbered_first

MAX_CHARACTERS = 1_000_000

Form: TypeAlias = Literal["reference", "text", "json", "xml", "binary"]

_BINARY = re.compile(r"[\x00-\x08]|^(?:S'PySol|VPySol|\ufffdPNG|%PDF)")
_COMMENT = re.compile(r"#(?![0-9]+$)|//|```|(?:Freecells|Talon):$")
_XML = re.compile(r"<(?:[?!][^?]|[a-zA-Z]{4})")
_STRING = re.compile(r'"(?:[^"\\]|\\.)*"?')


@dataclass
class Piece:
    form: Form
    lines: list[tuple[int, str]] = field(default_factory=list)
    """With their numbers. Those past `MAX_CHARACTERS` are only counted."""
    size: int = 0
    depth: int = 0
    """How many of JSON's brackets are open."""
    columns: int = 0
    has_foundations: bool = False

    @property
    def first_line(self) -> int:
        return self.lines[0][0]

    @property
    def text(self) -> str:
        return "\n".join(text for _, text in self.lines)


def split_lines(text: str) -> list[str]:
    return re.split(r"\r\n|\r|\n", text)


def cut(lines: Iterable[str], width: int) -> Iterator[Piece]:
    piece: Piece | None = None
    is_first = True
    for number, written in enumerate(lines, start=1):
        line = written.lstrip("\ufeff").strip()
        if is_first and _BINARY.search(line):
            yield Piece("binary", [(number, line)])
            return
        is_first = is_first and not line
        is_comment = bool(_COMMENT.match(line))
        is_indented = written.startswith((" ", "\t"))
        if piece and not is_comment and _ends_before(piece, line, is_indented, width):
            yield piece
            piece = None
        if line and not is_comment:
            piece = piece or Piece(_form_of(line))
            if _add(piece, number, line):
                yield piece
                piece = None
        elif piece and piece.form != "text":
            _add(piece, number, "")
    if piece:
        yield piece


def _without_remark(line: str) -> str:
    return re.split(r"[ \t](?:#(?![0-9])|//)", line, maxsplit=1)[0].strip()


def _form_of(line: str) -> Form:
    if line.startswith(("{", "[")):
        return "json"
    if _XML.match(line):
        return "xml"
    line = _without_remark(line)
    is_text = not is_reference(line) and (is_foundations(line) or is_column(line))
    return "text" if is_text else "reference"


def _ends_before(piece: Piece, line: str, is_indented: bool, width: int) -> bool:
    if piece.form != "text":
        # A line that was cut short must not swallow the whole ones that follow it.
        is_deal = not is_indented and is_number(line)
        is_layout = line.startswith("{") and '"columns"' in line
        return (is_deal or is_layout) and not piece.lines[0][1].startswith("[")
    if is_foundations(line):
        return piece.has_foundations
    if is_numbered_first(line):
        return piece.columns >= width
    form = _form_of(line)
    if form == "reference" and not is_reference(_without_remark(line)):
        # A blank line, or one that is no column, belongs to a board that is not yet whole.
        return piece.columns >= width
    return form != "text"


def _add(piece: Piece, number: int, line: str) -> bool:
    """Whether the piece is whole with this line."""
    is_first = not piece.lines
    if piece.size <= MAX_CHARACTERS:
        is_markup = piece.form in ("json", "xml")
        piece.lines.append((number, line if is_markup else _without_remark(line)))
    piece.size += len(line) + (not is_first)
    match piece.form:
        case "json":
            piece.depth += _depth(line)
            return piece.depth <= 0 or (is_first and not line.endswith(("{", "[", ",", ":")))
        case "xml":
            return "</kpat-game>" in line
        case "text" if is_foundations(line):
            piece.has_foundations = True
        case "text":
            piece.columns += 1
    return piece.form == "reference"


def _depth(line: str) -> int:
    bare = _STRING.sub("", line)
    return bare.count("{") + bare.count("[") - bare.count("}") - bare.count("]")
