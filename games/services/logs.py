"""Adding entries to a game's log.

A writer reads the game, plays the entries with no lock held, and saves only if the row is still as
it was read. If not, it reads the game again and starts over, just as a retried request would.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from dataclasses import dataclass
from datetime import datetime
from uuid import UUID

from games import engine
from games.models import MAX_LOG, Game, raw_queries
from games.services import clock, players, push, stats, transactions
from games.services.describe import describe_with_log
from games.services.errors import Refusal
from games.services.merging import is_move_or_undo


@dataclass(frozen=True, slots=True)
class Addition:
    """Entries that follow revision `base`, with the device's times for the game after them."""

    base: int = 0
    entries: Sequence[str] = ()
    base_digest: str | None = None
    played_at: datetime | None = None
    elapsed_ms: int = 0
    resolves_conflict: bool = False
    """The player has chosen another branch of this game, so even a daily may be resigned."""

    @property
    def span(self) -> tuple[int, int]:
        """The revision that the entries follow, and the number of entries."""
        return self.base, len(self.entries)


def get_game(player_id: UUID, game_id: UUID) -> Game:
    try:
        return Game.objects.get(player=player_id, player__retired_at=None, uuid=game_id)
    except Game.DoesNotExist:
        players.get(player_id)  # Raises `PlayerGone` if the player was just merged or deleted.
        raise Refusal(404, "not_found", "This player has no game with that id.") from None


def append(
    player_id: UUID,
    game_id: UUID,
    addition: Addition,
    game: Game | None = None,
    *,
    push_as: str = "state",
) -> Game:
    """Add all of the entries that the log does not hold yet, or none.

    Passing the `game`, if it has been read already, saves a query. `push_as` is the `type` of the
    websocket message that announces the entries.
    """
    game = game or raw_queries.read_game(player_id, game_id)
    if game is None or not _follows_last_entry(game, addition):
        game = get_game(player_id, game_id)  # Loads the log, which an ordinary move never needs.
    while (added := _try_to_save(game, addition)) is None:
        game = get_game(player_id, game_id)
    push.appended(game, added, push_as)
    return game


def _try_to_save(game: Game, addition: Addition) -> Sequence[str] | None:
    """The entries added, or None if another write came first."""
    old_facts, old_fingerprint, old_times = stats.facts_of(game), game.fingerprint, _times(game)
    added = advance(game, addition)
    if not added and _times(game) == old_times:
        return added
    # Most moves change no statistic. On PostgreSQL such a move needs no transaction.
    is_one_statement = raw_queries.saves_in_one_statement() and stats.facts_of(game) == old_facts
    with nullcontext() if is_one_statement else transactions.write_transaction():
        if not raw_queries.save_game(game, added, game.fingerprint - old_fingerprint):
            return None
        stats.record(game, old_facts)
    return added


def advance(game: Game, addition: Addition) -> Sequence[str]:
    """Bring every column but `log` up to date, in memory. Returns the entries to append."""
    added = new_entries(game, addition)
    if not added and game.status == "won" and not _is_from_winner(game, addition):
        return added  # Another device's playing time must not change the time of the win.
    if added:
        game.state = _apply_entries(game, addition, added)
        game.digest = engine.digest(added, game.digest)
    if any(map(is_move_or_undo, added)):
        # A hint, a peek or giving up may come long after the play, so those leave `played_at`.
        game.played_at = addition.played_at or clock.now()
    if added and game.status == "won" and addition.elapsed_ms:
        # A win has the winner's time, even if the game stayed open for longer on another device.
        game.elapsed_ms = addition.elapsed_ms
    game.elapsed_ms = max(game.elapsed_ms, addition.elapsed_ms)
    return added


def new_entries(game: Game, addition: Addition) -> Sequence[str]:
    """The entries that the log does not hold yet. Refuses if they cannot follow from it."""
    if _follows_last_entry(game, addition):
        return addition.entries
    log, base, entries = game.entries, addition.base, addition.entries
    if base > len(log):
        raise conflict(game, f"The log has {len(log)} entries, so nothing can follow {base}.")
    if addition.base_digest not in (None, engine.digest(log[:base])):
        raise conflict(game, f"The log's first {base} entries do not match base_digest.")
    held = log[base : base + len(entries)]
    if held != list(entries[: len(held)]):
        raise conflict(game, f"The log goes on differently after revision {base}.")
    return entries[len(held) :]


def conflict(game: Game, detail: str) -> Refusal:
    return Refusal(409, "conflict", detail, game=describe_with_log(game))


def broken_rule(error: engine.RuleError, index: int | None) -> Refusal:
    code = "game_over" if isinstance(error, engine.GameOver) else "illegal_move"
    return Refusal(422, code, str(error), index=index)


def _follows_last_entry(game: Game, addition: Addition) -> bool:
    return addition.base == game.revision and addition.base_digest in (None, game.digest)


def _is_from_winner(game: Game, addition: Addition) -> bool:
    """Whether this addition comes from the copy that won the game, and so may set its time.

    False for a copy that has not heard of the win, or that made the same moves at another time.
    """
    is_repeat = not addition.entries or addition.played_at in (None, game.played_at)
    reaches_the_win = addition.base + len(addition.entries) == game.revision
    return is_repeat and reaches_the_win


def _times(game: Game) -> tuple[datetime, int]:
    return game.played_at, game.elapsed_ms


def _apply_entries(game: Game, addition: Addition, added: Sequence[str]) -> engine.GameState:
    """The state after `added`, which is the new end of `addition.entries`.

    Refuses an illegal entry, giving its index in `addition.entries`.
    """
    state = game.state
    may_resign = game.date is None or addition.resolves_conflict
    for index, text in enumerate(added, start=len(addition.entries) - len(added)):
        try:
            state = state.apply(engine.parse_entry(text))
            if text == "resign" and not may_resign:
                raise engine.IllegalMove("A daily deal stays open, and cannot be resigned.")
        except engine.RuleError as error:
            raise broken_rule(error, index) from None
    if state.revision > MAX_LOG:
        detail = f"A game's log holds {MAX_LOG:,} entries; carry its line over to a new game."
        raise Refusal(413, "log_full", detail)
    return state
