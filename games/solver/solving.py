"""Decides one position, by looking in turn for a win and for a proof that there is none.

It works in rounds, each four times larger than the last. A round first tries a cheap proof of loss,
then several quick searches with different costs and fresh noise, because restarting finds wins
sooner than one long search does, and then a larger proof. The proofs work on abstract positions. If
the abstract game turns out to be winnable they cannot help, and an exhaustive search of the real
positions takes their place.
"""

import math
from typing import NamedTuple

from games.engine import Move, Position
from games.solver.monitor import SearchMonitor
from games.solver.passes import PassRunner, Verdict
from games.solver.strategies import BY_LEVEL, EXHAUSTIVE, GREEDY, NOISY, SHORT_LINE

FIRST_PASS = 1000  # the size of a pass is the number of positions that it may visit
GROWTH = 4
# The sizes of the passes that look for a shorter win. With no card face down more effort is spent,
# because the line is then for Finish game and the player watches every move of it.
SHORTENING_PASSES = (2000, 2000)
FINISHING_PASSES = (2000, 5000, 10_000, 20_000)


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
    passes = PassRunner(position, positions, math.inf if seconds is None else seconds, monitor)
    verdict = decide(passes)
    if verdict != "winnable":
        return Result(verdict, [], passes.visited)
    for size in SHORTENING_PASSES if position.hidden else FINISHING_PASSES:
        passes.search(SHORT_LINE, size)
    return Result(verdict, passes.winning_line(), passes.visited)


def finish(position: Position, monitor: SearchMonitor | None = None) -> list[Move] | None:
    """A short win, or None if none is found within the moment that a player will wait."""
    result = solve(position, positions=500_000, monitor=monitor)
    return result.line if result.verdict == "winnable" else None


def decide(passes: PassRunner) -> Verdict:
    """The verdict alone, without shortening the win."""
    verdict = passes.search(GREEDY, FIRST_PASS)
    abstract_verdict: Verdict = "unknown"
    size = FIRST_PASS
    while verdict == "unknown" and not passes.is_spent:
        if abstract_verdict == "unknown":
            abstract_verdict = _prove_cheaply(passes, size // 4)
        if abstract_verdict == "unwinnable":
            return abstract_verdict
        verdict = _search_for_win(passes, size, exhaustive=abstract_verdict == "winnable")
        if verdict == abstract_verdict == "unknown":
            # This pass ends as soon as it has an answer, so a large limit saves starting it again.
            abstract_verdict, _ = passes.prove(unlimited=0, size=size * size // 128)
        size *= GROWTH
    return abstract_verdict if abstract_verdict == "unwinnable" else verdict


def _search_for_win(passes: PassRunner, size: int, *, exhaustive: bool) -> Verdict:
    for strategy, multiple in ((NOISY, 1), (BY_LEVEL, 1), (NOISY, 1), (BY_LEVEL, 2)):
        if passes.search(strategy, multiple * size) == "winnable":
            return "winnable"
    if exhaustive:
        return passes.search(EXHAUSTIVE, 8 * size)
    # If a card's parents are in several parent groups, even a position with few real moves can have
    # a great many abstract positions, so a small exhaustive search may beat the prover.
    return passes.search(EXHAUSTIVE, size // 8) if passes.rules.multi_group else "unknown"


def _prove_cheaply(passes: PassRunner, size: int) -> Verdict:
    """The verdict on the abstract game, with as many parent groups unlimited as a proof allows.

    A loss usually depends on a few groups, and making the others unlimited shrinks its proof
    enormously. So this makes one more group unlimited at a time, starting with those that least
    often led to a loss, and undoes that if it allows a win.
    """
    verdict, groups = passes.prove(unlimited=0, size=2 * size)
    if verdict != "unknown":
        return verdict
    # These are sets of places, as each group is. `needed` holds the groups that must stay limited.
    unlimited = needed = 0
    while group := next((group for group in groups if not group & (unlimited | needed)), 0):
        verdict, others = passes.prove(unlimited | group, size)
        if verdict == "unwinnable":
            return verdict
        if verdict == "winnable":
            needed |= group
        else:
            unlimited, groups = unlimited | group, others
    return "unknown"
