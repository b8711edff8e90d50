"""A position from a line of text: a deal number, or JSON with `columns`."""

import json
import re
from collections import Counter
from itertools import pairwise

from games.engine import (
    MAX_DEAL,
    Card,
    Column,
    Position,
    Variant,
    deal_position,
    format_card,
    parse_card,
)
from games.engine.cards import KING, SUITS, make_card

_COLUMN_EXAMPLE = '{"down": ["2D"], "up": ["5H", "QC"]}'


def read_position(variant: Variant, text: str) -> Position:
    """Raises `ValueError` with a sentence that names what is wrong."""
    text = text.strip()
    if re.fullmatch("[0-9]{1,20}", text):
        return deal_position(variant, int(text))
    if not text.startswith("{"):
        raise ValueError(
            f"{text[:20]!r} is neither a deal number (1 to {MAX_DEAL}) nor a JSON object."
        )
    try:
        layout = json.loads(text)
    except (ValueError, RecursionError) as error:
        raise ValueError(f"This is not one whole JSON object on one line: {error}.") from None
    columns = _read_columns(variant, layout.get("columns"))
    return Position(variant, columns, _foundations_for(variant, columns))


def _read_columns(variant: Variant, columns: object) -> tuple[Column, ...]:
    if not isinstance(columns, list):
        raise ValueError(f'The object needs "columns", a list of items like {_COLUMN_EXAMPLE}.')
    if len(columns) != variant.width:
        raise ValueError(f"{variant.title} has {variant.width} columns, not {len(columns)}.")
    return tuple(_read_column(number, column) for number, column in enumerate(columns, start=1))


def _read_column(number: int, column: object) -> Column:
    match column:
        case {"down": list(down), "up": list(up)} if all(isinstance(x, str) for x in down + up):
            if down and not up:
                raise ValueError(f"Column {number} has a face-down card on top.")
            return Column(tuple(map(parse_card, down + up)), len(down))
    raise ValueError(f"Column {number} must name all its cards, like {_COLUMN_EXAMPLE}.")


def _foundations_for(variant: Variant, columns: tuple[Column, ...]) -> tuple[int, ...]:
    """The cards that are in no column must be the lowest of their suits, and so be home."""
    copies = Counter(card for column in columns for card in column.cards)
    for card, found in copies.items():
        if found > variant.decks:
            raise ValueError(
                f"{format_card(card)} appears {found} times, but {variant.title} "
                f"has {variant.decks}."
            )
    heights: list[int] = []
    for suit in range(len(SUITS)):
        cards = [make_card(rank, suit) for rank in range(1, KING + 1)]
        _check_absentees(cards, copies)
        heights += [
            sum(variant.decks - copies[card] > pile for card in cards)
            for pile in range(variant.decks)
        ]
    return tuple(heights)


def _check_absentees(suit: list[Card], copies: Counter[Card]) -> None:
    for lower, card in pairwise(suit):
        if copies[card] < copies[lower]:
            raise ValueError(
                f"{format_card(card)} is missing. It cannot be on a foundation "
                f"while {format_card(lower)} is in a column."
            )
