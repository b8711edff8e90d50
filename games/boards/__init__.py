"""Reads boards: positions as people and other programs write them. docs/boards.md has the formats.

`splitting` cuts the input into one section for each board. `text`, `json`, `links` and
`kpatience` each parse one format into a draft, and `validation` checks the draft against the game.
Where text can be read in several ways, `ambiguity` accepts it only if just one of them is legal.

frontend/src/boards/ does the same for the page, and tests/vectors/boards.json keeps the two equal.
"""

from games.boards.errors import BoardError
from games.boards.limits import MAX_CARD_LENGTH, MAX_CARDS, MAX_CHARACTERS
from games.boards.reading import ReadResult, read_boards, read_columns
from games.boards.splitting import split_lines
from games.boards.validation import InputBoard

__all__ = [
    "MAX_CARDS",
    "MAX_CARD_LENGTH",
    "MAX_CHARACTERS",
    "BoardError",
    "InputBoard",
    "ReadResult",
    "read_boards",
    "read_columns",
    "split_lines",
]
