"""The two queries of a move, written in SQL.

Building a query in the ORM costs several times what running one of these does, and every move of
every player makes them. Everything else uses the ORM.
"""

from collections.abc import Sequence
from contextlib import nullcontext
from datetime import UTC
from typing import Any, NamedTuple
from uuid import UUID

from django.db import DEFAULT_DB_ALIAS, connections
from django.db.models.base import ModelState

from games.models.cursors import run, sqlite_transaction
from games.models.game import DERIVED, Game, log_text

_READ = [field.attname for field in Game._meta.fields if field.name != "log"]
_COLUMNS = ", ".join(f"games_game.{name}" for name in _READ)

_READ_GAME = f"SELECT {_COLUMNS} FROM games_game WHERE player_id = %s AND uuid = %s"
_READ_SESSION = f"""
    SELECT games_session.player_id, ending, {_COLUMNS} FROM games_session
    LEFT JOIN games_game ON games_game.player_id = games_session.player_id AND uuid = %s
    WHERE token_hash = %s AND expires_at > CURRENT_TIMESTAMP
"""
_UPDATE_GAME = f"""
    UPDATE games_game SET {", ".join(f"{name} = %s" for name in DERIVED)},
        played_at = %s, elapsed_ms = %s, log = log || %s, writes = writes + 1
    WHERE id = %s AND writes = %s
"""
_UPDATE_PLAYER = "UPDATE games_player SET fingerprint_sum = fingerprint_sum + %s"
_SAVE_GAME = f"{_UPDATE_GAME} AND player_id = %s"
_SAVE_PLAYER = f"{_UPDATE_PLAYER} WHERE id = %s"
# In PostgreSQL one statement can be the whole transaction, which saves three round trips of four.
_SAVE_BOTH = f"""
    WITH locked AS (SELECT id FROM games_player WHERE id = %s FOR UPDATE),
        saved AS ({_UPDATE_GAME} AND player_id = (SELECT id FROM locked) RETURNING player_id)
    {_UPDATE_PLAYER} WHERE id = (SELECT player_id FROM saved)
"""


class SessionRow(NamedTuple):
    player_id: UUID | None
    ending: str
    game: Game | None


def read_session(token_hash: str, game_id: UUID | None) -> SessionRow | None:
    """A session that has not expired, and in the same query its player's game of that id."""
    rows = run(_READ_SESSION, [game_id and game_id.hex, token_hash]).fetchall()
    if not rows:
        return None
    player_id, ending, *game = rows[0]
    return SessionRow(_uuid(player_id), ending, None if game[0] is None else _game(game))


def read_game(player_id: UUID, game_id: UUID) -> Game | None:
    rows = run(_READ_GAME, [player_id.hex, game_id.hex]).fetchall()
    return _game(rows[0]) if rows else None


def save_game(game: Game, added: Sequence[str], fingerprint_change: int) -> bool:
    """Lock the player, then save the game and the player's checksum, or neither.

    Neither, if the game has been written, merged away or deleted since it was read.
    """
    database = connections[DEFAULT_DB_ALIAS]
    played_at = database.ops.adapt_datetimefield_value(game.played_at)
    values = [getattr(game, name) for name in DERIVED]
    values += [played_at, game.elapsed_ms, log_text(added), game.pk, game.writes]
    player_id = game.player_id.hex
    if database.vendor == "postgresql":
        return bool(run(_SAVE_BOTH, [player_id, *values, fingerprint_change]).rowcount)
    with nullcontext() if database.in_atomic_block else sqlite_transaction(database):
        saved = run(_SAVE_GAME, [*values, player_id]).rowcount
        return bool(saved and run(_SAVE_PLAYER, [fingerprint_change, player_id]).rowcount)


def _game(row: Sequence[Any]) -> Game:
    """With its `log` deferred."""
    values = dict(zip(_READ, row, strict=True))
    if values["started_at"].tzinfo is None:
        # SQLite gives ids as text, and times in UTC without saying so.
        for name in ("player_id", "uuid", "continues"):
            values[name] = _uuid(values[name])
        for name in ("started_at", "played_at"):
            values[name] = values[name].replace(tzinfo=UTC)
    # Filled as unpickling fills a model, since its constructor costs as much as the query.
    game = Game.__new__(Game)
    game.__dict__.update(values, _state=ModelState())
    game._state.db, game._state.adding = DEFAULT_DB_ALIAS, False
    return game


def _uuid(value: UUID | str | None) -> UUID | None:
    return UUID(value) if isinstance(value, str) else value
