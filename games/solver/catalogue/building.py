"""New rows for the catalogue. Deals are tried in order, with no clock, so a build repeats."""

import math
from collections import deque
from collections.abc import Iterator
from itertools import count, cycle, islice

from games.engine import Variant, deal_position
from games.solver.catalogue.lookup import WEEK, ProvenDeal
from games.solver.catalogue.packing import pack_line
from games.solver.catalogue.rating import Rater
from games.solver.catalogue.shelves import DIFFICULTIES, Difficulty, Row, Shelf
from games.solver.effort import Effort
from games.solver.solving import decide, solve

# Far enough apart that no deal is ever on both shelves.
FIRST_DEAL: dict[Shelf, int] = {"play": 100_001, "daily": 1_000_000_001}
POSITIONS_A_DEAL = 50_000


def further_rows(variant: Variant, shelf: Shelf, held: list[Row], rate: Rater) -> Iterator[Row]:
    """The rows that follow `held` on a shelf, without end."""
    if shelf == "play":
        deals = _proven(variant, held[-1].deal + 1 if held else FIRST_DEAL[shelf], rate)
    else:
        deals = _in_calendar_order(variant, held, rate)
    for deal, difficulty in deals:
        position = deal_position(variant, deal)
        line = solve(position, positions=POSITIONS_A_DEAL).line
        yield Row(deal, difficulty, pack_line(position, line))


def _proven(variant: Variant, first: int, rate: Rater) -> Iterator[ProvenDeal]:
    for deal in count(first):
        if decide(Effort(deal_position(variant, deal), POSITIONS_A_DEAL, math.inf)) == "winnable":
            yield ProvenDeal(deal, rate(deal))


def _in_calendar_order(variant: Variant, held: list[Row], rate: Rater) -> Iterator[ProvenDeal]:
    """Each day takes the lowest unused deal of its weekday's difficulty."""
    last = dict.fromkeys(DIFFICULTIES, FIRST_DEAL["daily"] - 1)
    last |= {row.difficulty: row.deal for row in held}
    supply = _proven(variant, min(last.values()) + 1, rate)
    waiting: dict[Difficulty, deque[ProvenDeal]] = {name: deque() for name in DIFFICULTIES}
    for difficulty in islice(cycle(WEEK), len(held), None):
        while not waiting[difficulty]:
            found = next(supply)
            if found.deal > last[found.difficulty]:
                waiting[found.difficulty].append(found)
        yield waiting[difficulty].popleft()
