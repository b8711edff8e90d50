"""A position: the columns, the foundations and the score."""

from dataclasses import dataclass
from typing import NamedTuple

from games.engine.cards import Card
from games.engine.variants import Variant


class Column(NamedTuple):
    """Cards from the bottom of the pile to its top; the first `down` of them are face down."""

    cards: tuple[Card, ...]
    down: int

    @property
    def up(self) -> tuple[Card, ...]:
        return self.cards[self.down :]


@dataclass(frozen=True, slots=True)
class Position:
    variant: Variant
    columns: tuple[Column, ...]
    foundations: tuple[int, ...]
    """The height of each foundation, suit by suit.

    With two decks a suit has two foundations, and the first is at least as high as the second.
    """
    score: int = 0

    @property
    def hidden(self) -> int:
        """How many cards are face down."""
        return sum(column.down for column in self.columns)

    @property
    def is_won(self) -> bool:
        return not any(column.cards for column in self.columns)

    def piles_of(self, suit: int) -> range:
        """The indices into `foundations` that belong to a suit."""
        return range(suit * self.variant.decks, (suit + 1) * self.variant.decks)
