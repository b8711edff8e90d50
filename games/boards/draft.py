"""The draft that every format is parsed into."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import Card


class CardSlot(NamedTuple):
    card: Card | None
    """None if the card is unknown."""
    is_down: bool


class WrittenCard(NamedTuple):
    """A card as the input has it, for a message to quote."""

    text: str
    line: int | None = None


class BoardDraft(NamedTuple):
    """A board as it was written, not yet checked against a game."""

    columns: Sequence[Sequence[CardSlot]]
    """Each column lists its cards from the bottom of the pile to the top."""
    foundations: Sequence[int] | None = None
    """The height of each foundation, ordered as in `Position`, if the input stated them."""
    written: Sequence[Sequence[WrittenCard]] = ()
    """How each slot of `columns` was written, in the formats that people type."""
    is_kpatience_save: bool = False
    link_forbids_take_backs: bool = False
