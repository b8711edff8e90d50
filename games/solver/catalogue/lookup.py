"""Looks up dailies, winnable deals and stored winning lines in the catalogue."""

import datetime
from functools import cache
from typing import NamedTuple

from games.engine import Move, Variant, deal_position
from games.solver.catalogue.files import Difficulty, Purpose, Row, file_path, purposes_of, read_rows
from games.solver.catalogue.packing import unpack_line

# A date's deal is the same in every release, so none of these may change.
FIRST_MONDAY = datetime.date(2025, 12, 29)
WEEK: tuple[Difficulty, ...] = ("easy", "easy", "easy", "medium", "medium", "hard", "hard")
DAILY_CYCLE = 572 * len(WEEK)  # nearly eleven years


class ProvenDeal(NamedTuple):
    deal: int
    difficulty: Difficulty


def daily_deal(variant: Variant, date: datetime.date) -> ProvenDeal:
    """The file of dailies is in calendar order, and starts again after its last day."""
    row = _rows(variant, "daily")[(date - FIRST_MONDAY).days % DAILY_CYCLE]
    return ProvenDeal(row.deal, row.difficulty)


def winnable_deals(variant: Variant, difficulty: str) -> list[int]:
    """The deals for ordinary play, none of which is ever a daily."""
    return [row.deal for row in _rows(variant, "play") if row.difficulty == difficulty]


def difficulty_of(variant: Variant, deal: int) -> Difficulty | None:
    """None for a deal that is not among those for ordinary play."""
    return next((row.difficulty for row in _rows(variant, "play") if row.deal == deal), None)


def winning_line(variant: Variant, deal: int) -> list[Move] | None:
    packed = _packed_lines(variant).get(deal)
    return None if packed is None else unpack_line(deal_position(variant, deal), packed)


@cache
def _rows(variant: Variant, purpose: Purpose) -> list[Row]:
    return read_rows(file_path(variant, purpose))


@cache
def _packed_lines(variant: Variant) -> dict[int, str]:
    purposes = purposes_of(variant)
    return {row.deal: row.packed_line for purpose in purposes for row in _rows(variant, purpose)}
