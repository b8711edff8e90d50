"""Taking turns at the database.

SQLite has one write lock for all players, so no transaction may last longer than a moment. Work
that grows with a player's history reads and replays with no lock held, and writes in batches.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from threading import Lock
from typing import TypeVar

from django.db import OperationalError, connection, transaction
from django.db.models import Model, QuerySet, Value

from games.models import MAX_LOG, Game

T = TypeVar("T")
M = TypeVar("M", bound=Model)

BATCH_ROWS = 50
BATCH_ENTRIES = MAX_LOG
LONGEST_REST_SECONDS = 0.1
# Only another process can keep the first in the queue waiting for so long.
QUEUE_SECONDS = 5

# A thread that finds SQLite locked sleeps and tries again, for ever longer. A queue wastes less.
_sqlite_queue = Lock()


@contextmanager
def write_transaction() -> Iterator[None]:
    """A transaction. Use it for every write in place of `transaction.atomic`."""
    queues = connection.vendor == "sqlite" and not connection.in_atomic_block
    if not queues:
        with transaction.atomic():
            yield
        return
    with ExitStack() as turn:
        if not _sqlite_queue.acquire(timeout=QUEUE_SECONDS):
            raise OperationalError("database is locked")
        turn.callback(_sqlite_queue.release)
        with transaction.atomic():
            # First of what follows the commit, so that the rest does not keep the queue waiting.
            transaction.on_commit(turn.close)
            yield


def batches(sizes: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Group rows, given with the lengths of their logs, and leave others room between groups."""
    batch: list[T] = []
    entries = 0
    for row, size in sizes:
        if batch and (len(batch) == BATCH_ROWS or entries + size > BATCH_ENTRIES):
            began = time.monotonic()
            yield batch
            # Neither SQLite's lock nor Python's goes to whoever has waited longest.
            time.sleep(min(time.monotonic() - began, LONGEST_REST_SECONDS))
            batch, entries = [], 0
        batch.append(row)
        entries += size
    if batch:
        yield batch


def queryset_batches(rows: QuerySet[M]) -> Iterator[QuerySet[M]]:
    """Each batch keeps the conditions of `rows`, so it leaves out what has ceased to meet them."""
    size = "revision" if rows.model is Game else Value(0)
    for keys in batches(rows.values_list("pk", size)):
        yield rows.filter(pk__in=keys)


def delete_in_batches(rows: QuerySet[M]) -> int:
    """Gives the number deleted."""
    deleted = 0
    for batch in queryset_batches(rows):
        with write_transaction():
            deleted += batch.delete()[1].get(rows.model._meta.label, 0)
    return deleted
