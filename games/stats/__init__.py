"""The counting of statistics, in plain Python.

The page counts in the same way, and tests/vectors/stats.json checks that the two agree.
"""

from games.stats.branches import branch_group_key
from games.stats.facts import (
    ALL,
    DEAL_KINDS,
    CountableGame,
    GameFacts,
    GameOutcome,
    TallyScope,
    Win,
    facts_of,
    scopes_of,
)
from games.stats.streaks import AdjacentRun, DailyStreak, find_adjacent_runs
from games.stats.tally import Tally
from games.stats.totals import Totals, count

__all__ = [
    "ALL",
    "DEAL_KINDS",
    "AdjacentRun",
    "CountableGame",
    "DailyStreak",
    "GameFacts",
    "GameOutcome",
    "Tally",
    "TallyScope",
    "Totals",
    "Win",
    "branch_group_key",
    "count",
    "facts_of",
    "find_adjacent_runs",
    "scopes_of",
]
