"""Whether a game can still be won and, if it cannot, at which move it was lost."""

from collections.abc import Sequence
from typing import NamedTuple

from games.engine import (
    VARIANTS,
    FromFoundation,
    GameState,
    Move,
    Position,
    RuleError,
    Variant,
    new_game,
)
from games.solver.catalogue import winning_line
from games.solver.monitor import SearchMonitor
from games.solver.passes import Verdict
from games.solver.solving import Result, solve

# The budgets: for the verdict on the game's last position, for the whole search for the losing
# move, and for each earlier position that this search tries (a *probe*).
POSITIONS_AT_THE_END = 2_000_000
POSITIONS_LOOKING_BACK = 6_000_000
POSITIONS_PER_PROBE = 2_000_000


class Analysis(NamedTuple):
    verdict: Verdict
    line: list[Move]
    """A win from the end of the game's line, or empty."""
    last_winnable: int | None
    """The largest number of the game's moves after which a win is proven."""
    last_winnable_line: list[Move]
    """A win from the position after `last_winnable` moves, or empty."""
    first_lost: int | None
    """The smallest number of the game's moves after which a loss is proven."""


def analyse(
    variant: Variant, deal: int, line: list[Move], monitor: SearchMonitor | None = None
) -> Analysis:
    """Raises the engine's `RuleError`, with its `index`, if the line cannot be played."""
    positions = _positions_along(new_game(variant, deal), line)
    return _analyse(positions, _from_catalogue(variant, deal, line), monitor)


def analyse_position(
    start: Position, line: list[Move], monitor: SearchMonitor | None = None
) -> Analysis:
    """Like `analyse`, for a game that begins at any position."""
    return _analyse(_positions_along(GameState(start), line), {}, monitor)


def _analyse(
    positions: list[Position], results: dict[int, Result], monitor: SearchMonitor | None
) -> Analysis:
    """`results` holds what is already known, keyed by the number of moves made."""
    end = len(positions) - 1
    if end not in results:
        results[end] = solve(positions[end], positions=POSITIONS_AT_THE_END, monitor=monitor)
    _find_losing_move(positions, results, monitor)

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
    """The catalogue's win for this deal, from the last position that the game shares with it."""
    # The catalogue was made by the game's usual rules, so its win may need a take-back.
    stored = winning_line(VARIANTS[variant.key], deal)
    if stored is None:
        return {}
    shared = 0
    while shared < len(line) and line[shared] == stored[shared]:
        shared += 1
    win = stored[shared:]
    if not variant.allows_take_back and any(isinstance(move, FromFoundation) for move in win):
        return {}
    return {shared: Result("winnable", win, visited=0)}


def _find_losing_move(
    positions: Sequence[Position], results: dict[int, Result], monitor: SearchMonitor | None
) -> None:
    """A binary search for the losing move, which works because a lost game stays lost.

    `results` is keyed by the number of moves made, and each probe is added to it.
    """
    budget = POSITIONS_LOOKING_BACK
    while budget > 0 and (moves := _next_probe(results)) is not None:
        results[moves] = solve(
            positions[moves], positions=min(budget, POSITIONS_PER_PROBE), monitor=monitor
        )
        budget -= results[moves].visited


def _next_probe(results: dict[int, Result]) -> int | None:
    """After how many moves to solve next, or None if nothing is left to try.

    Undecided positions may lie between the last win and the first loss. The untried span just after
    the win is halved first, and then the one just before the loss.
    """
    won = max(_moves_with("winnable", results), default=-1)
    lost = min(_moves_with("unwinnable", results), default=max(results))
    after_win = min((moves for moves in results if moves > won), default=won)
    before_loss = max((moves for moves in results if moves < lost), default=-1)
    for low, high in ((won, after_win), (before_loss, lost)):
        has_untried_position = high - low > 1
        if has_untried_position and won <= low and high <= lost:
            return (low + high) // 2
    return None


def _moves_with(verdict: Verdict, results: dict[int, Result]) -> list[int]:
    return [moves for moves, result in results.items() if result.verdict == verdict]
