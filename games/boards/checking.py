"""From a draft to a board that could lie on a table."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.boards.draft import Draft, Slot
from games.boards.errors import BoardError
from games.engine import MAX_DEAL, Card, Column, Position, Variant, deal_position, format_card
from games.engine.cards import KING, SUITS, make_card
from games.engine.variants import CARDS


class Board(NamedTuple):
    """A position whose face-down cards may be unknown."""

    variant: Variant
    columns: Sequence[Sequence[Slot]]
    foundations: Sequence[int]

    def position(self) -> Position:
        """Raises `BoardError` unless every card is known."""
        columns = []
        for number, slots in enumerate(self.columns, start=1):
            cards = tuple(card for card, _ in slots if card is not None)
            if len(cards) < len(slots):
                raise BoardError("unknown_cards", column=number)
            columns.append(Column(cards, sum(slot.is_down for slot in slots)))
        return Position(self.variant, tuple(columns), tuple(self.foundations))


def dealt(variant: Variant, deal: int) -> Draft:
    if not 1 <= deal <= MAX_DEAL:
        raise BoardError("bad_deal", deal)
    columns = deal_position(variant, deal).columns
    return Draft([[Slot(card, at < down) for at, card in enumerate(x)] for x, down in columns])


def check(variant: Variant, draft: Draft) -> Board:
    if len(draft.columns) != variant.width:
        raise BoardError("column_count", len(draft.columns), game=variant)
    copies = Counter(_at_home(variant, draft.foundations or ()))
    for number, slots in enumerate(draft.columns, start=1):
        try:
            _check_column(variant, slots, number, copies)
        except BoardError as error:
            error.line = draft.lines[number - 1] if draft.lines else None
            raise

    unknown = sum(card is None for slots in draft.columns for card, _ in slots)
    foundations = draft.foundations
    if foundations is None:
        foundations = _implied_foundations(variant, copies, unknown)
        copies.update(_at_home(variant, foundations))
    unseen = [card for card in CARDS for _ in range(variant.decks - copies[card])]
    if unseen and not unknown:
        raise BoardError("missing", format_card(unseen[0]))
    if len(unseen) != unknown:
        raise BoardError("unknown_count", len(unseen))
    if len(set(unseen)) != 1:
        return Board(variant, draft.columns, foundations)
    last = Slot(unseen[0], is_down=True)
    columns = [[last if x.card is None else x for x in slots] for slots in draft.columns]
    return Board(variant, columns, foundations)


def _check_column(
    variant: Variant, slots: Sequence[Slot], number: int, copies: Counter[Card]
) -> None:
    """Also counts its cards into `copies`."""
    down = sum(slot.is_down for slot in slots)
    if slots and (down == len(slots) or any(slot.is_down for slot in slots[down:])):
        raise BoardError("down_on_top", column=number)
    for card, is_down in slots:
        if card is None:
            if not is_down:
                raise BoardError("unknown_up", column=number)
            continue
        copies[card] += 1
        if copies[card] > variant.decks:
            name = format_card(card)
            raise BoardError("repeated", name, column=number, count=copies[card], game=variant)


def _at_home(variant: Variant, foundations: Sequence[int]) -> list[Card]:
    return [
        make_card(rank, pile // variant.decks)
        for pile, height in enumerate(foundations)
        for rank in range(1, height + 1)
    ]


def _implied_foundations(variant: Variant, copies: Counter[Card], unknown: int) -> list[int]:
    """What is in no column is home. With unknown cards, that may leave more than one way."""
    highest = [
        next((at for at in range(KING) if copies[make_card(at + 1, suit)] >= spare), KING)
        for suit in range(len(SUITS))
        for spare in range(variant.decks, 0, -1)
    ]
    home = len(CARDS) * variant.decks - copies.total() - unknown
    if home <= 0:
        return [0] * len(highest)
    if home < sum(highest):
        raise BoardError("foundations_needed")
    return highest
