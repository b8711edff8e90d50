"""The queries of a move, written in SQL.

Building a query in the ORM costs several times what running one of these does, and every move of
every player makes them. Everything else uses the ORM.
"""

from collections.abc import Sequence
from datetime import UTC, datetime
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections, transaction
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
_SAVE_GAME = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in _DERIVED)},
        played_at = %s, elapsed_ms = %s, log = log || %s, writes = writes + 1
    WHERE id = %s AND writes = %s
"""
_SAVE_TOTALS = """
    UPDATE games_player SET entry_count = entry_count + %s, fingerprint_sum = fingerprint_sum + %s
"""
# One statement is its own transaction, which saves three round trips of four.
_SAVE_BOTH = f"""
    WITH locked AS (SELECT id FROM games_player WHERE id = %s FOR UPDATE),
        saved AS ({_SAVE_GAME} AND player_id = (SELECT id FROM locked) RETURNING player_id)
    {_SAVE_TOTALS} WHERE id = (SELECT player_id FROM saved)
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
    """Lock the player, then save the game and the player's totals, or neither.

    Neither, if the game has been written, merged away or deleted since it was read.
    """
    database = connections[DEFAULT_DB_ALIAS]
    played_at = database.ops.adapt_datetimefield_value(game.played_at)
    values = [getattr(game, name) for name in _DERIVED]
    values += [played_at, game.elapsed_ms, log_text(added), game.pk, game.writes]
    totals, player_id = [len(added), fingerprint_change], game.player_id.hex
    with database.cursor() as cursor:
        if database.vendor == "postgresql":
            cursor.execute(_SAVE_BOTH, [player_id, *values, *totals])
            return bool(cursor.rowcount)
        with transaction.atomic(savepoint=False):
            cursor.execute(f"{_SAVE_GAME} AND player_id = %s", [*values, player_id])
            if cursor.rowcount:
                cursor.execute(f"{_SAVE_TOTALS} WHERE id = %s", [*totals, player_id])
            return bool(cursor.rowcount)


def _uuid(value: UUID | str | None) -> UUID | None:
    """SQLite has no type for these, and gives text."""
    return UUID(value) if isinstance(value, str) else value


def _aware(moment: datetime) -> datetime:
    """SQLite keeps times in UTC without saying so."""
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
