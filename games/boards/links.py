"""Parses a reference to a board: a deal number, a deal's link or a position's link."""

import re

from games.boards.characters import normalize_text
from games.boards.draft import BoardDraft, CardSlot
from games.boards.errors import BoardError
from games.boards.limits import MAX_LINE_LENGTH
from games.boards.validation import dealt_board
from games.engine import VARIANTS, Variant, parse_card
from games.engine.cards import RANKS, SUITS

# "973", or PySolFC's name for the same deal, "ms973".
# PySolFC shows its own long numbers after a "#".
_NUMBER = re.compile(r"(?:ms|#(?=\d{17}))?(\d{1,20})", re.ASCII | re.IGNORECASE)
# The groups are the kind of link, the rest of its path, and a decimal fraction after the path.
_LINK = re.compile(r"/(play/|daily/|solver/?#)([\w/-]*)(\.\d)?", re.ASCII)
_CARDS = f"(?:[{RANKS}][{SUITS}]|xx)*"
# A column in a position's link: any face-down cards and a "-", and then the face-up cards.
_COLUMN = re.compile(f"(?:({_CARDS})-)?({_CARDS})")


def is_deal_text(line: str) -> bool:
    return bool(_NUMBER.fullmatch(normalize_text(line)))


def is_reference(line: str) -> bool:
    return is_deal_text(line) or bool(_LINK.search(normalize_text(line)))


def parse_reference(variant: Variant, line: str) -> BoardDraft:
    if len(line) > MAX_LINE_LENGTH:
        raise BoardError("long_line", MAX_LINE_LENGTH)
    text = normalize_text(line)
    if number := _NUMBER.fullmatch(text):
        return dealt_board(variant, int(number[1]))
    link = _LINK.search(text)
    if not link:
        raise BoardError("unreadable", line)
    prefix, path, fraction = link.groups()
    if prefix == "daily/":
        raise BoardError("daily_link")
    if fraction:  # "/play/yukon/1.5" must not be read as deal 1
        raise BoardError("bad_link")
    match prefix, path.removesuffix("/").split("/"):
        case "play/", [key, deal] if re.fullmatch("[0-9]{1,20}", deal):
            require_variant(variant, key)
            return dealt_board(variant, int(deal))
        case "solver#" | "solver/#", ["1", key, *columns, heights]:  # "1" is the link's version
            return _linked_board(variant, key, columns, heights)
        case "solver#" | "solver/#", ["2", key, "no-take-backs", *columns, heights]:
            board = _linked_board(variant, key, columns, heights)
            return board._replace(link_forbids_take_backs=True)
        case "solver#" | "solver/#", ["2", "yukon", "kpatience", *columns, heights]:
            board = _linked_board(variant, "yukon", columns, heights)
            return board._replace(is_kpatience_save=True)
    raise BoardError("bad_link")


def _linked_board(variant: Variant, key: str, columns: list[str], heights: str) -> BoardDraft:
    require_variant(variant, key)
    return BoardDraft([_column(text) for text in columns], _foundations(variant, heights))


def require_variant(variant: Variant, key: str) -> None:
    """Raises `BoardError` unless `key` names this variant."""
    if key not in VARIANTS:
        raise BoardError("bad_link")
    if key != variant.key:
        raise BoardError("other_game", key, game=variant)


def _column(text: str) -> list[CardSlot]:
    found = _COLUMN.fullmatch(text)
    if not found:
        raise BoardError("bad_link")
    return [
        CardSlot(None if name == "xx" else parse_card(name), is_down)
        for names, is_down in ((found[1] or "", True), (found[2], False))
        for name in re.findall("..", names)
    ]


def _foundations(variant: Variant, text: str) -> list[int]:
    if not re.fullmatch(f"[0{RANKS}]{{{len(SUITS) * variant.decks}}}", text):
        raise BoardError("bad_link")
    heights = [RANKS.find(letter) + 1 for letter in text]  # "0" is not found, and so gives 0
    suits = [heights[at : at + variant.decks] for at in range(0, len(heights), variant.decks)]
    return [height for piles in suits for height in sorted(piles, reverse=True)]
