"""A card is a number from 0 to 51, ordered by rank and then by suit: AC AD AH AS 2C … KS."""

from typing import TypeAlias

from games.engine.errors import MalformedNotation

Card: TypeAlias = int

RANKS = "A23456789TJQK"
SUITS = "CDHS"
KING = 13
KINGS = (48, 49, 50, 51)

_NAMES = [rank + suit for rank in RANKS for suit in SUITS]
_BY_NAME = {name: card for card, name in enumerate(_NAMES)}


def make_card(rank: int, suit: int) -> Card:
    return (rank - 1) * 4 + suit


def rank_of(card: Card) -> int:
    """From 1 for an Ace to 13 for a King."""
    return card // 4 + 1


def suit_of(card: Card) -> int:
    """An index into `SUITS`."""
    return card % 4


def is_red(card: Card) -> bool:
    return SUITS[suit_of(card)] in "DH"


def format_card(card: Card) -> str:
    return _NAMES[card]


def parse_card(text: str) -> Card:
    if text not in _BY_NAME:
        raise MalformedNotation(f"{text[:20]!r} is not a card; cards look like 'TH' or 'AS'.")
    return _BY_NAME[text]
