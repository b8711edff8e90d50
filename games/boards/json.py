"""Parses JSON: our own layouts and deals, Solvitaire's boards, and arrays of those."""

import json
import re
from itertools import accumulate
from typing import TypeAlias

from games.boards.card_names import SUIT_SYMBOLS, UNKNOWN, parse_card_name, read_card
from games.boards.characters import normalize_text
from games.boards.draft import BoardDraft, CardSlot, WrittenCard
from games.boards.errors import BoardError
from games.boards.limits import MAX_CARD_LENGTH, MAX_CARDS, MAX_COLUMNS, MAX_JSON_DEPTH
from games.boards.links import parse_reference
from games.boards.validation import dealt_board
from games.engine import VARIANTS, Variant
from games.engine.cards import RANKS

_NamedSlot: TypeAlias = tuple[CardSlot, str]


def without_strings(text: str) -> str:
    """Removes the strings from JSON text, so that brackets inside them are not counted."""
    without_escapes = text.replace("\\\\", "").replace('\\"', "")
    return "".join(without_escapes.split('"')[::2])


def parse_items(text: str, first_line: int) -> list[object]:
    """One JSON value for each board in the text."""
    if _is_too_deep(text):
        raise BoardError("bad_json", reason=f"it is nested more than {MAX_JSON_DEPTH} levels deep")
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, character {error.colno}"
        raise BoardError("bad_json", reason=f"{error.msg.removesuffix(' at')} at {place}") from None
    except ValueError:
        raise BoardError("bad_json", reason="a number is too long") from None
    match value:
        case []:
            raise BoardError("empty")
        case [{"up": _} | {"down": _} | list(), *_]:
            return [{"columns": value}]  # the columns of one board, not several boards
        case list():
            return value
    return [value]


def parse_item(variant: Variant, item: object) -> BoardDraft:
    match item:
        case {"columns": columns}:
            return parse_columns(variant, columns)
        case {"tableau piles": _, "stock": [_, *_]} | {"tableau piles": _, "waste": [_, *_]}:
            raise BoardError("unsupported_game", "Klondike")
        case {"tableau piles": list(piles)}:
            _limit_columns(variant, piles)
            return _draft([_solvitaire_pile(pile, at) for at, pile in enumerate(piles, start=1)])
        case {"deal": _, "variant": str(key)} if key in VARIANTS and key != variant.key:
            raise BoardError("other_game", key, game=variant)
        case {"deal": deal}:
            return _deal(variant, deal)
        case dict():
            raise BoardError("no_columns")
    return _deal(variant, item)


def parse_columns(variant: Variant, columns: object) -> BoardDraft:
    if not isinstance(columns, list):
        raise BoardError("no_columns")
    _limit_columns(variant, columns)
    return _draft([_column(column, at) for at, column in enumerate(columns, start=1)])


def _draft(columns: list[list[_NamedSlot]]) -> BoardDraft:
    slots = [[slot for slot, _ in column] for column in columns]
    written = [[WrittenCard(name) for _, name in column] for column in columns]
    return BoardDraft(slots, written=written)


def _is_too_deep(text: str) -> bool:
    brackets = re.finditer(r"[][{}]", without_strings(text))
    depths = accumulate(1 if bracket[0] in "[{" else -1 for bracket in brackets)
    return any(depth > MAX_JSON_DEPTH for depth in depths)


def _limit_columns(variant: Variant, columns: list[object]) -> None:
    if len(columns) > MAX_COLUMNS:
        raise BoardError("column_count", len(columns), game=variant)


def _deal(variant: Variant, deal: object) -> BoardDraft:
    if isinstance(deal, str):
        return parse_reference(variant, deal)
    if type(deal) is int or (type(deal) is float and deal.is_integer()):
        return dealt_board(variant, int(deal))
    raise BoardError("no_columns")


def _are_strings(values: list[object]) -> bool:
    return all(isinstance(value, str) for value in values)


def _column(column: object, number: int) -> list[_NamedSlot]:
    match column:
        case {"down": list(down), "up": list(up)} if len(down) + len(up) > MAX_CARDS:
            raise BoardError("long_column", MAX_CARDS, column=number)
        case {"down": list(down), "up": list(up)} if _are_strings(down + up):
            return [
                (CardSlot(read_card(name, number), at < len(down)), name)
                for at, name in enumerate(down + up)
            ]
    raise BoardError("bad_column", column=number)


def _solvitaire_pile(pile: object, number: int) -> list[_NamedSlot]:
    if isinstance(pile, list) and len(pile) > MAX_CARDS:
        raise BoardError("long_column", MAX_CARDS, column=number)
    if not (isinstance(pile, list) and _are_strings(pile)):
        raise BoardError("bad_column", column=number, example='["Qd", "4S"]')
    return [(_solvitaire_slot(name, number), name) for name in pile]


def _solvitaire_slot(name: str, column: int) -> CardSlot:
    """A lower-case suit means face down, and a rank may be a number from 1 to 13."""
    if len(name) > MAX_CARD_LENGTH:
        raise BoardError("bad_card", name, column=column)
    plain = normalize_text(name)
    if plain == UNKNOWN:
        return CardSlot(None, is_down=True)
    is_down = plain.endswith(("c", "d", "h", "s")) and plain[0] not in SUIT_SYMBOLS
    numbered = re.fullmatch(r"(1[123]?)(\D)", plain, re.ASCII)
    card = parse_card_name(RANKS[int(numbered[1]) - 1] + numbered[2] if numbered else plain)
    if card is None:
        raise BoardError("bad_card", name, column=column)
    return CardSlot(card, is_down)
