"""The counting of statistics, in plain Python.

The page counts in the same way, and tests/vectors/stats.json holds the two equal.
"""

from games.stats.branches import branch_group_key
from games.stats.facts import ALL, DEALS, Facts, Outcome, Scope, Summary, Win, facts_of, scopes_of
from games.stats.streaks import DailyStreak, Side, look_along
from games.stats.tally import Tally
from games.stats.totals import Totals, count

__all__ = [
    "ALL",
    "DEALS",
    "DailyStreak",
    "Facts",
    "Outcome",
    "Scope",
    "Side",
    "Summary",
    "Tally",
    "Totals",
    "Win",
    "branch_group_key",
    "count",
    "facts_of",
    "look_along",
    "scopes_of",
]
