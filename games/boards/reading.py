"""The entry points of the readers."""

from collections.abc import Iterable, Iterator
from typing import NamedTuple

from games.boards.draft import BoardDraft
from games.boards.errors import BoardError
from games.boards.json import parse_columns, parse_item, parse_items
from games.boards.kpatience import parse_save
from games.boards.limits import MAX_CHARACTERS, MAX_COLUMNS, MAX_LINE_LENGTH
from games.boards.links import parse_reference
from games.boards.sections import Section, split_sections
from games.boards.text import parse_text
from games.boards.validation import InputBoard, validate_board
from games.engine import Position, Variant


class ReadResult(NamedTuple):
    found: InputBoard | BoardError
    line: int
    """The line of the error, or else the line where the board begins."""
    item: int | None = None
    """The board's number, from 1, if it is one of several in a JSON array."""

    @property
    def is_kpatience_save(self) -> bool:
        return isinstance(self.found, InputBoard) and self.found.is_kpatience_save

    @property
    def forbids_take_backs(self) -> bool:
        """Whether the board's source, a KPatience save or a link, lets no card leave home."""
        board = self.found
        return isinstance(board, InputBoard) and (
            board.is_kpatience_save or board.link_forbids_take_backs
        )

    def position(self) -> Position:
        """Raises `BoardError` unless this is a board with every card known."""
        if isinstance(self.found, BoardError):
            raise self.found
        return self.found.position()


def read_boards(variant: Variant, lines: Iterable[str]) -> Iterator[ReadResult]:
    """A board that cannot be read gives one error, and the rest are still read."""
    for section in split_sections(lines, variant.width):
        try:
            yield from _read_section(variant, section)
        except BoardError as error:
            yield ReadResult(error, error.line or section.first_line)


def read_columns(variant: Variant, columns: object) -> Position:
    """Reads the `columns` of a JSON layout. Raises `BoardError`."""
    return validate_board(variant, parse_columns(variant, columns)).position()


def _read_section(variant: Variant, section: Section) -> Iterator[ReadResult]:
    line = section.first_line
    if section.size > MAX_CHARACTERS:
        raise BoardError("too_large", MAX_CHARACTERS)
    if section.format != "json":
        yield ReadResult(validate_board(variant, _parse(variant, section)), line)
        return
    items = parse_items(section.text, line)
    for number, item in enumerate(items, start=1):
        found: InputBoard | BoardError
        try:
            found = validate_board(variant, parse_item(variant, item))
        except BoardError as error:
            found = error
        yield ReadResult(found, line, number if len(items) > 1 else None)


def _parse(variant: Variant, section: Section) -> BoardDraft:
    match section.format:
        case "reference":
            return parse_reference(variant, section.text)
        case "columns":
            _check_column_limits(variant, section)
            return parse_text(variant, section.lines)
        case "xml":
            return parse_save(variant, section.text, section.first_line)
    raise BoardError("not_text")  # The format is "binary", since the caller has dealt with "json".


def _check_column_limits(variant: Variant, section: Section) -> None:
    if section.column_count > MAX_COLUMNS:
        raise BoardError("column_count", section.column_count, game=variant)
    for number, line in section.lines:
        if len(line) > MAX_LINE_LENGTH:
            raise BoardError("long_line", MAX_LINE_LENGTH, line=number)
