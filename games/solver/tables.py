"""A game's rules in the kernel's terms, and the cuts that they allow.

A set of faces or places is a number with a bit for each. The floors of the columns follow the 52
faces. docs/solver.md ("What a proof relies on") has the argument for each cut.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from games.engine import Variant
from games.engine.cards import KINGS, rank_of, suit_of

FACES = range(52)


class Tables(NamedTuple):
    width: int
    members: list[int]
    """By place: the places that take the same cards."""
    children: list[int]
    """By place: the faces that it takes."""
    parents: list[int]
    """By face: the places that take it."""
    roaming: int
    """The faces whose parents are not all equal, so that it matters which of them a card is on."""
    safe_after: list[int]
    """By face: what must be home before it is of no use in the columns."""
    takes_back: bool
    """Whether a card may be taken back, and that could ever help."""


@cache
def tables_of(variant: Variant) -> Tables:
    taken = [*map(variant.children, FACES), *[variant.gap_fillers] * variant.width]
    places = range(len(taken))
    kinds = [(place in FACES, taken[place]) for place in places]
    members = [_bits(other for other in places if kinds[other] == kind) for kind in kinds]
    parents = [[place for place in places if face in taken[place]] for face in FACES]
    return Tables(
        width=variant.width,
        members=members,
        children=[*map(_bits, taken)],
        parents=[*map(_bits, parents)],
        roaming=_bits(face for face in FACES if len({members[p] for p in parents[face]}) > 1),
        safe_after=[
            _bits(face for face in FACES if rank_of(face) <= heights[suit_of(face)])
            for heights in variant.safe_heights
        ],
        takes_back=variant.allows_take_back and not _take_backs_are_idle(variant),
    )


def _take_backs_are_idle(variant: Variant) -> bool:
    """Needs one deck, only Kings in gaps, and cards that take only their neighbours in suit."""
    neighbourly = all(abs(child - face) == 4 for face in FACES for child in variant.children(face))
    return variant.decks == 1 and variant.gap_fillers == KINGS and neighbourly


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)
