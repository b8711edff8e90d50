"""The queries of a move, written in SQL.

Building a query in the ORM costs several times what running one of these does, and every move of
every player makes them. Everything else uses the ORM.
"""

from collections.abc import Sequence
from uuid import UUID

from django.db import connection, transaction

from games.models.game import DERIVED, Game, log_text
from games.models.player import Session

_ALL_BUT_LOG = ", ".join(field.attname for field in Game._meta.fields if field.name != "log")

_READ_SESSION = """
    SELECT token_hash, player_id, ending FROM games_session
    WHERE token_hash = %s AND expires_at > CURRENT_TIMESTAMP
"""
_READ_GAME = f"SELECT {_ALL_BUT_LOG} FROM games_game WHERE player_id = %s AND uuid = %s"
_SAVE_PLAYER = """
    UPDATE games_player SET fingerprint_sum = fingerprint_sum + %s
    WHERE id = %s AND retired_at IS NULL
"""
_SAVE_GAME = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in DERIVED)},
        played_at = %s, elapsed_ms = %s, log = log || %s, writes = writes + 1
    WHERE id = %s AND writes = %s
"""


def read_session(token_hash: str) -> Session | None:
    """Unless it has expired."""
    return next(iter(Session.objects.raw(_READ_SESSION, [token_hash])), None)


def read_game(player_id: UUID, game_id: UUID) -> Game | None:
    """With its `log` deferred."""
    return next(iter(Game.objects.raw(_READ_GAME, [player_id.hex, game_id.hex])), None)


def save_game(game: Game, added: Sequence[str], fingerprint_change: int) -> bool:
    """Save the player's checksum, which locks the player, and then the game.

    If the game has been written or its player retired since it was read, this gives False and
    rolls back the transaction that it runs in.
    """
    played_at = connection.ops.adapt_datetimefield_value(game.played_at)
    values = [getattr(game, name) for name in DERIVED]
    values += [played_at, game.elapsed_ms, log_text(added), game.pk, game.writes]
    saved = _update(_SAVE_PLAYER, [fingerprint_change, game.player_id.hex])
    if saved and _update(_SAVE_GAME, values):
        return True
    transaction.set_rollback(True)
    return False


def _update(sql: str, values: list[int | str]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return bool(cursor.rowcount)
