"""A board in one word: a deal number, the link of a deal, or the link of a position."""

import re

from games.boards.checking import dealt
from games.boards.draft import Draft, Slot, plain
from games.boards.errors import BoardError
from games.engine import VARIANTS, Variant, parse_card
from games.engine.cards import RANKS, SUITS

_NUMBER = re.compile(r"(?:ms)?(\d{1,20})", re.ASCII | re.IGNORECASE)
_LINK = re.compile(r"/(play/|daily/|solver/?#)([\w/-]*)(\.\d)?", re.ASCII)
_CARDS = f"(?:[{RANKS}][{SUITS}]|xx)*"
_COLUMN = re.compile(f"(?:({_CARDS})-)?({_CARDS})")


def is_number(line: str) -> bool:
    return bool(_NUMBER.fullmatch(plain(line)))


def is_reference(line: str) -> bool:
    return is_number(line) or bool(_LINK.search(plain(line)))


def parse_reference(variant: Variant, line: str) -> Draft:
    text = plain(line)
    if number := _NUMBER.fullmatch(text):
        return dealt(variant, int(number[1]))
    link = _LINK.search(text)
    if not link:
        raise BoardError("unreadable", line)
    if link[1] == "daily/":
        raise BoardError("daily_link")
    match link[1], link[2].removesuffix("/").split("/"), link[3]:
        case "play/", [key, deal], None if re.fullmatch("[0-9]{1,20}", deal):
            require_game(variant, key)
            return dealt(variant, int(deal))
        case "solver#" | "solver/#", ["1", key, *columns, heights], None:
            require_game(variant, key)
            return Draft([_column(text) for text in columns], _foundations(variant, heights))
    raise BoardError("bad_link")


def require_game(variant: Variant, key: str) -> None:
    if key not in VARIANTS:
        raise BoardError("bad_link")
    if key != variant.key:
        raise BoardError("other_game", key, game=variant)


def _column(text: str) -> list[Slot]:
    found = _COLUMN.fullmatch(text)
    if not found:
        raise BoardError("bad_link")
    return [
        Slot(None if name == "xx" else parse_card(name), is_down)
        for names, is_down in ((found[1] or "", True), (found[2], False))
        for name in re.findall("..", names)
    ]


def _foundations(variant: Variant, text: str) -> list[int]:
    if not re.fullmatch(f"[0{RANKS}]{{{len(SUITS) * variant.decks}}}", text):
        raise BoardError("bad_link")
    heights = [RANKS.find(letter) + 1 for letter in text]
    suits = [heights[at : at + variant.decks] for at in range(0, len(heights), variant.decks)]
    return [height for piles in suits for height in sorted(piles, reverse=True)]
