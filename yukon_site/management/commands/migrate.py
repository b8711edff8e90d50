"""Django's `migrate`, under a lock, so that several instances can start at the same time."""

import logging
import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.core.management.commands import migrate
from django.db import OperationalError, connection, transaction

from games.services import sqlite

logger = logging.getLogger(__name__)

ADVISORY_LOCK = int.from_bytes(b"yukon")  # Any number will do, if every instance uses the same.
LOCK_SECONDS = 600
RETRY_SECONDS = 0.25


class Command(migrate.Command):
    help = "Brings the database up to date. `yukon serve` does this when it starts."

    def handle(self, *args: Any, **options: Any) -> None:
        with _postgresql_lock() if connection.vendor == "postgresql" else _sqlite_lock():
            super().handle(*args, **options)


@contextmanager
def _postgresql_lock() -> Iterator[None]:
    """The lock and all migrations share one transaction, since PgBouncer keeps no lock past one."""
    for attempt in range(round(LOCK_SECONDS / RETRY_SECONDS)):
        with transaction.atomic(), connection.cursor() as cursor:
            cursor.execute("SELECT pg_try_advisory_xact_lock(%s)", [ADVISORY_LOCK])
            if cursor.fetchone()[0]:
                # A table cannot be altered while an earlier migration's checks are still deferred.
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
    with sqlite.write_lock(LOCK_SECONDS):
        # The journal mode is stored in the file. Changing it fails if another process is writing.
        connection.cursor().execute("PRAGMA journal_mode=WAL")
        yield
