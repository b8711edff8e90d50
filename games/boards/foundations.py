"""Parses the line of a text board that states its foundations."""

import re

from games.boards.card_names import parse_card_name, parse_suit
from games.boards.characters import fold_characters, normalize_text
from games.boards.errors import BoardError
from games.boards.text_lines import TextLine
from games.engine import Variant
from games.engine.cards import SUITS, rank_of, suit_of

_SUIT_AND_RANK = re.compile(r"(.)(?:-*0|-+(.+))")


def parse_foundations(variant: Variant, line: TextLine) -> list[int]:
    """The height of each foundation. One that is left out is empty."""
    heights: list[list[int]] = [[] for _ in SUITS]
    for word in line.filled_words:
        suit, height = _suit_and_height(word.text)
        if suit is None or len(heights[suit]) == variant.decks:
            raise BoardError("bad_foundations", word.text, line=line.number)
        heights[suit].append(height)
    filled = [piles + [0] * (variant.decks - len(piles)) for piles in heights]
    return [height for piles in filled for height in sorted(piles, reverse=True)]


def _suit_and_height(word: str) -> tuple[int | None, int]:
    """A foundation is written as "H-5", as "H-0" if it is empty, or as its top card, "5H"."""
    found = _SUIT_AND_RANK.fullmatch(normalize_text(fold_characters(word)))
    suit = parse_suit(found[1]) if found else None
    if found and suit is not None and not found[2]:
        return suit, 0
    card = parse_card_name(found[2] + found[1] if found and suit is not None else word)
    return (None, 0) if card is None else (suit_of(card), rank_of(card))
