"""A KPatience save: the deal, and then each change to it.

Only tags and their attributes are read, so no entity is ever expanded and nothing is fetched.
"""

import re
from collections.abc import Iterator
from typing import NamedTuple

from games.boards.draft import Draft, Slot
from games.boards.errors import BoardError
from games.boards.links import require_game
from games.engine import Card, Variant
from games.engine.cards import make_card, suit_of

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SUITS = ["clubs", "diamonds", "hearts", "spades"]
_COLUMNS = [f"store{number}" for number in range(7)]
_FOUNDATIONS = [f"target{number}" for number in range(4)]
_NESTING = ["kpat-game", "state", "move", "card"]
_SIDES = {"face-down": True, "face-up": False}

_ATTRIBUTE = r"""\s+([A-Za-z0-9_:-]+)\s*=\s*(?:"([^"<]*)"|'([^'<]*)')"""
_MARKUP = re.compile(
    rf"\s+|<\?[^>]*>|<!--[\s\S]*?-->|<(/?)([A-Za-z0-9_-]+)((?:{_ATTRIBUTE})*)\s*(?P<empty>/?)>"
)


class _Tag(NamedTuple):
    name: str
    attributes: dict[str, str]
    line: int


def parse_save(variant: Variant, text: str, first_line: int) -> Draft:
    piles: dict[str, list[Card]] = {name: [] for name in _COLUMNS + _FOUNDATIONS}
    is_down: dict[Card, bool] = {}
    for changes in _states_played(variant, list(_tags(text, first_line))):
        _apply(changes, piles, is_down)
    heights = [0] * len(_SUITS)
    for pile in filter(None, (piles[name] for name in _FOUNDATIONS)):
        suit = suit_of(pile[0])
        if pile != [make_card(rank, suit) for rank in range(1, len(pile) + 1)]:
            raise BoardError("bad_save")
        heights[suit] = len(pile)
    return Draft([[Slot(x, is_down[x]) for x in piles[name]] for name in _COLUMNS], heights)


def _tags(text: str, line: int) -> Iterator[_Tag]:
    """The opening tags, each checked to be where a save has it."""
    at = depth = 0
    while at < len(text):
        found = _MARKUP.match(text, at)
        if text.startswith("<!DOCTYPE", at) or (found and "&" in (found[3] or "")):
            raise BoardError("entities", line=line)
        if not found:
            raise BoardError("bad_save", line=line)
        if name := found[2]:
            closes = bool(found[1])
            depth -= closes
            if not 0 <= depth < len(_NESTING) or name != _NESTING[depth]:
                raise BoardError("bad_save", line=line)
            if not closes:
                pairs = re.findall(_ATTRIBUTE, found[3])
                yield _Tag(name, {key: one or other for key, one, other in pairs}, line)
                depth += not found["empty"]
        at, line = found.end(), line + found[0].count("\n")
    if depth:
        raise BoardError("bad_save", line=line)


def _states_played(variant: Variant, tags: list[_Tag]) -> list[list[_Tag]]:
    """The moves and cards of each state up to the current one. Those after it are for redo."""
    games = [tag.attributes.get("game-type") for tag in tags if tag.name == "kpat-game"]
    if games != ["yukon"]:
        raise BoardError("bad_save")
    require_game(variant, "yukon")
    states: list[list[_Tag]] = []
    is_current = False
    for tag in tags[1:]:
        if tag.name != "state":
            states[-1].append(tag)
        elif is_current:
            break
        else:
            states.append([])
            is_current = tag.attributes.get("current") == "true"
    return states


def _apply(changes: list[_Tag], piles: dict[str, list[Card]], is_down: dict[Card, bool]) -> None:
    """The moves of a state happen at once: each card is lifted, and then each is put in place."""
    arrivals: dict[Card, tuple[int, str, int]] = {}
    pile, position = "", 0
    for name, attributes, line in changes:
        if name == "move":
            pile, digits = attributes.get("pile", ""), attributes.get("position", "")
            if pile not in piles or not re.fullmatch("[0-9]{1,2}", digits):
                raise BoardError("bad_save", line=line)
            position = int(digits)
            continue
        rank, suit, turn = (attributes.get(key, "") for key in ("rank", "suit", "turn"))
        if rank not in _RANKS or suit not in _SUITS:
            raise BoardError("bad_save", line=line)
        card = make_card(_RANKS.index(rank) + 1, _SUITS.index(suit))
        side = _SIDES.get(turn) if turn else is_down.get(card)
        if side is None or card in arrivals:
            raise BoardError("bad_save", line=line)
        is_down[card], arrivals[card] = side, (position, pile, line)
        position += 1
    for cards in piles.values():
        cards[:] = [card for card in cards if card not in arrivals]
    for card, (position, pile, line) in sorted(arrivals.items(), key=lambda x: x[1][0]):
        if position > len(piles[pile]):
            raise BoardError("bad_save", line=line)
        piles[pile].insert(position, card)
