"""Brings the database up to date, one instance at a time."""

import sqlite3
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management import call_command
from django.db import connection

ADVISORY_LOCK = int.from_bytes(b"yukon")
LOCK_SECONDS = 600


def migrate() -> None:
    with _postgresql_lock() if connection.vendor == "postgresql" else _sqlite_lock():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _postgresql_lock() -> Iterator[None]:
    # The lock ends with the connection, so an instance that is killed lets go of it too.
    with closing(connection):
        connection.cursor().execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
        yield


@contextmanager
def _sqlite_lock() -> Iterator[None]:
    # An empty database beside the real one makes a file lock that works on every system.
    name = f"{connection.settings_dict['NAME']}.lock"
    with closing(sqlite3.connect(name, timeout=LOCK_SECONDS)) as lock, closing(connection):
        lock.execute("BEGIN EXCLUSIVE")
        # Kept in the file. Switching does not wait for other connections, so it needs the lock.
        connection.cursor().execute("PRAGMA journal_mode=WAL")
        yield
