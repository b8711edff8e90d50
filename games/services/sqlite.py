"""What running on SQLite needs beyond Django: a write lock, erasure, and a clean exit.

SQLite commits to a write-ahead log (WAL) beside the database file. A checkpoint copies the WAL into
that file. SQLite runs one inside any commit that finds the WAL long, and we run others here.
"""

import atexit
import fcntl
import logging
import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager
from functools import cache
from pathlib import Path
from weakref import WeakSet

from django.db import OperationalError, connection, transaction
from django.db.backends.base.base import BaseDatabaseWrapper

logger = logging.getLogger(__name__)

# How long a writer waits for the other threads of its process, and then for other processes.
THREAD_WAIT_SECONDS = 5
PROCESS_WAIT_SECONDS = 20
LOCK_POLL_SECONDS = 0.002

# A checkpoint waits for readers while it holds the write lock, so it must give up quickly.
READER_WAIT_SECONDS = 0.05
CHECKPOINT_ATTEMPTS = 10
CHECKPOINT_RETRY_SECONDS = 1

QUICK_VACUUM_BYTES = 32_000_000
"""A larger database takes too long to rebuild while a player waits for an answer."""

VACUUM_PAUSE_FACTOR = 4
"""The pause after a VACUUM, relative to its duration, so that many deletions cannot block play."""

# `PRAGMA user_version` records whether a VACUUM is due. Its default is zero, so a database from
# before release 1.2 is due one too.
_VACUUM_DUE, _VACUUM_DONE = 0, 1

_thread_lock = threading.Lock()
_retry_lock = threading.Lock()
_vacuum_lock = threading.Lock()
_next_vacuum_at = 0.0
_connections: WeakSet[BaseDatabaseWrapper] = WeakSet()


@contextmanager
def write_lock(wait_seconds: float | None = None) -> Iterator[None]:
    """Exclude every other writer and checkpoint, in all threads and all `yukon` processes.

    SQLite's own write lock does not cover checkpoints. Before 3.51.3, a commit at the instant that
    another connection starts a checkpoint can corrupt the database (the "WAL-reset bug" in
    https://sqlite.org/wal.html). So this lock must be held until COMMIT has returned.

    This lock is also quicker than SQLite's, where a waiting thread sleeps longer after each try.
    """
    if not _thread_lock.acquire(timeout=THREAD_WAIT_SECONDS):
        raise OperationalError("database is locked")
    try:
        lock_file = _acquire_lock_file(wait_seconds or PROCESS_WAIT_SECONDS)
        try:
            yield
        finally:
            os.close(lock_file)
    finally:
        _thread_lock.release()


def _acquire_lock_file(wait_seconds: float) -> int:
    """Returns a file descriptor. The lock lasts until it is closed, or the process dies."""
    try:
        descriptor = os.open(f"{_database_path()}.lock", os.O_RDONLY | os.O_CREAT, 0o644)
    except OSError as error:
        raise OperationalError(str(error)) from error
    deadline = time.monotonic() + wait_seconds
    # A blocking flock() cannot time out.
    while time.monotonic() < deadline:
        try:
            fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            time.sleep(LOCK_POLL_SECONDS)
        else:
            return descriptor
    os.close(descriptor)
    raise OperationalError("database is locked")


def _database_path() -> Path:
    return _resolved(connection.settings_dict["NAME"])


@cache
def _resolved(name: str) -> Path:
    """Processes that reach the database through different symbolic links must share one lock."""
    return Path(name).resolve()


def on_connection_created(connection: BaseDatabaseWrapper, **_: object) -> None:
    if connection.vendor != "sqlite":
        return
    # Overwrite deleted rows with zeros. The default depends on how SQLite was compiled.
    connection.connection.execute("PRAGMA secure_delete=ON")
    _connections.add(connection)
    _register_exit_handler()


def note_deletion() -> None:
    """Record, in the transaction that deletes rows, that the database is due a VACUUM."""
    if connection.vendor == "sqlite":
        connection.cursor().execute(f"PRAGMA user_version={_VACUUM_DUE}")


def erase_deleted_rows(*, quick: bool = False) -> None:
    """Remove the copies of deleted rows that `secure_delete` does not reach.

    The WAL holds old versions of pages until it is truncated. And when SQLite moves rows between
    pages it may leave copies in a page's unused space, which only a VACUUM clears. A VACUUM blocks
    all writes, so with `quick` a large database is left for a later call without `quick`.
    """
    if connection.vendor == "sqlite":
        transaction.on_commit(lambda: _erase(quick))


def _erase(quick: bool) -> None:
    try:
        _vacuum_if_due(quick)
    except (sqlite3.Error, OperationalError) as error:
        logger.warning("Could not vacuum the database. `yukon prune` tries again: %s", error)
    for _ in range(CHECKPOINT_ATTEMPTS):
        if _try_truncating_wal():
            return
        time.sleep(READER_WAIT_SECONDS)
    # A long read, such as a backup, is still using the old pages. One thread waits for it.
    if _retry_lock.acquire(blocking=False):
        threading.Thread(target=_truncate_wal_when_possible, name="checkpoint", daemon=True).start()


def _vacuum_if_due(quick: bool) -> None:
    global _next_vacuum_at
    with _vacuum_lock:
        time.sleep(max(_next_vacuum_at - time.monotonic(), 0))
        with write_lock(), _maintenance_connection() as database:
            if _should_vacuum(database, quick):
                began = time.monotonic()
                database.execute("VACUUM")
                database.execute(f"PRAGMA user_version={_VACUUM_DONE}")
                ended = time.monotonic()
                _next_vacuum_at = ended + VACUUM_PAUSE_FACTOR * (ended - began)


def _should_vacuum(database: sqlite3.Connection, quick: bool) -> bool:
    version, pages, free_pages, page_size = (
        database.execute(f"PRAGMA {name}").fetchone()[0]
        for name in ("user_version", "page_count", "freelist_count", "page_size")
    )
    is_too_slow = quick and (pages - free_pages) * page_size > QUICK_VACUUM_BYTES
    return version == _VACUUM_DUE and not is_too_slow


def _truncate_wal_when_possible() -> None:
    try:
        while not _try_truncating_wal():
            time.sleep(CHECKPOINT_RETRY_SECONDS)
    finally:
        _retry_lock.release()


def _try_truncating_wal() -> bool:
    try:
        with write_lock():
            return _truncate_wal()
    except (sqlite3.Error, OperationalError):
        return False


def _truncate_wal() -> bool:
    """Checkpoint the whole WAL and empty it. Returns False if a reader was in the way."""
    with _maintenance_connection() as database:
        is_busy, _, _ = database.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()
    return not is_busy


@contextmanager
def _maintenance_connection() -> Iterator[sqlite3.Connection]:
    """Separate from Django's connections, which wait far longer when the database is busy."""
    uri = f"{_database_path().as_uri()}?mode=rw"
    with closing(sqlite3.connect(uri, uri=True, timeout=READER_WAIT_SECONDS)) as database:
        database.execute("PRAGMA secure_delete=ON")
        database.execute("PRAGMA synchronous=FULL")
        yield database


@cache
def _register_exit_handler() -> None:
    # Python waits for the request threads before it runs exit handlers.
    atexit.register(_close_database)


def _close_database() -> None:
    """Leave everything in the database file, so that copying that one file copies all games.

    SQLite deletes the WAL when the last connection of all processes closes.
    """
    if not _database_path().exists():
        return
    try:
        with write_lock():
            for each in list(_connections):
                each.inc_thread_sharing()  # Lets this thread close another thread's connection.
                each.close()
            _truncate_wal()
    except (sqlite3.Error, OperationalError) as error:
        logger.warning("Recent changes may still be in %s-wal: %s", _database_path(), error)
