"""Every board in some lines, each in its turn."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.boards.checking import Board, check
from games.boards.draft import Draft
from games.boards.errors import BoardError
from games.boards.kpatience import parse_save
from games.boards.links import parse_reference
from games.boards.objects import parse_columns, parse_item, parse_items
from games.boards.pieces import MAX_CHARACTERS, Piece, cut
from games.boards.text import parse_text
from games.engine import Position, Variant


class Reading(NamedTuple):
    found: Board | BoardError
    line: int
    """Of the fault, or else where the board begins."""
    item: int | None = None
    """Its place in a JSON array of several, from 1."""

    def position(self) -> Position:
        """Raises `BoardError` unless this is a board with every card known."""
        if isinstance(self.found, BoardError):
            raise self.found
        return self.found.position()


def read_boards(variant: Variant, lines: Iterable[str]) -> Iterator[Reading]:
    """A board that cannot be read gives one error, and the rest are still read."""
    for piece in cut(lines, variant.width):
        try:
            yield from _read_piece(variant, piece)
        except BoardError as error:
            yield Reading(error, error.line or piece.first_line)


def read_columns(variant: Variant, columns: object) -> Position:
    """From the `columns` of a layout. Raises `BoardError`."""
    return check(variant, parse_columns(columns)).position()


def _read_piece(variant: Variant, piece: Piece) -> Iterator[Reading]:
    line = piece.first_line
    if piece.size > MAX_CHARACTERS:
        raise BoardError("too_large", MAX_CHARACTERS)
    if piece.form != "json":
        yield Reading(check(variant, _parse(variant, piece)), line)
        return
    items = parse_items(piece.text, line)
    for number, item in enumerate(items, start=1):
        found: Board | BoardError
        try:
            found = check(variant, parse_item(variant, item))
        except BoardError as error:
            found = error
        yield Reading(found, line, number if len(items) > 1 else None)


def _parse(variant: Variant, piece: Piece) -> Draft:
    match piece.form:
        case "reference":
            return parse_reference(variant, piece.text)
        case "text":
            return parse_text(variant, piece.lines)
        case "xml":
            return parse_save(variant, piece.text, piece.first_line)
    raise BoardError("not_text")
