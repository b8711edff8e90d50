"""JSON: our own layouts and deals, Solvitaire's boards, and arrays of those."""

import json
import re

from games.boards.checking import dealt
from games.boards.draft import UNKNOWN, Draft, Slot, plain, read_card
from games.boards.errors import BoardError
from games.boards.links import parse_reference
from games.engine import VARIANTS, Variant
from games.engine.cards import RANKS


def parse_items(text: str, first_line: int) -> list[object]:
    """One item for each board that the text stands for."""
    try:
        value = json.loads(text)
    except json.JSONDecodeError as error:
        place = f"line {first_line + error.lineno - 1}, character {error.colno}"
        raise BoardError("bad_json", reason=f"{error.msg.removesuffix(' at')} at {place}") from None
    except (ValueError, RecursionError):
        raise BoardError("bad_json", reason="it is too deep, or a number is too long") from None
    match value:
        case []:
            raise BoardError("empty")
        case [{"up": _} | {"down": _} | list(), *_]:
            return [{"columns": value}]
        case list():
            return value
    return [value]


def parse_item(variant: Variant, item: object) -> Draft:
    match item:
        case {"columns": columns}:
            return parse_columns(columns)
        case {"tableau piles": list(piles)}:
            return Draft([_solvitaire_pile(pile, at) for at, pile in enumerate(piles, start=1)])
        case {"deal": _, "variant": str(key)} if key in VARIANTS and key != variant.key:
            raise BoardError("other_game", key, game=variant)
        case {"deal": deal}:
            return _deal(variant, deal)
        case dict():
            raise BoardError("no_columns")
    return _deal(variant, item)


def parse_columns(columns: object) -> Draft:
    if not isinstance(columns, list):
        raise BoardError("no_columns")
    return Draft([_column(column, at) for at, column in enumerate(columns, start=1)])


def _deal(variant: Variant, deal: object) -> Draft:
    if isinstance(deal, str):
        return parse_reference(variant, deal)
    if type(deal) is int or (type(deal) is float and deal.is_integer()):
        return dealt(variant, int(deal))
    raise BoardError("no_columns")


def _column(column: object, number: int) -> list[Slot]:
    match column:
        case {"down": list(down), "up": list(up)} if all(isinstance(x, str) for x in down + up):
            return [Slot(read_card(x, number), at < len(down)) for at, x in enumerate(down + up)]
    raise BoardError("bad_column", column=number)


def _solvitaire_pile(pile: object, number: int) -> list[Slot]:
    if not (isinstance(pile, list) and all(isinstance(name, str) for name in pile)):
        raise BoardError("bad_column", column=number, example='["Qd", "4S"]')
    return [_solvitaire_slot(plain(name), number) for name in pile]


def _solvitaire_slot(name: str, column: int) -> Slot:
    """A small suit letter means face down, and a rank may be a number from 1 to 13."""
    is_down = name.endswith(("c", "d", "h", "s", UNKNOWN))
    if found := re.fullmatch("(1[123]?)([CDHScdhs])", name):
        name = RANKS[int(found[1]) - 1] + found[2]
    return Slot(read_card(name, column), is_down)
