"""Brings the database up to date, one instance at a time."""

import logging
import sqlite3
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager

from django.core.management import call_command
from django.db import OperationalError, connection, transaction

logger = logging.getLogger(__name__)

ADVISORY_LOCK = int.from_bytes(b"yukon")
LOCK_SECONDS = 600
RETRY_SECONDS = 0.25


def migrate() -> None:
    with _postgresql_lock() if connection.vendor == "postgresql" else _sqlite_lock():
        call_command("migrate", interactive=False, verbosity=0, skip_checks=True)


@contextmanager
def _postgresql_lock() -> Iterator[None]:
    """The lock and all the migrations are one transaction, since PgBouncer keeps nothing longer."""
    for attempt in range(round(LOCK_SECONDS / RETRY_SECONDS)):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            if cursor.fetchone()[0]:
                # A table cannot be altered while checks of an earlier migration's rows are put off.
                cursor.execute("SET CONSTRAINTS ALL IMMEDIATE")
                yield
                return
        if attempt == 0:
            logger.warning(
                "Waiting for another instance to finish migrating. If none is starting, a pooled "
                "connection has kept the lock: restart PgBouncer."
            )
        time.sleep(RETRY_SECONDS)
    raise OperationalError(f"Another connection has kept it locked for {LOCK_SECONDS} seconds.")


@contextmanager
def _sqlite_lock() -> Iterator[None]:
    # An empty database beside the real one makes a file lock that works on every system.
    name = f"{connection.settings_dict['NAME']}.lock"
    with closing(sqlite3.connect(name, timeout=LOCK_SECONDS)) as lock, closing(connection):
        lock.execute("BEGIN EXCLUSIVE")
        # Kept in the file. Switching does not wait for other connections, so it needs the lock.
        connection.cursor().execute("PRAGMA journal_mode=WAL")
        yield
