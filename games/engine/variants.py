"""The three games, as rows of data."""

from dataclasses import dataclass
from functools import cache

from games.engine.cards import Card, is_red, rank_of, suit_of


@dataclass(frozen=True, slots=True)
class Variant:
    key: str
    title: str
    decks: int
    face_down: tuple[int, ...]
    """How many cards each column hides when dealt."""
    face_up_passes: tuple[int, ...]
    """For each pass of face-up cards, the column where it starts."""
    builds_by_suit: bool
    allows_take_back: bool

    @property
    def width(self) -> int:
        return len(self.face_down)

    def children(self, parent: Card) -> tuple[Card, ...]:
        """The cards that may land on `parent`."""
        return _children(parent, self.builds_by_suit)

    def fits(self, card: Card, parent: Card) -> bool:
        return card in self.children(parent)


@cache
def _children(parent: Card, by_suit: bool) -> tuple[Card, ...]:
    lower = [card for card in range(52) if rank_of(card) + 1 == rank_of(parent)]
    if by_suit:
        return tuple(card for card in lower if suit_of(card) == suit_of(parent))
    return tuple(card for card in lower if is_red(card) != is_red(parent))


VARIANTS = {
    variant.key: variant
    for variant in (
        Variant(
            key="yukon",
            title="Yukon (Classic)",
            decks=1,
            face_down=tuple(range(7)),
            face_up_passes=(1, 1, 1, 1, 0),
            builds_by_suit=False,
            allows_take_back=True,
        ),
        Variant(
            key="russian",
            title="Russian",
            decks=1,
            face_down=tuple(range(7)),
            face_up_passes=(1, 1, 1, 1, 0),
            builds_by_suit=True,
            allows_take_back=True,
        ),
        Variant(
            key="double",
            title="Double Yukon",
            decks=2,
            face_down=tuple(range(1, 11)),
            face_up_passes=(0, 0, 0, 0, 1),
            builds_by_suit=False,
            allows_take_back=False,
        ),
    )
}
