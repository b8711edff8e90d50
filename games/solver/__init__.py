"""Decides whether a position can be won, seeing every card. docs/solver.md tells how."""

from games.solver.analysis import Analysis, analyse, analyse_position
from games.solver.effort import Verdict
from games.solver.monitor import SearchMonitor
from games.solver.solving import Result, finish, solve

__all__ = [
    "Analysis",
    "Result",
    "SearchMonitor",
    "Verdict",
    "analyse",
    "analyse_position",
    "finish",
    "solve",
]
