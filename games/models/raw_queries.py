"""The queries of a move, written in SQL.

Building a query in the ORM costs several times what running one of these does, and every move of
every player makes them. Everything else uses the ORM.
"""

from collections.abc import Sequence
from typing import NamedTuple
from uuid import UUID

from django.db import connection

from games.models.game import DERIVED, Game, log_text

_ALL_BUT_LOG = ", ".join(field.attname for field in Game._meta.fields if field.name != "log")

_READ_SESSION = """
    SELECT player_id, ending FROM games_session
    WHERE token_hash = %s AND expires_at > CURRENT_TIMESTAMP
"""
_READ_GAME = f"SELECT {_ALL_BUT_LOG} FROM games_game WHERE player_id = %s AND uuid = %s"
_ACTIVE_PLAYER = "SELECT id FROM games_player WHERE id = %s AND retired_at IS NULL"
_UPDATE_GAME = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in DERIVED)},
        played_at = %s, elapsed_ms = %s, log = log || %s, writes = writes + 1
    WHERE id = %s AND writes = %s
"""
_UPDATE_PLAYER = "UPDATE games_player SET fingerprint_sum = fingerprint_sum + %s"
# SQLite saves a move with these two statements, in one transaction.
_SAVE_GAME = f"{_UPDATE_GAME} AND player_id = ({_ACTIVE_PLAYER})"
_SAVE_PLAYER = f"{_UPDATE_PLAYER} WHERE id = %s"
# PostgreSQL locks the player and updates both rows in this one statement.
_SAVE_BOTH = f"""
    WITH locked AS ({_ACTIVE_PLAYER} FOR UPDATE),
        saved AS ({_UPDATE_GAME} AND player_id = (SELECT id FROM locked) RETURNING player_id)
    {_UPDATE_PLAYER} WHERE id = (SELECT player_id FROM saved)
"""


class SessionRow(NamedTuple):
    player_id: UUID | None
    ending: str


def read_session(token_hash: str) -> SessionRow | None:
    """None if the session is unknown or has expired."""
    with connection.cursor() as cursor:
        cursor.execute(_READ_SESSION, [token_hash])
        rows = cursor.fetchall()
    if not rows:
        return None
    player_id, ending = rows[0]
    # SQLite returns a UUID as text.
    return SessionRow(player_id and UUID(str(player_id)), ending)


def read_game(player_id: UUID, game_id: UUID) -> Game | None:
    """Leaves out the `log` column, which Django fetches if it is used."""
    return next(iter(Game.objects.raw(_READ_GAME, [player_id.hex, game_id.hex])), None)


def saves_in_one_statement() -> bool:
    """Whether `save_game` is atomic with no transaction around it. That saves three round trips."""
    return connection.vendor == "postgresql"


def save_game(game: Game, added: Sequence[str], fingerprint_change: int) -> bool:
    """Lock the player, then save the game and the player's checksum.

    Saves nothing and returns False if the game was changed, or its player retired, after the read.
    """
    played_at = connection.ops.adapt_datetimefield_value(game.played_at)
    values = [getattr(game, name) for name in DERIVED]
    values += [played_at, game.elapsed_ms, log_text(added), game.pk, game.writes]
    player_id = game.player_id.hex
    if saves_in_one_statement():
        return _update(_SAVE_BOTH, [player_id, *values, fingerprint_change])
    saved = _update(_SAVE_GAME, [*values, player_id])
    return saved and _update(_SAVE_PLAYER, [fingerprint_change, player_id])


def _update(sql: str, values: list[int | str]) -> bool:
    with connection.cursor() as cursor:
        cursor.execute(sql, values)
        return bool(cursor.rowcount)
