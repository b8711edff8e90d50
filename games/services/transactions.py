"""Write transactions, and the splitting of large writes into batches.

SQLite has one write lock for all players, so every transaction must be short. Work that grows with
a player's history reads and replays with no lock held, and then writes in batches.
"""

import time
from collections.abc import Iterable, Iterator
from contextlib import ExitStack, contextmanager
from typing import TypeVar

from django.db import connection, transaction
from django.db.models import Model, QuerySet, Value

from games.models import MAX_LOG, Game
from games.services import sqlite

T = TypeVar("T")
M = TypeVar("M", bound=Model)

# A batch holds at most this many rows, and this many log entries in all.
BATCH_ROWS = 50
BATCH_ENTRIES = MAX_LOG
LONGEST_PAUSE_SECONDS = 0.1


@contextmanager
def write_transaction() -> Iterator[None]:
    """`transaction.atomic`, which on SQLite also holds `sqlite.write_lock`. Use it for writes.

    On PostgreSQL, a move that changes no statistic does without it, because that write is a single
    statement. See `raw_queries.saves_in_one_statement`.
    """
    needs_lock = connection.vendor == "sqlite" and not connection.in_atomic_block
    if not needs_lock:
        with transaction.atomic():
            yield
        return
    with ExitStack() as lock:
        lock.enter_context(sqlite.write_lock())
        with transaction.atomic():
            # This callback is the first, so the other commit callbacks run with the lock released.
            transaction.on_commit(lock.close)
            yield


def batches(sizes: Iterable[tuple[T, int]]) -> Iterator[list[T]]:
    """Groups (row, length of its log) pairs into batches of rows, and pauses between the batches.

    A pause lasts as long as the caller took over the batch, up to `LONGEST_PAUSE_SECONDS`.
    """
    batch: list[T] = []
    entries = 0
    for row, size in sizes:
        if batch and (len(batch) == BATCH_ROWS or entries + size > BATCH_ENTRIES):
            began = time.monotonic()
            yield batch
            # The write lock is not fair. Without a pause, this thread would take it straight back.
            time.sleep(min(time.monotonic() - began, LONGEST_PAUSE_SECONDS))
            batch, entries = [], 0
        batch.append(row)
        entries += size
    if batch:
        yield batch


def queryset_batches(rows: QuerySet[M]) -> Iterator[QuerySet[M]]:
    """Each batch keeps the filters of `rows`, so it skips a row that has stopped matching them."""
    size = "revision" if rows.model is Game else Value(0)
    for keys in batches(rows.values_list("pk", size)):
        yield rows.filter(pk__in=keys)


def delete_in_batches(rows: QuerySet[M]) -> int:
    """Returns the number of rows deleted, not counting those deleted by cascade."""
    deleted = 0
    for batch in queryset_batches(rows):
        with write_transaction():
            _, deleted_by_model = batch.delete()
            sqlite.note_deletion()
        deleted += deleted_by_model.get(rows.model._meta.label, 0)
    return deleted
