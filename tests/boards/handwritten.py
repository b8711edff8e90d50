"""Writes a position as people do: in any notation, with its columns running down or across."""

import csv
import io
from itertools import zip_longest
from typing import NamedTuple

from games.engine import Column, Position
from games.engine.cards import SUITS, make_card, rank_of, suit_of

NUMBERS = [str(number) for number in range(2, 10)]
RANK_LETTERS = {
    "English": ["A", *NUMBERS, "T", "J", "Q", "K"],
    "English with 10": ["A", *NUMBERS, "10", "J", "Q", "K"],
    "German": ["A", *NUMBERS, "10", "B", "D", "K"],
    "French": ["A", *NUMBERS, "10", "V", "D", "R"],
    "Russian": ["\u0422", *NUMBERS, "10", "\u0412", "\u0414", "\u041a"],
    "Russian with Latin look-alikes": ["A", *NUMBERS, "10", "B", "\u0414", "K"],
}
SYMBOLS = ["♣♦♥♠", "♧♢♡♤", [f"{symbol}\ufe0f" for symbol in "♣♦❤♠"]]
FACE_DOWN_MARKS = ["<{}>", "*{}", "{}*", "-{}", "\u2013{}", "\u2014{}", "\u2212{}", "--{}"]
HEADINGS = ["{}", "C{}", "Column {}", "Spalte {}", "{}列"]
TITLES = [[], ["My game from Tuesday", ""], ["As dealt"], ["Yukon", "=====", "31.12.2025", ""]]


class Notation(NamedTuple):
    ranks: list
    suits: list
    is_suit_first: bool
    face_down: str
    is_lower_case: bool

    def name(self, card):
        rank, suit = self.ranks[rank_of(card) - 1], self.suits[suit_of(card)]
        name = suit + rank if self.is_suit_first else rank + suit
        return name.lower() if self.is_lower_case else name

    def columns(self, position):
        return [
            [
                (self.face_down if at < down else "{}").format(self.name(x))
                for at, x in enumerate(cards)
            ]
            for cards, down in position.columns
        ]

    def foundations(self, position):
        decks, heights = position.variant.decks, position.foundations
        tops = [make_card(height, pile // decks) for pile, height in enumerate(heights) if height]
        return " ".join(["Foundations:", *map(self.name, tops)])


def random_notation(rng):
    language, ranks = rng.choice(list(RANK_LETTERS.items()))
    suits = rng.choice([*SYMBOLS, SUITS, SUITS] if language.startswith("English") else SYMBOLS)
    is_suit_first = suits != SUITS and rng.random() < 0.3
    return Notation(ranks, suits, is_suit_first, rng.choice(FACE_DOWN_MARKS), rng.random() < 0.2)


def scattered_position(variant, rng):
    """A position of any stage, often with empty columns and with nothing face down."""
    lowest = rng.choice([0, 3, 6, 9, 11])
    suits = [[rng.randint(lowest, 12) for _ in range(variant.decks)] for _ in SUITS]
    heights = [height for piles in suits for height in sorted(piles, reverse=True)]
    cards = [
        make_card(rank, pile // variant.decks)
        for pile, height in enumerate(heights)
        for rank in range(height + 1, 14)
    ]
    rng.shuffle(cards)
    piles = [[] for _ in range(variant.width)]
    used = rng.sample(piles, rng.randint(variant.width - 4, variant.width))
    for card in cards:
        rng.choice(used).append(card)
    has_face_down = rng.random() < 0.5
    columns = [Column(tuple(x), rng.randrange(len(x)) if x and has_face_down else 0) for x in piles]
    return Position(variant, tuple(columns), tuple(heights))


def delimited(rows, rng):
    """As a spreadsheet saves or copies them, or as they are typed, with the rows cut short."""
    delimiter, style = rng.choice("\t;,"), rng.choice(["plain", "quoted", "trailing", "ragged"])
    if style == "trailing":
        rows = [[*row, ""] for row in rows]
    text = io.StringIO()
    quoting = csv.QUOTE_ALL if style == "quoted" else csv.QUOTE_MINIMAL
    csv.writer(text, delimiter=delimiter, quoting=quoting).writerows(rows)
    return [x.rstrip(delimiter) if style == "ragged" else x for x in text.getvalue().splitlines()]


def aligned(rows, rng):
    width = max(len(cell) for row in rows for cell in row) + rng.randint(2, 4)
    pad, empty = rng.choice([str.ljust, str.rjust]), rng.choice(["", "", "-", "."])
    return ["".join(pad(cell or empty, width) for cell in row).rstrip() for row in rows]


def markdown(rows, rng):
    lines = ["| " + " | ".join(row).replace("*", rng.choice(["*", "\\*"])) + " |" for row in rows]
    return [lines[0], "|" + rng.choice([" --- |", ":-:|"]) * len(rows[0]), *lines[1:]]


TABLE_STYLES = [delimited, aligned, markdown]


def downwards(position, rng, style, has_headings, typo=None):
    """`typo` is a column's index, a place in that column, and what to write there."""
    notation = random_notation(rng)
    rows = [list(row) for row in zip_longest(*notation.columns(position), fillvalue="")]
    if typo:
        column, depth, word = typo
        rows[depth][column] = word
    if has_headings:
        heading = rng.choice(HEADINGS)
        rows = [[heading.format(at + 1) for at in range(position.variant.width)], *rows]
        if rng.random() < 0.2:
            rows = [[str(at or ""), *row] for at, row in enumerate(rows)]
    return _with_surroundings(style(rows, rng), notation.foundations(position), rng)


def across(position, rng):
    notation = random_notation(rng)
    label = rng.choice([":", "{}:", "{}.", "{})", "Column {}:"])
    is_top_first = rng.random() < 0.5
    lines = [
        rng.choice([" ", ", ", "\t"]).join([label.format(at), *cards[:: -1 if is_top_first else 1]])
        for at, cards in enumerate(notation.columns(position), start=1)
    ]
    has_face_down = any(down for _, down in position.columns)
    is_order_known = not is_top_first if label == ":" else has_face_down
    order = [] if is_order_known else ["Top card first" if is_top_first else "Bottom card first"]
    return _with_surroundings([*order, *lines], notation.foundations(position), rng)


def spreadsheet_rows(position, rng):
    """A column in each row of a spreadsheet, so that an empty column is a row of empty cells."""
    notation = random_notation(rng)
    columns = notation.columns(position)
    longest = max(2, *map(len, columns))
    delimiter = rng.choice("\t;,")
    return "\n".join(delimiter.join(cards + [""] * (longest - len(cards))) for cards in columns)


def _with_surroundings(lines, foundations, rng):
    body = rng.choice([lines, [foundations, *lines], [*lines, foundations]])
    return "\n".join([*rng.choice(TITLES), *body])
