"""Parses a KPatience save: XML that holds the deal and then each change to it.

<kpat-game game-type="yukon">
  <state current="true">
    <move pile="store0" position="0"><card suit="clubs" rank="ace" turn="face-up"/></move>
"""

import re
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

from games.boards.draft import BoardDraft, CardSlot
from games.boards.errors import BoardError
from games.boards.limits import MAX_TAG_LENGTH
from games.boards.links import require_variant
from games.engine import Card, Variant
from games.engine.cards import make_card, suit_of

_RANKS = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
_SUITS = ["clubs", "diamonds", "hearts", "spades"]
_COLUMNS = [f"store{number}" for number in range(7)]
_FOUNDATIONS = [f"target{number}" for number in range(4)]
_TAG_AT_DEPTH = ["kpat-game", "state", "move", "card"]
_IS_DOWN_BY_TURN = {"face-down": True, "face-up": False}

_DOCTYPE_OR_ENTITY = re.compile(r"<!DOCTYPE|&#?\w+;", re.ASCII)
_DECLARATION = re.compile(r"\A<\?xml[^>]*>")


class _Destination(NamedTuple):
    pile: str
    position: int


def parse_save(variant: Variant, text: str, first_line: int) -> BoardDraft:
    game = _parse_xml(text, first_line)
    game_type = game.get("game-type", "")
    if not re.fullmatch("[a-z-]+", game_type):
        raise BoardError("bad_save")
    if game_type != "yukon":
        raise BoardError("unsupported_game", game_type.capitalize())
    require_variant(variant, "yukon")
    piles: dict[str, list[Card]] = {name: [] for name in _COLUMNS + _FOUNDATIONS}
    is_down: dict[Card, bool] = {}
    for state in game:
        _apply_state(state, piles, is_down)
        if state.get("current") == "true":
            break  # The later states have been undone, and are saved only for Redo.
    columns = [[CardSlot(card, is_down[card]) for card in piles[name]] for name in _COLUMNS]
    return BoardDraft(columns, _foundation_heights(piles), is_kpatience_save=True)


def _parse_xml(text: str, first_line: int) -> Element:
    # A DOCTYPE or an entity is refused before parsing, so that nothing is expanded or fetched.
    if found := _DOCTYPE_OR_ENTITY.search(text):
        raise BoardError("entities", line=first_line + text.count("\n", 0, found.start()))
    is_cut_short = "</kpat-game" not in text
    if is_cut_short or any(len(tag) > MAX_TAG_LENGTH for tag in text.split("<")):
        raise BoardError("bad_save")
    try:
        # The declaration names an encoding, which no longer applies to decoded text.
        root = ElementTree.fromstring(_DECLARATION.sub("", text))
    except (ElementTree.ParseError, UnicodeEncodeError):
        raise BoardError("bad_save") from None
    # A save has no text between its tags. Any text is what remains of a damaged tag.
    if not _has_expected_tags(root, 0) or "".join(root.itertext()).strip(" \t\n"):
        raise BoardError("bad_save")
    return root


def _has_expected_tags(element: Element, depth: int) -> bool:
    is_expected = depth < len(_TAG_AT_DEPTH) and element.tag == _TAG_AT_DEPTH[depth]
    return is_expected and all(_has_expected_tags(child, depth + 1) for child in element)


def _apply_state(state: Element, piles: dict[str, list[Card]], is_down: dict[Card, bool]) -> None:
    """The moves of a state happen at once: all their cards are removed, and then inserted."""
    destinations: dict[Card, _Destination] = {}
    for move in state:
        pile, digits = move.get("pile", ""), move.get("position", "")
        if pile not in piles or not re.fullmatch("[0-9]{1,2}", digits):
            raise BoardError("bad_save")
        for position, element in enumerate(move, start=int(digits)):
            card, turn = _card_of(element), element.get("turn")
            # A card with no `turn` attribute lies as it did before.
            lies_down = _IS_DOWN_BY_TURN.get(turn) if turn else is_down.get(card)
            if lies_down is None or card in destinations:
                raise BoardError("bad_save")
            is_down[card], destinations[card] = lies_down, _Destination(pile, position)
    if not destinations:
        return
    for cards in piles.values():
        cards[:] = [card for card in cards if card not in destinations]
    for card, (pile, position) in sorted(destinations.items(), key=lambda item: item[1].position):
        if position > len(piles[pile]):
            raise BoardError("bad_save")
        piles[pile].insert(position, card)


def _card_of(element: Element) -> Card:
    rank, suit = element.get("rank", ""), element.get("suit", "")
    if rank not in _RANKS or suit not in _SUITS:
        raise BoardError("bad_save")
    return make_card(_RANKS.index(rank) + 1, _SUITS.index(suit))


def _foundation_heights(piles: dict[str, list[Card]]) -> list[int]:
    """In KPatience any suit may take any foundation, so a foundation's Ace tells its suit."""
    heights = [0] * len(_SUITS)
    for cards in filter(None, (piles[name] for name in _FOUNDATIONS)):
        suit = suit_of(cards[0])
        if cards != [make_card(rank, suit) for rank in range(1, len(cards) + 1)]:
            raise BoardError("bad_save")
        heights[suit] = len(cards)
    return heights
