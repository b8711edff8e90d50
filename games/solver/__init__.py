"""Decides whether a position can be won, seeing every card. docs/solver.md tells how."""

from games.solver.analysis import Analysis, analyse, analyse_position
from games.solver.effort import Verdict
from games.solver.solving import Result, finish, solve
from games.solver.watch import Interrupted, Watch

__all__ = [
    "Analysis",
    "Interrupted",
    "Result",
    "Verdict",
    "Watch",
    "analyse",
    "analyse_position",
    "finish",
    "solve",
]
