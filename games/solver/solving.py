"""A verdict on one position: ever larger passes, for a win and for a proof of loss in turn."""

import math
from typing import NamedTuple

from games.engine import Move, Position
from games.solver.effort import Effort, Verdict
from games.solver.monitor import SearchMonitor
from games.solver.styles import BRIEF, BROAD, CONTRARY, GREEDY, THOROUGH

FIRST_PASS = 1000
GROWTH = 4
# The sizes of the passes that look for a shorter win. Players watch every move of a finish.
POLISHING = (2000, 2000)
FINISHING = (2000, 5000, 10_000, 20_000)


class Result(NamedTuple):
    verdict: Verdict
    line: list[Move]
    visited: int
    """How many positions the search looked at."""


def solve(
    position: Position,
    *,
    positions: float = 5_000_000,
    seconds: float | None = None,
    monitor: SearchMonitor | None = None,
) -> Result:
    """Without `seconds`, the same position and budget always give the same result."""
    effort = Effort(position, positions, math.inf if seconds is None else seconds, monitor)
    verdict = decide(effort)
    if verdict != "winnable":
        return Result(verdict, [], effort.visited)
    for size in POLISHING if position.hidden else FINISHING:
        effort.search(BRIEF, size)
    return Result(verdict, effort.winning_line(), effort.visited)


def finish(position: Position, monitor: SearchMonitor | None = None) -> list[Move] | None:
    """A short win, if one is found in the moment that a player will wait."""
    result = solve(position, positions=500_000, monitor=monitor)
    return result.line if result.verdict == "winnable" else None


def decide(effort: Effort) -> Verdict:
    verdict = effort.search(GREEDY, FIRST_PASS)
    outline: Verdict = "unknown"
    size = FIRST_PASS
    while verdict == "unknown" and not effort.is_spent:
        if outline == "unknown":
            outline = _judge_outline_cheaply(effort, size // 4)
        if outline == "unwinnable":
            return outline
        verdict = _search_around(effort, size, thorough=outline == "winnable")
        if verdict == outline == "unknown":
            # This pass ends as soon as it knows, so a generous limit saves starting it again.
            outline, _ = effort.prove(0, size * size // 128)
        size *= GROWTH
    return outline if outline == "unwinnable" else verdict


def _search_around(effort: Effort, size: int, *, thorough: bool) -> Verdict:
    for style, share in ((CONTRARY, 1), (BROAD, 1), (CONTRARY, 1), (BROAD, 2)):
        if effort.search(style, share * size) == "winnable":
            return "winnable"
    if thorough:
        return effort.search(THOROUGH, 8 * size)
    # Where cards roam, a position with few moves can have a great many impossible outlines.
    return effort.search(THOROUGH, size // 8) if effort.tables.roaming else "unknown"


def _judge_outline_cheaply(effort: Effort, size: int) -> Verdict:
    """A loss usually turns on a few groups, and making the rest lax shrinks its proof enormously.

    So make one more group lax at a time, the most harmless first, unless that lets a win through.
    """
    verdict, groups = effort.prove(0, 2 * size)
    if verdict != "unknown":
        return verdict
    lax = needed = 0
    while group := next((group for group in groups if not group & (lax | needed)), 0):
        verdict, others = effort.prove(lax | group, size)
        if verdict == "unwinnable":
            return verdict
        if verdict == "winnable":
            needed |= group
        else:
            lax, groups = lax | group, others
    return "unknown"
