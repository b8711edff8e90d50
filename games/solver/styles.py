"""Ways to search for a win. They suit different deals, so the solver takes them in turn."""

from typing import NamedTuple


class Style(NamedTuple):
    """What a position costs for each of these things; the cheapest is searched first."""

    hidden: int  # face-down cards
    unsorted: int
    away: int  # cards not yet home
    waiting: int  # rounds of the forecast, summed over the unsorted cards
    rounds: int  # rounds of the forecast
    moves: int  # moves so far
    noise: int  # at most this much more for each unsorted card, drawn afresh for each pass
    broad: bool
    """Gives every count of unsorted cards its turn, so that no late dead end holds the search."""
    thorough: bool = False
    """Leaves out no position that could matter, so that running out of them proves a loss."""


GREEDY = Style(hidden=8, unsorted=10, away=2, waiting=1, rounds=10, moves=0, noise=20, broad=False)
# These two were tuned on the deals that the greedy search misses.
CONTRARY = Style(
    hidden=25, unsorted=19, away=9, waiting=-2, rounds=38, moves=5, noise=99, broad=False
)
BROAD = Style(hidden=34, unsorted=4, away=2, waiting=1, rounds=18, moves=1, noise=120, broad=True)
THOROUGH = BROAD._replace(thorough=True)
BRIEF = Style(hidden=2, unsorted=0, away=24, waiting=1, rounds=0, moves=20, noise=8, broad=True)
