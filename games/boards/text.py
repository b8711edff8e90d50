"""Parses text with one column on each line: PySol and fc-solve boards, and numbered printouts."""

import re
from collections.abc import Sequence

from games.boards.draft import (
    UNKNOWN,
    BoardDraft,
    CardSlot,
    normalize_text,
    parse_card_name,
    read_card,
)
from games.boards.errors import BoardError
from games.engine import Variant
from games.engine.cards import RANKS, SUITS, rank_of, suit_of

_FLAGS = re.ASCII | re.IGNORECASE
_FOUNDATIONS = re.compile(r"found(?:ation)?s? ?:", _FLAGS)
# What may begin a column: "3:", "3)", "3." or a bare ":". "3.5" is a number, not a label.
_LABEL = re.compile(r"(\d{1,2}) ?(?:[:)]|\.(?!\d+$))|:", _FLAGS)
# A foundation's suit and top rank, as in "H-5", or "H-0" if it is empty.
_HEIGHT = re.compile(f"([{SUITS}])-(10|[0{RANKS}])", _FLAGS)
# A card, or a mistyped one such as "1O" or "7X".
_CARD_LIKE = re.compile(rf"[<-]?(?:\d\d?[a-z]|[{RANKS}][{SUITS}]|\?\?)>?", _FLAGS)


def is_foundations(line: str) -> bool:
    return bool(_FOUNDATIONS.match(normalize_text(line)))


def is_numbered_first(line: str) -> bool:
    """Whether the line is labelled as column 1."""
    label = _LABEL.match(normalize_text(line))
    return label is not None and label[1] == "1"


def is_column(line: str) -> bool:
    """Whether the line has a column's label, or at least a third of its words look like cards."""
    text = normalize_text(line)
    words = _words(text)
    cards = sum(bool(_CARD_LIKE.fullmatch(word)) for word in words)
    return bool(_LABEL.match(text)) or 0 < len(words) <= 3 * cards


def parse_text(variant: Variant, lines: Sequence[tuple[int, str]]) -> BoardDraft:
    columns: list[list[CardSlot]] = []
    column_lines: list[int] = []
    foundations = None
    is_numbered = False
    for line, written in lines:
        text = normalize_text(written)
        if heading := _FOUNDATIONS.match(text):
            foundations = _foundations(variant, _words(text[heading.end() :]), line)
            continue
        column = len(columns) + 1
        label = _LABEL.match(text)
        number = int(label[1]) if label and label[1] else None
        # The first column decides whether every column must have a number, or none may.
        if column == 1:
            is_numbered = number is not None
        expected_number = column if is_numbered else None
        if number != expected_number:
            raise BoardError("column_number", line=line, column=column if is_numbered else 1)
        words = _words(text[label.end() if label else 0 :])
        columns.append([_slot(word, column, line) for word in words])
        column_lines.append(line)
    # Numbered printouts list the top card first, unless their face-down cards show otherwise.
    if is_numbered and not any(map(_is_bottom_first, columns)):
        columns = [slots[::-1] for slots in columns]
    return BoardDraft(columns, foundations, column_lines)


def _is_bottom_first(slots: list[CardSlot]) -> bool:
    return bool(slots) and slots[0].is_down and not slots[-1].is_down


def _words(text: str) -> list[str]:
    """Splits a line into words. Face-down cards need no spaces: "<QC><KD>", or "-KD-QC"."""
    words: list[str] = []
    for word in re.findall(r"[^ \t,;|]+", text.replace(">", "> ")):
        words += re.findall("-[^-]*", word) if word.startswith("-") else [word]
    return words


def _slot(word: str, column: int, line: int) -> CardSlot:
    marked = re.fullmatch("<([^>]+)>|-([^-]+)", word)  # face down: "<QD>" or "-QD"
    name = (marked[1] or marked[2]) if marked else word
    return CardSlot(read_card(name, column, line), is_down=bool(marked) or name == UNKNOWN)


def _foundations(variant: Variant, words: list[str], line: int) -> list[int]:
    """A foundation is written as "H-5", or as its top card, "5H". One left out is empty."""
    heights: list[list[int]] = [[] for _ in SUITS]
    for word in words:
        if found := _HEIGHT.fullmatch(word):
            suit = SUITS.index(found[1].upper())
            height = RANKS.find(found[2].upper().replace("10", "T")) + 1
        elif (card := parse_card_name(word)) is not None:
            suit, height = suit_of(card), rank_of(card)
        else:
            raise BoardError("bad_foundations", word, line=line)
        if len(heights[suit]) == variant.decks:
            raise BoardError("bad_foundations", word, line=line)
        heights[suit].append(height)
    filled = [piles + [0] * (variant.decks - len(piles)) for piles in heights]
    return [height for piles in filled for height in sorted(piles, reverse=True)]
