"""A verdict on one position."""

import time
from typing import Literal, NamedTuple, TypeAlias

from games.engine import Move, Position
from games.solver.bridge import load, winning_moves

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]


class Result(NamedTuple):
    verdict: Verdict
    line: list[Move]
    visited: int = 0
    """How many positions the search looked at."""


def solve(
    position: Position, *, positions: int = 1_000_000, seconds: float | None = None
) -> Result:
    deadline = time.monotonic() + (float("inf") if seconds is None else seconds)
    kernel = load(position)
    weights = [10, 10, 2, 1, 0, 0, 0, 5, 0, 2, 0, 0]
    for budget, thorough in ((min(positions, 50_000), False), (min(positions, 3_000_000), True)):
        outcome = kernel.search(budget, deadline - time.monotonic(), thorough, 0, weights)
        if outcome == 1:
            kernel.shorten()
            return Result("winnable", winning_moves(position, kernel.line()), kernel.visited)
        if outcome == 2:
            return Result("unwinnable", [], kernel.visited)
    return Result("unknown", [], kernel.visited)


def finish(position: Position) -> list[Move] | None:
    """A short win from a position with nothing hidden, if one is found."""
    result = solve(position)
    return result.line if result.verdict == "winnable" else None
