"""What every form is parsed into, before any of it is checked against a game."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from games.boards.errors import BoardError
from games.engine import Card
from games.engine.cards import RANKS, SUITS, make_card

UNKNOWN = "??"
_SIGNS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\u200b\ufeff")


class Slot(NamedTuple):
    card: Card | None
    """None if it is unknown."""
    is_down: bool


class Draft(NamedTuple):
    columns: Sequence[Sequence[Slot]]
    """Each from the bottom of its pile to the top."""
    foundations: Sequence[int] | None = None
    """As in a `Position`, if they were stated."""
    lines: Sequence[int] = ()
    """The line of each column, if it has one to itself."""


def plain(text: str) -> str:
    """Without suit signs, wide letters, odd spaces and invisible marks."""
    return unicodedata.normalize("NFKC", text).translate(_SIGNS).strip()


def spelled_card(word: str) -> Card | None:
    """The card that "TH", "10h" or "10♥" names."""
    found = re.fullmatch(f"(10|[{RANKS}])([{SUITS}])", plain(word), re.ASCII | re.IGNORECASE)
    if not found:
        return None
    rank, suit = found[1].upper().replace("10", "T"), found[2].upper()
    return make_card(RANKS.index(rank) + 1, SUITS.index(suit))


def read_card(word: str, column: int, line: int | None = None) -> Card | None:
    card = spelled_card(word)
    if card is None and word != UNKNOWN:
        raise BoardError("bad_card", word, line=line, column=column)
    return card
