"""A column a line: PySol and fc-solve text, and the numbered printouts of solvers."""

import re
from collections.abc import Sequence

from games.boards.draft import UNKNOWN, Draft, Slot, plain, read_card, spelled_card
from games.boards.errors import BoardError
from games.engine import Variant
from games.engine.cards import RANKS, SUITS, rank_of, suit_of

_FLAGS = re.ASCII | re.IGNORECASE
_FOUNDATIONS = re.compile(r"found(?:ation)?s? ?:", _FLAGS)
_LABEL = re.compile(r"(\d{1,2}) ?(?:[:)]|\.(?!\d+$))|:", _FLAGS)
_HEIGHT = re.compile(f"([{SUITS}])-(10|[0{RANKS}])", _FLAGS)
# A card, or one with a slip of the finger in it.
_CARD_LIKE = re.compile(rf"[<-]?(?:\d\d?[a-z]|[{RANKS}][{SUITS}]|\?\?)>?", _FLAGS)


def is_foundations(line: str) -> bool:
    return bool(_FOUNDATIONS.match(plain(line)))


def is_numbered_first(line: str) -> bool:
    label = _LABEL.match(plain(line))
    return label is not None and label[1] == "1"


def is_column(line: str) -> bool:
    text = plain(line)
    words = _words(text)
    cards = sum(bool(_CARD_LIKE.fullmatch(word)) for word in words)
    return bool(_LABEL.match(text)) or 0 < len(words) <= 3 * cards


def parse_text(variant: Variant, lines: Sequence[tuple[int, str]]) -> Draft:
    columns: list[list[Slot]] = []
    places: list[int] = []
    foundations = None
    is_numbered = False
    for line, written in lines:
        text = plain(written)
        if heading := _FOUNDATIONS.match(text):
            foundations = _foundations(variant, _words(text[heading.end() :]), line)
            continue
        column = len(columns) + 1
        label = _LABEL.match(text)
        number = int(label[1]) if label and label[1] else None
        is_numbered = is_numbered if columns else number is not None
        if number != (column if is_numbered else None):
            raise BoardError("column_number", line=line, column=column if is_numbered else 1)
        words = _words(text[label.end() if label else 0 :])
        columns.append([_slot(word, column, line) for word in words])
        places.append(line)
    # A printout has the top card first. Where a line starts face down, it cannot be one.
    if is_numbered and not any(x and x[0].is_down and not x[-1].is_down for x in columns):
        columns = [slots[::-1] for slots in columns]
    return Draft(columns, foundations, places)


def _words(text: str) -> list[str]:
    """A run of face-down cards may have no spaces in it: "<QC><KD>", or "-KD-QC"."""
    words = re.findall(r"[^ \t,;|]+", text.replace(">", "> "))
    return [x for word in words for x in (re.findall("-[^-]*", word) if word[0] == "-" else [word])]


def _slot(word: str, column: int, line: int) -> Slot:
    marked = re.fullmatch("<([^>]+)>|-([^-]+)", word)
    name = (marked[1] or marked[2]) if marked else word
    return Slot(read_card(name, column, line), is_down=bool(marked) or name == UNKNOWN)


def _foundations(variant: Variant, words: list[str], line: int) -> list[int]:
    """From "H-5", or from the top card, "5H". A foundation that is left out is empty."""
    heights: list[list[int]] = [[] for _ in SUITS]
    for word in words:
        if found := _HEIGHT.fullmatch(word):
            suit = SUITS.index(found[1].upper())
            height = RANKS.find(found[2].upper().replace("10", "T")) + 1
        elif (card := spelled_card(word)) is not None:
            suit, height = suit_of(card), rank_of(card)
        else:
            raise BoardError("bad_foundations", word, line=line)
        if len(heights[suit]) == variant.decks:
            raise BoardError("bad_foundations", word, line=line)
        heights[suit].append(height)
    filled = [piles + [0] * (variant.decks - len(piles)) for piles in heights]
    return [height for piles in filled for height in sorted(piles, reverse=True)]
