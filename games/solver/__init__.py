"""Decides whether a position can be won, seeing every card. docs/solver.md gives an overview.

`analysis.py` asks about a whole game, and `solving.py` about one position. That runs passes
(`passes.py`) of the compiled search in `kernel/`, whose `abstract_position.py` defines the terms.
`catalogue/` holds deals that are already proven winnable.
"""

from games.solver.analysis import Analysis, analyse, analyse_position
from games.solver.monitor import SearchMonitor
from games.solver.passes import Verdict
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
