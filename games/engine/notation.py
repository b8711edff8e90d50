"""Entries of a log as text. Each entry has exactly one spelling, so logs compare as strings."""

import re
from typing import Literal, TypeAlias, get_args

from games.engine.cards import SUITS
from games.engine.errors import MalformedNotation
from games.engine.moves import FromFoundation, Move, Shift, ToFoundation

KeywordEntry: TypeAlias = Literal["undo", "hint", "peek", "resign"]
Entry: TypeAlias = Move | KeywordEntry

_KEYWORDS: dict[str, KeywordEntry] = {word: word for word in get_args(KeywordEntry)}
_COLUMN = "t(10|[1-9])"
_SHIFT = re.compile(f"{_COLUMN}-{_COLUMN}:([1-9][0-9]{{0,2}})")
_TO_FOUNDATION = re.compile(f"{_COLUMN}-f")
_FROM_FOUNDATION = re.compile(f"f([{SUITS}])-{_COLUMN}")


def parse_move(text: str) -> Move:
    if found := _SHIFT.fullmatch(text):
        return Shift(int(found[1]) - 1, int(found[2]) - 1, int(found[3]))
    if found := _TO_FOUNDATION.fullmatch(text):
        return ToFoundation(int(found[1]) - 1)
    if found := _FROM_FOUNDATION.fullmatch(text):
        return FromFoundation(SUITS.index(found[1]), int(found[2]) - 1)
    raise MalformedNotation(
        f"{text[:20]!r} is not a move; moves look like 't3-t5:4', 't3-f' or 'fH-t2'."
    )


def parse_entry(text: str) -> Entry:
    return _KEYWORDS.get(text) or parse_move(text)


def format_entry(entry: Entry) -> str:
    match entry:
        case Shift(source, target, count):
            return f"t{source + 1}-t{target + 1}:{count}"
        case ToFoundation(source):
            return f"t{source + 1}-f"
        case FromFoundation(suit, target):
            return f"f{SUITS[suit]}-t{target + 1}"
        case word:
            return word
