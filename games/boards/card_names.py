"""Parses the name of one card, with the marks that say that it is face down."""

import re
from typing import NamedTuple

from games.boards.characters import fold_characters, in_capitals, normalize_text
from games.boards.draft import CardSlot
from games.boards.errors import BoardError
from games.boards.limits import MAX_CARD_LENGTH
from games.engine import Card
from games.engine.cards import RANKS, SUITS, make_card

UNKNOWN = "??"
# Each suit's symbols, in the order of `SUITS`.
_SYMBOLS_BY_SUIT = ("♣♧", "♦♢◆◇", "♥♡❤", "♠♤")
SUIT_SYMBOLS = "".join(_SYMBOLS_BY_SUIT)
_ENGLISH_RANKS = {"10": 10} | {letter: at for at, letter in enumerate(RANKS, start=1)}
# The German, French and Russian letters. They are read only beside a suit symbol, because suit
# letters differ between languages too: in French, "RC" is the King of hearts.
_LOCAL_RANKS = {
    **{"B": 11, "V": 11, "D": 12, "R": 13},
    **{"\u0412": 11, "\u0414": 12, "\u041a": 13},  # Cyrillic Ve, De and Ka
    **{"\u0422": 1, "\u0410": 1},  # Cyrillic Te, and the Cyrillic letter that looks like A
}

# A face-down card is "<QD>", "-QD", "*QD" or "QD*". Markdown may put a backslash before a star.
_FACE_DOWN = re.compile(r"<(.+)>|-+(.+)|\\?\*(.+)|(.+?)\\?\*")
_ONLY_STARS = re.compile(r"(?:\\?\*){1,3}")
# A card, a mistyped one such as "1O", "7X" or "H♥", or one in a notation that is not read, such
# as "H7". It may have face-down marks.
_CARD_SHAPES = [
    r"\d\d?[A-Z]",
    f"[{RANKS}BDVR][{SUITS}]",
    f"[{SUITS}](?:10|[{RANKS}])",
    f".{{0,2}}[{SUIT_SYMBOLS}].{{0,3}}",
    "XX|[?*]{1,2}",
]
_CARD_LIKE = re.compile(rf"[-<*\\]{{0,4}}(?:{'|'.join(_CARD_SHAPES)})[>*\\]{{0,2}}", re.ASCII)


class CardName(NamedTuple):
    card: Card
    rank_letter: str
    """The rank as it was written, in capitals."""


def parse_suit(sign: str) -> int | None:
    """The suit that a capital letter or a symbol names."""
    for suit, symbols in enumerate(_SYMBOLS_BY_SUIT):
        if len(sign) == 1 and sign in SUITS[suit] + symbols:
            return suit
    return None


def parse_card_name(word: str) -> Card | None:
    """The card that "TH", "10h", "10♥", "♥10" or "D♥" names, or None if the word is not a card."""
    name = _parse_name(word)
    return name.card if name else None


def rank_letter_of(word: str) -> str:
    """How a card, which may be marked as face down, spells its rank. It is "" for other words."""
    name = _parse_name(_split_marks(word)[0])
    return name.rank_letter if name else ""


def read_card(word: str, column: int) -> Card | None:
    """Returns None for the unknown card, "??". Raises `BoardError` if the word is not a card."""
    card = parse_card_name(word)
    if card is None and word != UNKNOWN:
        raise BoardError("bad_card", word, column=column)
    return card


def parse_slot(word: str) -> CardSlot | None:
    """A card of a text board, which may be marked as face down. None if the word is not a card."""
    name, is_marked = _split_marks(word)
    if name == UNKNOWN:
        return CardSlot(None, is_down=True)
    card = parse_card_name(name)
    return None if card is None else CardSlot(card, is_marked)


def is_card_like(word: str) -> bool:
    """Whether a word of folded text was probably meant as a card, even if it is mistyped."""
    return bool(_CARD_LIKE.fullmatch(word))


def _parse_name(word: str) -> CardName | None:
    if len(word) > MAX_CARD_LENGTH:
        return None
    name = in_capitals(normalize_text(word))
    if len(name) < 2:
        return None
    is_suit_first = name[0] in SUIT_SYMBOLS
    sign, letter = (name[0], name[1:]) if is_suit_first else (name[-1], name[:-1])
    rank = _ENGLISH_RANKS.get(letter)
    if rank is None and sign in SUIT_SYMBOLS:
        rank = _LOCAL_RANKS.get(letter)
    suit = parse_suit(sign)
    return None if rank is None or suit is None else CardName(make_card(rank, suit), letter)


def _split_marks(word: str) -> tuple[str, bool]:
    """The word without its face-down marks, and whether it had any."""
    if len(word) > MAX_CARD_LENGTH:
        return "", False
    plain = normalize_text(fold_characters(word))
    if _ONLY_STARS.fullmatch(plain):
        return UNKNOWN, True
    marked = _FACE_DOWN.fullmatch(plain)
    return (next(filter(None, marked.groups())), True) if marked else (plain, False)
