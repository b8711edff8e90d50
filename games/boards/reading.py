"""The entry points of the readers."""

from collections.abc import Iterable, Iterator
from functools import partial
from typing import NamedTuple

from games.boards.ambiguity import Interpretation, only_legal_board
from games.boards.errors import BoardError
from games.boards.json import parse_columns, parse_item, parse_items
from games.boards.kpatience import parse_save
from games.boards.limits import MAX_CARDS, MAX_CHARACTERS, MAX_LINE_LENGTH, MAX_WORDS
from games.boards.links import parse_reference
from games.boards.section import Section
from games.boards.splitting import split_sections
from games.boards.text import interpret_text
from games.boards.validation import InputBoard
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
    is_in_refused_board = False
    for section in split_sections(lines, variant):
        # Damage can break a board into several sections. Only the first one's error is a cause.
        is_remainder = is_in_refused_board and section.may_be_remainder
        may_go_on = is_remainder or section.may_have_remainder
        for result in _read_section(variant, section):
            is_refused = isinstance(result.found, BoardError)
            is_in_refused_board = is_refused and may_go_on
            if not (is_refused and is_remainder):
                yield result


def read_columns(variant: Variant, columns: object) -> Position:
    """Reads the `columns` of a JSON layout. Raises `BoardError`."""
    parse = partial(parse_columns, variant, columns)
    return only_legal_board(variant, [Interpretation(parse)]).position()


def _read_section(variant: Variant, section: Section) -> Iterator[ReadResult]:
    try:
        boards = _boards_of(variant, section)
    except BoardError as error:
        yield ReadResult(error, error.line or section.first_line)
        return
    for number, interpretations in enumerate(boards, start=1):
        item = number if len(boards) > 1 else None
        try:
            yield ReadResult(only_legal_board(variant, interpretations), section.first_line, item)
        except BoardError as error:
            yield ReadResult(error, error.line or section.first_line, item)


def _boards_of(variant: Variant, section: Section) -> list[list[Interpretation]]:
    """For each board of the section, the ways to read it."""
    if section.size > MAX_CHARACTERS:
        raise BoardError("too_large", MAX_CHARACTERS)
    if board := section.text_board:
        if board.row_count > MAX_CARDS:
            raise BoardError("column_count", board.row_count, game=variant)
        if section.first_long_line:
            raise BoardError("long_line", MAX_LINE_LENGTH, line=section.first_long_line)
        if board.word_count > MAX_WORDS:
            raise BoardError("many_words", MAX_WORDS)
        return [interpret_text(variant, board.lines)]
    text, line = section.text, section.first_line
    match section.format:
        case "json":
            items = parse_items(text, line)
            return [[Interpretation(partial(parse_item, variant, item))] for item in items]
        case "reference":
            return [[Interpretation(partial(parse_reference, variant, text))]]
        case "xml":
            return [[Interpretation(partial(parse_save, variant, text, line))]]
    raise BoardError("not_text")
