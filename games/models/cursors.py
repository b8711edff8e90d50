"""Running the same few statements very often, at the least cost."""

from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from threading import Lock, local
from typing import Any

import psycopg
from django.db import DEFAULT_DB_ALIAS, connections
from django.db.backends.base.base import BaseDatabaseWrapper
from django.db.backends.utils import CursorWrapper


class _Kept(local):
    """A cursor for each statement, since a cursor remembers how to convert what passes through."""

    def __init__(self) -> None:
        self.connection: object = None
        self.cursors: dict[str, CursorWrapper] = {}


_kept = _Kept()
# A thread that finds SQLite locked sleeps and tries again, for ever longer. A queue wastes less.
_sqlite_turn = Lock()


def run(sql: str, parameters: Sequence[Any]) -> CursorWrapper:
    """Read any rows with `fetchall`: until the last is read, SQLite holds on to its snapshot."""
    database = connections[DEFAULT_DB_ALIAS]
    database.ensure_connection()
    if database.connection is not _kept.connection:
        _kept.connection, _kept.cursors = database.connection, {}
    if sql not in _kept.cursors:
        _kept.cursors[sql] = _open(database)
    cursor = _kept.cursors[sql]
    cursor.execute(sql, parameters)
    return cursor


@contextmanager
def sqlite_transaction(database: BaseDatabaseWrapper) -> Iterator[None]:
    """A bare transaction for `run`, without the bookkeeping of Django's `atomic`."""
    with _sqlite_turn, database.wrap_database_errors:
        run("BEGIN IMMEDIATE", ())
        with database.connection:  # commits, or rolls back
            yield


def _open(database: BaseDatabaseWrapper) -> CursorWrapper:
    if database.vendor != "postgresql":
        return database.cursor()
    # Unlike Django's, this kind prepares its statement if `prepare_threshold` is set. The ORM's
    # queries are better left unprepared: a plan made for most players is slow for a long history.
    return database.make_cursor(psycopg.Cursor(database.connection))  # type: ignore[arg-type]
