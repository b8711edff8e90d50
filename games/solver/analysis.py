"""A verdict on a game: whether it can still be won, and if not, where it was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import GameState, Move, Position, RuleError, Variant, new_game
from games.solver.catalogue import winning_line
from games.solver.effort import Verdict
from games.solver.monitor import SearchMonitor
from games.solver.solving import Result, solve

POSITIONS_AT_THE_END = 2_000_000
POSITIONS_LOOKING_BACK = 2_000_000
POSITIONS_A_PROBE = 500_000


class Analysis(NamedTuple):
    verdict: Verdict
    line: list[Move]
    """A win from the end of the game's line, or empty."""
    last_winnable: int | None
    """The most moves of the game's line after which a win is proven."""
    last_winnable_line: list[Move]
    first_lost: int | None
    """The fewest moves of the game's line after which a loss is proven."""


def analyse(
    variant: Variant, deal: int, line: list[Move], monitor: SearchMonitor | None = None
) -> Analysis:
    """Raises the engine's `RuleError`, with its `index`, if the line cannot be played."""
    positions = _positions_along(new_game(variant, deal), line)
    return _analyse(positions, _from_catalogue(variant, deal, line), monitor)


def analyse_position(
    start: Position, line: list[Move], monitor: SearchMonitor | None = None
) -> Analysis:
    """The same for a game that begins anywhere."""
    return _analyse(_positions_along(GameState(start), line), {}, monitor)


def _analyse(
    positions: list[Position], results: dict[int, Result], monitor: SearchMonitor | None
) -> Analysis:
    end = len(positions) - 1
    if end not in results:
        results[end] = solve(positions[end], positions=POSITIONS_AT_THE_END, monitor=monitor)
    _look_back(positions, results, monitor)

    won = max(_moves_with("winnable", results), default=None)
    lost = min(_moves_with("unwinnable", results), default=None)
    verdict = results[end].verdict if lost is None else "unwinnable"
    return Analysis(verdict, results[end].line, won, [] if won is None else results[won].line, lost)


def _positions_along(state: GameState, line: list[Move]) -> list[Position]:
    positions = [state.position]
    for index, move in enumerate(line):
        try:
            state = state.apply(move)
        except RuleError as error:
            error.index = index
            raise
        positions.append(state.position)
    return positions


def _from_catalogue(variant: Variant, deal: int, line: list[Move]) -> dict[int, Result]:
    """The stored win, from the point where the game leaves it."""
    stored = winning_line(variant, deal)
    if stored is None:
        return {}
    shared = 0
    while shared < len(line) and line[shared] == stored[shared]:
        shared += 1
    return {shared: Result("winnable", stored[shared:], visited=0)}


def _look_back(
    positions: Sequence[Position], results: dict[int, Result], monitor: SearchMonitor | None
) -> None:
    """Narrow the span between the last win and the first loss, as a lost game stays lost."""
    budget = POSITIONS_LOOKING_BACK
    while budget > 0 and (moves := _next_probe(results)) is not None:
        results[moves] = solve(
            positions[moves], positions=min(budget, POSITIONS_A_PROBE), monitor=monitor
        )
        budget -= results[moves].visited


def _next_probe(results: dict[int, Result]) -> int | None:
    """The middle of the untried moves after the last win, or else before the first loss."""
    won = max(_moves_with("winnable", results), default=-1)
    lost = min(_moves_with("unwinnable", results), default=max(results))
    after_win = min((moves for moves in results if moves > won), default=won)
    before_loss = max((moves for moves in results if moves < lost), default=-1)
    for low, high in ((won, after_win), (before_loss, lost)):
        if won <= low < high - 1 < lost:
            return (low + high) // 2
    return None


def _moves_with(verdict: Verdict, results: dict[int, Result]) -> list[int]:
    return [moves for moves, result in results.items() if result.verdict == verdict]
