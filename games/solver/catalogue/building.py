"""New rows for the catalogue. Deals are tried in order, with no clock, so a build repeats."""

import math
from collections import Counter, deque
from collections.abc import Collection, Iterator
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
        deals = _proven(variant, _next_for_play(held), rate)
    else:
        deals = _in_calendar_order(variant, held, rate)
    return (_row(variant, found) for found in deals)


def balancing_rows(variant: Variant, held: list[Row], each: int, rate: Rater) -> Iterator[Row]:
    """The rows that follow `held` on the shelf for play, until every difficulty has `each`."""
    tally = Counter(row.difficulty for row in held)
    first = _next_for_play(held)
    while wanted := [name for name in DIFFICULTIES if tally[name] < each]:
        found = next(_proven(variant, first, rate, wanted))
        tally[found.difficulty] += 1
        first = found.deal + 1
        yield _row(variant, found)


def _next_for_play(held: list[Row]) -> int:
    return held[-1].deal + 1 if held else FIRST_DEAL["play"]


def _row(variant: Variant, found: ProvenDeal) -> Row:
    position = deal_position(variant, found.deal)
    line = solve(position, positions=POSITIONS_A_DEAL).line
    return Row(found.deal, found.difficulty, pack_line(position, line))


def _proven(
    variant: Variant, first: int, rate: Rater, wanted: Collection[Difficulty] = DIFFICULTIES
) -> Iterator[ProvenDeal]:
    for deal in count(first):
        verdict = decide(Effort(deal_position(variant, deal), POSITIONS_A_DEAL, math.inf))
        if verdict == "winnable" and (difficulty := rate(deal, wanted)):
            yield ProvenDeal(deal, difficulty)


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
