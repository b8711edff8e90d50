"""Deals proven winnable, each with its win and its difficulty."""

from games.solver.catalogue.lookup import (
    ProvenDeal,
    daily_deal,
    difficulty_of,
    winnable_deals,
    winning_line,
)
from games.solver.catalogue.shelves import DIFFICULTIES, Difficulty

__all__ = [
    "DIFFICULTIES",
    "Difficulty",
    "ProvenDeal",
    "daily_deal",
    "difficulty_of",
    "winnable_deals",
    "winning_line",
]
