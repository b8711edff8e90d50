"""A game's rules in the form that the kernel reads.

A set of faces or places is an integer with a bit for each. The 52 faces come first, and then the
floors of the columns. kernel/abstract_position.py defines the terms, and docs/solver.md ("What a
proof relies on") argues why each kind of pruning loses no win.
"""

from collections.abc import Iterable
from functools import cache
from typing import NamedTuple

from games.engine import Variant
from games.engine.cards import KINGS, rank_of, suit_of

FACES = range(52)


class SearchRules(NamedTuple):
    width: int
    members: list[int]
    """By place: the members of its parent group, the places that accept the same cards."""
    children: list[int]
    """By place: the faces that it accepts."""
    parents: list[int]
    """By face: the places that accept it."""
    multi_group: int
    """The faces whose parents are in more than one parent group, as in Alaska."""
    safe_after: list[int]
    """By face: the faces that must be home before sending it home can do no harm."""
    takes_back: bool
    """Whether a card may be taken back, and that could ever help."""


@cache
def rules_of(variant: Variant) -> SearchRules:
    accepted = [*map(variant.children, FACES), *[variant.gap_fillers] * variant.width]
    places = range(len(accepted))
    # Places of the same kind form a parent group. A card and a floor are never of the same kind.
    kinds = [(place in FACES, accepted[place]) for place in places]
    members = [_bits(other for other in places if kinds[other] == kind) for kind in kinds]
    parents = [[place for place in places if face in accepted[place]] for face in FACES]
    return SearchRules(
        width=variant.width,
        members=members,
        children=[*map(_bits, accepted)],
        parents=[*map(_bits, parents)],
        multi_group=_bits(face for face in FACES if len({members[p] for p in parents[face]}) > 1),
        safe_after=[
            _bits(face for face in FACES if rank_of(face) <= heights[suit_of(face)])
            for heights in variant.safe_heights
        ],
        takes_back=variant.allows_take_back and not _take_backs_are_useless(variant),
    )


def _take_backs_are_useless(variant: Variant) -> bool:
    """Take-backs never help with one deck, only Kings in gaps, and building in suit by one rank."""
    builds_in_suit_by_one = all(
        abs(child - face) == 4 for face in FACES for child in variant.children(face)
    )
    return variant.decks == 1 and variant.gap_fillers == KINGS and builds_in_suit_by_one


def _bits(numbers: Iterable[int]) -> int:
    return sum(1 << number for number in numbers)
