"""The settings of a search for a win. They suit different deals, so the solver tries several."""

from typing import NamedTuple


class Strategy(NamedTuple):
    """Each number is a weight: what one of the things in its comment adds to a position's cost.

    The cheapest position is expanded first. kernel/abstract_position.py defines the terms.
    """

    hidden: int  # face-down cards
    unsorted: int  # cards that are unbuilt, or built on a lower card
    not_home: int  # cards not yet home
    waiting: int  # the round of `Reachability` in which each unbuilt card moves, summed
    rounds: int  # rounds that `Reachability` takes
    moves: int  # moves so far
    noise: int  # at most this much more for each unsorted card, drawn afresh for each pass
    by_level: bool
    """Keeps a queue for each number of unsorted cards, so that no late dead end traps the search.
    """
    exhaustive: bool = False
    """Skips no position that could matter, so running out of positions proves a loss."""


GREEDY = Strategy(
    hidden=8, unsorted=10, not_home=2, waiting=1, rounds=10, moves=0, noise=20, by_level=False
)
# These two were tuned on the deals that the greedy search misses.
NOISY = Strategy(
    hidden=25, unsorted=19, not_home=9, waiting=-2, rounds=38, moves=5, noise=99, by_level=False
)
BY_LEVEL = Strategy(
    hidden=34, unsorted=4, not_home=2, waiting=1, rounds=18, moves=1, noise=120, by_level=True
)
EXHAUSTIVE = BY_LEVEL._replace(exhaustive=True)
SHORT_LINE = Strategy(
    hidden=2, unsorted=0, not_home=24, waiting=1, rounds=0, moves=20, noise=8, by_level=True
)
