"""Running the same few statements very often, at the least cost."""

from collections.abc import Sequence
from threading import local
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


def _open(database: BaseDatabaseWrapper) -> CursorWrapper:
    if database.vendor != "postgresql":
        return database.cursor()
    # Unlike Django's, this kind prepares its statement if `prepare_threshold` is set. The ORM's
    # queries are better left unprepared: a plan made for most players is slow for a long history.
    return database.make_cursor(psycopg.Cursor(database.connection))  # type: ignore[arg-type]
