"""Splits one line of a text board into words, and tells what kind of line it is."""

import re
from collections.abc import Sequence
from typing import Literal, NamedTuple, TypeAlias

from games.boards.card_names import is_card_like, parse_slot
from games.boards.characters import fold_characters, without_zero_width

LineKind: TypeAlias = Literal[
    "blank",  # nothing, or a rule such as "-----" or "| --- | --- |"
    "empty_row",  # only separators, such as ",,,"
    "foundations",  # "Foundations: H-0 C-A"
    "other_pile",  # a pile that none of our games has, such as "Talon: 4H 2C"
    "order",  # "Top card first"
    "headings",  # "1 2 3 4 5 6 7" or "C1;C2;C3;…"
    "cards",
    "prose",  # anything else
]

# Face-down cards need no separator between them: "<QC><KD>", or "-KD-QC".
_WORD = re.compile(r'-+[^ \t,;|">-]*|[^ \t,;|">]+>?|>')
_PLACEHOLDER = re.compile(r"-+|\.")
"""What people put in an empty cell, or write for an empty column."""
_SEPARATORS_ONLY = re.compile(r'[ \t,;|"]*')
_RULE = re.compile(r'[-=+_:. \t,;|"]*')
_PILE_NAME = re.compile(
    r'[ \t|"]*(?:(FOUND(?:ATION)?S?)|TALON|STOCK|WASTE|FREE ?CELLS)"? ?[:\t,;|]'
)
_ORDER = re.compile(r'[ \t|"]*(?:TOP|BOTTOM) CARD FIRST[.: \t,;|"]*')
_COLUMN_WORD = r"(?:COL(?:UMNA?|UNA|ONNE)?|PILE|SPALTE|СТОЛБЕЦ)\.? ?|C(?=\d+:)"
# What may begin a column: a bare ":", or a number as in "3:", "3)", "3.", "3" and "Column 3:".
# "3.5" is a number, not a label.
_LABEL = re.compile(
    rf'([ \t|"]*)(?::|({_COLUMN_WORD})?(\d\d?)(?:( ?[:)]|\.(?!\d+ *$))|(?=[ \t,;|"]|$)))', re.ASCII
)
_HEADING = re.compile(r"\D{0,12}(\d{1,2})\D{0,3}", re.ASCII)
_MIN_HEADINGS = 4
_MAX_SKIPPED_HEADINGS = 3


class Word(NamedTuple):
    text: str
    """As it was typed."""
    start: int
    end: int
    is_card_like: bool = False
    is_placeholder: bool = False


class LineLabel(NamedTuple):
    word: Word
    number: int | None
    style: Literal["column", "punctuated", "bare"]
    """ ":" and "Column 3" can only begin a column. "3:" usually does. "3" may number a row."""


class TextLine(NamedTuple):
    number: int
    kind: LineKind
    typed: str
    folded: str
    """The whole line after `fold_characters`."""
    words: Sequence[Word] = ()
    """Those after the label or the pile's name. For headings, one for each, in number order."""
    label: LineLabel | None = None
    skipped_column: int | None = None
    """In headings, the first column whose number is left out."""

    @property
    def card_count(self) -> int:
        return sum(word.is_card_like for word in self.words)

    @property
    def indent(self) -> int:
        return len(self.folded) - len(self.folded.lstrip(" "))

    @property
    def filled_words(self) -> list[Word]:
        return [word for word in self.words if not word.is_placeholder]

    @property
    def can_begin_board(self) -> bool:
        """A first line must be mostly cards, because a title may have a word like "as" or "2d"."""
        if self.kind != "cards":
            return self.kind not in ("blank", "empty_row", "prose")
        if self.label and self.label.style != "bare":
            is_first_column = self.label.word.text in (":", "1:")
            return is_first_column or self.card_count > 0 or not self.filled_words
        return 2 * self.card_count > len(self.filled_words)


def read_line(number: int, written: str) -> TextLine:
    typed = without_zero_width(written)
    folded = fold_characters(typed)
    if _SEPARATORS_ONLY.fullmatch(folded):
        return TextLine(number, "empty_row" if folded.strip(" ") else "blank", typed, folded)
    if _RULE.fullmatch(folded) and len(re.findall("[-=+_]", folded)) > 1:
        return TextLine(number, "blank", typed, folded)
    if _ORDER.fullmatch(folded):
        return TextLine(number, "order", typed, folded)
    if pile := _PILE_NAME.match(folded):
        line = TextLine(number, "foundations", typed, folded, _words(typed, folded, pile.end()))
        if pile[1]:
            return line
        is_empty = all(word.text == "0" for word in line.filled_words)
        return line._replace(kind="blank" if is_empty else "other_pile")
    words = _words(typed, folded, 0)
    if headings := _headings(folded, words):
        first = min(1, *headings)
        skipped = next((at + 1 for at in range(len(headings)) if first + at not in headings), None)
        in_order = [headings[number] for number in sorted(headings)]
        return TextLine(number, "headings", typed, folded, in_order, skipped_column=skipped)
    if label := _label(typed, folded):
        words = _words(typed, folded, label.word.end)
    line = TextLine(number, "cards", typed, folded, words, label)
    has_column_label = label is not None and label.style != "bare"
    # A row may have remarks beside its cards, so one word in three is enough.
    has_enough_cards = len(line.filled_words) <= 3 * line.card_count
    return line if has_column_label or has_enough_cards else line._replace(kind="prose")


def _words(typed: str, folded: str, start: int) -> list[Word]:
    return [
        Word(
            typed[found.start() : found.end()],
            found.start(),
            found.end(),
            is_card_like(found[0]),
            bool(_PLACEHOLDER.fullmatch(found[0])),
        )
        for found in _WORD.finditer(folded, start)
    ]


def _label(typed: str, folded: str) -> LineLabel | None:
    found = _LABEL.match(folded)
    if not found:
        return None
    indent, name, digits, punctuation = found.groups()
    word = Word(typed[len(indent) : found.end()], len(indent), found.end())
    if name or not digits:
        return LineLabel(word, int(digits) if digits else None, "column")
    return LineLabel(word, int(digits), "punctuated" if punctuation else "bare")


def _headings(folded: str, words: Sequence[Word]) -> dict[int, Word] | None:
    """The line's headings by their numbers, or None if it is not a line of headings."""
    numbered: list[tuple[int, Word]] = []
    previous = None
    for word in words:
        found = _HEADING.fullmatch(folded[word.start : word.end])
        if found:
            # In "Column 3", the heading begins at the word before the number.
            if previous and folded[previous.end : word.start] == " ":
                word = word._replace(start=previous.start)
            numbered.append((int(found[1]), word))
        previous = None if found else word
    headings = dict(numbered)
    if len(numbered) < _MIN_HEADINGS or len(headings) < len(numbered):
        return None
    is_a_sequence = max(headings) <= len(headings) + _MAX_SKIPPED_HEADINGS
    has_card = any(parse_slot(word.text) for word in words)  # as in "1: 2C 3D 4C"
    return headings if is_a_sequence and not has_card else None
