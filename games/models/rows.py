"""The queries of a move, in SQL that both databases take.

Building a query in the ORM costs several times what running one of these does, and every move of
every player makes them. Everything else uses the ORM.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.utils import timezone

from games.models.game import Game, log_text

_READ = [field.attname for field in Game._meta.fields if field.name != "log"]
_DERIVED = [
    "revision",
    "status",
    "played",
    "moves",
    "score",
    "undos",
    "hints",
    "peeks",
    "digest",
    "snapshot",
]

_READ_SESSION = """
    SELECT player_id, ending FROM games_session WHERE token_hash = %s AND expires_at > %s
"""
_READ_GAME = f"SELECT {', '.join(_READ)} FROM games_game WHERE player_id = %s AND uuid = %s"
_SAVE_TOTALS = """
    UPDATE games_player SET entry_count = entry_count + %s, fingerprint_sum = fingerprint_sum + %s
    WHERE id = %s
"""
_SAVE_GAME = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in _DERIVED)},
        played_at = %s, elapsed_ms = %s, log = log || %s, writes = writes + 1
    WHERE id = %s AND writes = %s
"""


def read_session(token_hash: str) -> tuple[UUID | None, str] | None:
    """The player and the ending of a session that has not expired."""
    database = connections[DEFAULT_DB_ALIAS]
    now = database.ops.adapt_datetimefield_value(timezone.now())
    with database.cursor() as cursor:
        cursor.execute(_READ_SESSION, [token_hash, now])
        row = cursor.fetchone()
    return (_uuid(row[0]), row[1]) if row else None


def read_game(player_id: UUID, game_id: UUID) -> Game | None:
    """A game with its `log` deferred."""
    with connections[DEFAULT_DB_ALIAS].cursor() as cursor:
        cursor.execute(_READ_GAME, [player_id.hex, game_id.hex])
        row = cursor.fetchone()
    if row is None:
        return None
    game = Game.from_db(DEFAULT_DB_ALIAS, _READ, row)
    game.player_id, game.uuid, game.continues = player_id, game_id, _uuid(game.continues)
    game.started_at, game.played_at = _aware(game.started_at), _aware(game.played_at)
    return game


def save_game(game: Game, added: Sequence[str], fingerprint_change: int) -> bool:
    """Lock and update the player, then the game. On False the caller must roll back.

    That is when the player has gone, or the game has been written since it was read.
    """
    database = connections[DEFAULT_DB_ALIAS]
    derived = [getattr(game, name) for name in _DERIVED]
    times = [database.ops.adapt_datetimefield_value(game.played_at), game.elapsed_ms]
    with database.cursor() as cursor:
        cursor.execute(_SAVE_TOTALS, [len(added), fingerprint_change, game.player_id.hex])
        if cursor.rowcount:
            cursor.execute(_SAVE_GAME, [*derived, *times, log_text(added), game.pk, game.writes])
        return bool(cursor.rowcount)


def _uuid(value: UUID | str | None) -> UUID | None:
    """SQLite has no type for these, and gives text."""
    return UUID(value) if isinstance(value, str) else value


def _aware(moment: datetime) -> datetime:
    """SQLite keeps times in UTC without saying so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
