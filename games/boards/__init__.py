"""Reads positions as people and other programs write them. docs/boards.md lists the forms.

frontend/src/boards/ does the same for the page, and tests/vectors/boards.json holds the two equal.
"""

from games.boards.checking import Board
from games.boards.errors import BoardError
from games.boards.limits import MAX_CARD_LENGTH, MAX_CARDS
from games.boards.pieces import MAX_CHARACTERS, split_lines
from games.boards.reading import Reading, read_boards, read_columns

__all__ = [
    "MAX_CARDS",
    "MAX_CARD_LENGTH",
    "MAX_CHARACTERS",
    "Board",
    "BoardError",
    "Reading",
    "read_boards",
    "read_columns",
    "split_lines",
]
