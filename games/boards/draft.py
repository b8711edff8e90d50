"""The draft that every format is parsed into, and the parsing of card names."""

import re
import unicodedata
from collections.abc import Sequence
from typing import NamedTuple

from games.boards.errors import BoardError
from games.boards.limits import MAX_CARD_LENGTH
from games.engine import Card
from games.engine.cards import RANKS, SUITS, make_card

UNKNOWN = "??"
# Maps each suit symbol to its letter, and deletes variation selectors and zero-width spaces.
_SUIT_SYMBOLS = str.maketrans("♣♦♥♠♧♢♡♤", SUITS * 2, "\ufe0e\ufe0f\u200b\ufeff")
# What JavaScript's trim() removes, so that both readers agree. Python's own set differs a little.
_WHITESPACE = (
    " \t\n\v\f\r\u00a0\u1680\u2000\u2001\u2002\u2003\u2004\u2005\u2006\u2007\u2008\u2009\u200a"
    "\u2028\u2029\u202f\u205f\u3000\ufeff"
)
_CARD = re.compile(f"(10|[{RANKS}])([{SUITS}])", re.ASCII | re.IGNORECASE)


class CardSlot(NamedTuple):
    card: Card | None
    """None if the card is unknown."""
    is_down: bool


class BoardDraft(NamedTuple):
    """A board as it was written, not yet checked against a game."""

    columns: Sequence[Sequence[CardSlot]]
    """Each column lists its cards from the bottom of the pile to the top."""
    foundations: Sequence[int] | None = None
    """The height of each foundation, ordered as in `Position`, if the input stated them."""
    lines: Sequence[int] = ()
    """Each column's line number, in the formats that have a column on each line."""
    is_kpatience_save: bool = False
    link_forbids_take_backs: bool = False


def trim(text: str) -> str:
    return text.strip(_WHITESPACE)


def normalize_text(text: str) -> str:
    """Turns suit symbols, wide letters and unusual spaces into ASCII, and drops invisible marks."""
    if not text.isascii():
        # One character at a time: on whole text, NFKC sorts combining marks in quadratic time.
        characters = (unicodedata.normalize("NFKC", character) for character in text)
        text = "".join(characters).translate(_SUIT_SYMBOLS)
    return trim(text)


def parse_card_name(word: str) -> Card | None:
    """The card that "TH", "10h" or "10♥" names, or None if the word is not a card."""
    found = len(word) <= MAX_CARD_LENGTH and _CARD.fullmatch(normalize_text(word))
    if not found:
        return None
    rank, suit = found[1].upper().replace("10", "T"), found[2].upper()
    return make_card(RANKS.index(rank) + 1, SUITS.index(suit))


def read_card(word: str, column: int, line: int | None = None) -> Card | None:
    """Returns None for the unknown card, "??". Raises `BoardError` if the word is not a card."""
    card = parse_card_name(word)
    if card is None and word != UNKNOWN:
        raise BoardError("bad_card", word, line=line, column=column)
    return card
