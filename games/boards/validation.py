"""Checks that a draft is a possible position, and works out what the draft leaves implied."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from games.boards.draft import BoardDraft, CardSlot, WrittenCard
from games.boards.errors import BoardError
from games.engine import MAX_DEAL, Card, Column, Position, Variant, deal_position, format_card
from games.engine.cards import KING, SUITS, make_card
from games.engine.variants import CARDS

_PYSOLFC_DEALS = range(10**16, 10**20)
"""The numbers of PySolFC's ordinary deals, which are shuffled in another way than ours."""


class InputBoard(NamedTuple):
    """A position whose face-down cards may be unknown."""

    variant: Variant
    columns: Sequence[Sequence[CardSlot]]
    foundations: Sequence[int]
    is_kpatience_save: bool = False
    """Whether the board was read from a save of KPatience, whose rules allow no take-back."""
    link_forbids_take_backs: bool = False
    """Whether the board was read from a link that forbids take-backs."""

    def position(self) -> Position:
        """Raises `BoardError` unless every card is known."""
        columns = []
        for number, slots in enumerate(self.columns, start=1):
            cards = tuple(card for card, _ in slots if card is not None)
            if len(cards) < len(slots):
                raise BoardError("unknown_cards", column=number)
            columns.append(Column(cards, sum(slot.is_down for slot in slots)))
        return Position(self.variant, tuple(columns), tuple(self.foundations))


def dealt_board(variant: Variant, deal: int) -> BoardDraft:
    if deal in _PYSOLFC_DEALS:
        raise BoardError("pysolfc_deal")
    if not 1 <= deal <= MAX_DEAL:
        raise BoardError("bad_deal", deal)
    columns = deal_position(variant, deal).columns
    return BoardDraft(
        [[CardSlot(card, at < down) for at, card in enumerate(cards)] for cards, down in columns]
    )


def validate_board(variant: Variant, draft: BoardDraft) -> InputBoard:
    if len(draft.columns) != variant.width:
        raise BoardError("column_count", len(draft.columns), game=variant)
    # How many copies of each card the board has named so far.
    copies = Counter(_foundation_cards(variant, draft.foundations or ()))
    for number, slots in enumerate(draft.columns, start=1):
        written = draft.written[number - 1] if draft.written else ()
        _check_column(variant, slots, written, number, copies)

    unknown = sum(card is None for slots in draft.columns for card, _ in slots)
    foundations = draft.foundations
    if foundations is None:
        foundations = _implied_foundations(variant, copies, unknown)
        copies.update(_foundation_cards(variant, foundations))
    unnamed = [card for card in CARDS for _ in range(variant.decks - copies[card])]
    if unnamed and not unknown:
        raise BoardError("missing", format_card(unnamed[0]))
    if len(unnamed) > unknown:
        raise BoardError("missing_unnamed")
    if len(unnamed) < unknown:
        raise BoardError("unknown_count")
    board = InputBoard(
        variant, draft.columns, foundations, draft.is_kpatience_save, draft.link_forbids_take_backs
    )
    if len(set(unnamed)) != 1:
        return board
    # All the unnamed cards are copies of one card, so that is what every "??" must be.
    known = CardSlot(unnamed[0], is_down=True)
    columns = [[known if slot.card is None else slot for slot in slots] for slots in draft.columns]
    return board._replace(columns=columns)


def _check_column(
    variant: Variant,
    slots: Sequence[CardSlot],
    written: Sequence[WrittenCard],
    number: int,
    copies: Counter[Card],
) -> None:
    """Checks one column, and adds its cards to the counts in `copies`."""
    lines = [card.line for card in written] or [None] * len(slots)
    for at, slot in enumerate(slots):
        # A face-down card may neither end the column nor lie on a face-up card.
        is_on_face_up = at > 0 and not slots[at - 1].is_down
        if slot.is_down and (at == len(slots) - 1 or is_on_face_up):
            raise BoardError("down_on_top", line=lines[at], column=number)
    for at, (card, is_down) in enumerate(slots):
        if card is None:
            if not is_down:
                raise BoardError("unknown_up", line=lines[at], column=number)
            continue
        copies[card] += 1
        if copies[card] > variant.decks:
            name = format_card(card)
            raise BoardError(
                "repeated",
                name,
                line=lines[at],
                column=number,
                typed=written[at].text if written else name,
                count=copies[card],
                game=variant,
            )


def _foundation_cards(variant: Variant, foundations: Sequence[int]) -> list[Card]:
    return [
        make_card(rank, pile // variant.decks)
        for pile, height in enumerate(foundations)
        for rank in range(1, height + 1)
    ]


def _implied_foundations(variant: Variant, copies: Counter[Card], unknown: int) -> list[int]:
    """The foundations of a board that does not state them: every card that is in no column.

    With unknown cards there may be several answers, and then the board is refused.
    """

    def greatest_height(suit: int, nth_pile: int) -> int:
        """A foundation can rise until it meets a rank of which no copy is left for it."""
        copies_left = variant.decks - nth_pile  # The suit's earlier foundation takes one copy.
        height = 0
        while height < KING and copies[make_card(height + 1, suit)] < copies_left:
            height += 1
        return height

    highest = [
        greatest_height(suit, nth_pile)
        for suit in range(len(SUITS))
        for nth_pile in range(variant.decks)
    ]
    cards_home = len(CARDS) * variant.decks - copies.total() - unknown
    if cards_home <= 0:
        return [0] * len(highest)
    if cards_home < sum(highest):
        raise BoardError("foundations_needed")
    return highest
