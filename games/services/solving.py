"""What the solver does for players: Finish game, and saying whether a game can still be won.

The API passes a `solver_queue.QueuedSearch` as the monitor, through which the search takes turns
with others and stops if the client hangs up.
"""

from collections.abc import Sequence
from dataclasses import replace
from uuid import UUID

from games import boards, engine, solver
from games.models import Game
from games.services import logs
from games.services.errors import Refusal


def finish(
    player_id: UUID,
    game_id: UUID,
    addition: logs.Addition,
    monitor: solver.SearchMonitor | None = None,
) -> tuple[Game, Sequence[str]]:
    """Append a winning line after `addition.base`. Gives the won game and that line."""
    game = logs.get_game(player_id, game_id)
    logs.new_entries(game, addition)  # Called only to refuse a conflict before any search.
    if addition.base < game.revision:
        entries = _earlier_finish(game, addition.base)
    else:
        entries = _winning_line(game.state.position, monitor)
    # The search held no lock, so the append checks that the log is still the one searched from.
    searched = engine.digest(game.entries[: addition.base])
    addition = replace(addition, entries=entries, base_digest=searched)
    return logs.append(player_id, game_id, addition, game, push_as="finish"), entries


def analyse(
    variant: engine.Variant,
    deal: int,
    line: Sequence[str],
    monitor: solver.SearchMonitor | None = None,
) -> solver.Analysis:
    moves = [engine.parse_move(text) for text in line]
    try:
        return solver.analyse(variant, deal, moves, monitor)
    except engine.BlockedDeal as error:
        raise Refusal(422, "blocked_deal", str(error)) from None
    except engine.RuleError as error:
        raise logs.broken_rule(error, error.index) from None


def analyse_columns(
    variant: engine.Variant,
    columns: object,
    line: Sequence[str],
    monitor: solver.SearchMonitor | None = None,
) -> solver.Analysis:
    moves = [engine.parse_move(text) for text in line]
    try:
        start = boards.read_columns(variant, columns)
        return solver.analyse_position(start, moves, monitor)
    except boards.BoardError as error:
        raise Refusal(422, "bad_position", str(error)) from None
    except engine.RuleError as error:
        raise logs.broken_rule(error, error.index) from None


def _winning_line(position: engine.Position, monitor: solver.SearchMonitor | None) -> list[str]:
    if position.is_won:
        raise Refusal(422, "game_over", "This game is already won.")
    if position.hidden:
        detail = "A game can be finished only when no card is face down."
        raise Refusal(422, "cannot_finish", detail)
    line = solver.finish(position, monitor)
    if line is None:
        raise Refusal(422, "cannot_finish", "No win was found from this position.")
    return [engine.format_entry(move) for move in line]


def _earlier_finish(game: Game, base: int) -> list[str]:
    """The line that won the game from `base`, for a repeated request whose answer was lost."""
    before, after = game.entries[:base], game.entries[base:]
    start = engine.replay(engine.VARIANTS[game.variant], game.deal, before)
    # `parse_entry` returns a string for the entries that are not moves, such as "undo".
    only_moves = not any(isinstance(engine.parse_entry(text), str) for text in after)
    if game.status != "won" or start.position.hidden or not only_moves:
        raise logs.conflict(game, f"The log has gone on since revision {base}.")
    return after
