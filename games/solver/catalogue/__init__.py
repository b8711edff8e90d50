"""Deals that are proven winnable, each stored with a winning line and its difficulty."""

from games.solver.catalogue.files import DIFFICULTIES, Difficulty
from games.solver.catalogue.lookup import (
    ProvenDeal,
    daily_deal,
    difficulty_of,
    winnable_deals,
    winning_line,
)

__all__ = [
    "DIFFICULTIES",
    "Difficulty",
    "ProvenDeal",
    "daily_deal",
    "difficulty_of",
    "winnable_deals",
    "winning_line",
]
