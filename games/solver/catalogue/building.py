"""Finds new rows for the catalogue. Deals are tried in order and no clock is read, so building
twice gives the same rows.
"""

import math
from collections import Counter, deque
from collections.abc import Iterator
from itertools import count, cycle, islice

from games.engine import Variant, deal_position
from games.solver.catalogue.files import DIFFICULTIES, Difficulty, Purpose, Row
from games.solver.catalogue.lookup import WEEK, ProvenDeal
from games.solver.catalogue.packing import pack_line
from games.solver.catalogue.rating import Rater
from games.solver.passes import PassRunner
from games.solver.solving import decide, solve

# These are so far apart that no deal is ever both a daily and a deal for ordinary play.
FIRST_DEAL: dict[Purpose, int] = {"play": 100_001, "daily": 1_000_000_001}
POSITIONS_PER_DEAL = 50_000


def further_rows(
    variant: Variant, purpose: Purpose, existing: list[Row], rate: Rater
) -> Iterator[Row]:
    """An endless supply of the rows that follow `existing` in a file."""
    if purpose == "play":
        deals = _proven(variant, _next_for_play(existing), rate)
    else:
        deals = _in_calendar_order(variant, existing, rate)
    return (_row(variant, found) for found in deals)


def balancing_rows(variant: Variant, existing: list[Row], each: int, rate: Rater) -> Iterator[Row]:
    """Further rows for ordinary play, until every difficulty has `each` of them."""
    tally = Counter(row.difficulty for row in existing)
    supply = _proven(variant, _next_for_play(existing), rate)
    while any(tally[name] < each for name in DIFFICULTIES):
        found = next(supply)
        if tally[found.difficulty] < each:
            tally[found.difficulty] += 1
            yield _row(variant, found)


def _next_for_play(existing: list[Row]) -> int:
    return existing[-1].deal + 1 if existing else FIRST_DEAL["play"]


def _row(variant: Variant, found: ProvenDeal) -> Row:
    position = deal_position(variant, found.deal)
    line = solve(position, positions=POSITIONS_PER_DEAL).line
    return Row(found.deal, found.difficulty, pack_line(position, line))


def _proven(variant: Variant, first: int, rate: Rater) -> Iterator[ProvenDeal]:
    for deal in count(first):
        verdict = decide(PassRunner(deal_position(variant, deal), POSITIONS_PER_DEAL, math.inf))
        if verdict == "winnable":
            yield ProvenDeal(deal, rate(deal))


def _in_calendar_order(variant: Variant, existing: list[Row], rate: Rater) -> Iterator[ProvenDeal]:
    """Each day takes the lowest unused deal of its weekday's difficulty."""
    # By difficulty: the last deal that the file already has. Later days take only higher deals.
    last = dict.fromkeys(DIFFICULTIES, FIRST_DEAL["daily"] - 1)
    last |= {row.difficulty: row.deal for row in existing}
    supply = _proven(variant, min(last.values()) + 1, rate)
    waiting: dict[Difficulty, deque[ProvenDeal]] = {name: deque() for name in DIFFICULTIES}
    for difficulty in islice(cycle(WEEK), len(existing), None):
        while not waiting[difficulty]:
            found = next(supply)
            if found.deal > last[found.difficulty]:
                waiting[found.difficulty].append(found)
        yield waiting[difficulty].popleft()
