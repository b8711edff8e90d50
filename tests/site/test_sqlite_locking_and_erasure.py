"""The write lock that keeps commits and checkpoints apart, and the erasure of deleted rows."""

import fcntl
import random
from datetime import timedelta
from io import StringIO
from pathlib import Path
from uuid import UUID

import pytest
from django.core.management import call_command
from django.db import connection
from django.utils import timezone

from games.models import Game, Player, Session
from games.services import players, sessions, sqlite, transactions
from tests.api.client import YUKON, new_browser, upload_of

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def only_on_sqlite():
    if connection.vendor != "sqlite":
        pytest.skip("TEST_DATABASE_URL names another database.")


def open_lock_file():
    """flock treats each opening of a file as it would another process."""
    return Path(f"{connection.settings_dict['NAME']}.lock").open("a")


def is_locked():
    with open_lock_file() as file:
        try:
            fcntl.flock(file, fcntl.LOCK_EX | fcntl.LOCK_NB)
        except BlockingIOError:
            return True
    return False


def run(*command):
    call_command(*command, verbosity=0, stdout=StringIO())


def test_every_write_commit_and_checkpoint_holds_the_lock(monkeypatch):
    locked, unlocked = set(), []

    def trace(sql):
        verb = sql.split()[0]
        is_writing_pragma = "wal_checkpoint" in sql or "user_version=" in sql
        if is_writing_pragma or verb not in ("SELECT", "PRAGMA"):
            if is_locked():
                locked.add(sql if is_writing_pragma else verb)
            else:
                unlocked.append(sql)

    def traced_connect(*arguments, connect=sqlite.sqlite3.connect, **options):
        database = connect(*arguments, **options)
        database.set_trace_callback(trace)
        return database

    monkeypatch.setattr(sqlite.sqlite3, "connect", traced_connect)
    connection.ensure_connection()
    connection.connection.set_trace_callback(trace)
    try:
        run("migrate", "yukon_site", "zero")
        run("migrate")
        host, guest = new_browser(), new_browser()
        host.move(host.start(), 0, YUKON.line)
        guest.upload(upload_of(YUKON.line))
        guest.post("session/", {})
        guest.join(host.key())
        host.post("stats/reset/", {})
        with transactions.write_transaction():
            Game.objects.update(score=9)
            Player.objects.update(game_count=99)
        run("verify", "--repair")
        host.send("DELETE", "player/")
        with transactions.write_transaction():
            Session.objects.update(expires_at=timezone.now())
        run("prune")
    finally:
        connection.connection.set_trace_callback(None)
    assert unlocked == []
    checkpoint = "PRAGMA wal_checkpoint(TRUNCATE)"
    assert locked >= {"CREATE", "INSERT", "UPDATE", "DELETE", "COMMIT", "VACUUM", checkpoint}
    assert not is_locked()


def test_a_write_is_refused_while_another_process_keeps_the_lock(monkeypatch):
    browser = new_browser()
    monkeypatch.setattr(sqlite, "PROCESS_WAIT_SECONDS", 0.01)
    with open_lock_file() as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        assert browser.upload(upload_of(YUKON.line)).status_code == 503
    assert browser.upload(upload_of(YUKON.line)).status_code == 200


def test_a_failed_transaction_releases_the_lock():
    with pytest.raises(ZeroDivisionError), transactions.write_transaction():
        raise ZeroDivisionError
    assert not is_locked()


def play_side_by_side(player_count, moves):
    """Rows that grow in turn make SQLite move them between pages, which leaves stray copies."""
    chance, now = random.Random(1), timezone.now()
    browsers = [sessions.start() for _ in range(player_count)]
    current = {}
    with transactions.write_transaction():
        for move in range(moves):
            player_id = chance.choice(browsers).player_id
            if player_id not in current or chance.random() < 0.05:
                uuid = UUID(int=chance.getrandbits(128))
                fields = {"deal": 1, "started_at": now, "played_at": now}
                current[player_id] = Game.objects.create(player_id=player_id, uuid=uuid, **fields)
            connection.cursor().execute(
                "UPDATE games_game SET log = log || %s, played_at = %s WHERE id = %s",
                [
                    "undo " * chance.randint(1, 12),
                    now + timedelta(seconds=move),
                    current[player_id].pk,
                ],
            )
    return browsers


def count_in_files(player_id):
    """Opening the file drops this process's SQLite locks, so no connection may be open."""
    connection.close()
    name = connection.settings_dict["NAME"]
    files = [file for file in (Path(name), Path(f"{name}-wal")) if file.exists()]
    return sum(file.read_bytes().count(player_id.hex.encode()) for file in files)


def test_no_stray_copy_of_a_deleted_player_is_left(monkeypatch):
    """With `secure_delete` alone, five of these players stay readable."""
    monkeypatch.setattr(sqlite, "VACUUM_PAUSE_FACTOR", 0)
    for browser in play_side_by_side(100, 30_000):
        assert count_in_files(browser.player_id) > 0
        players.delete(browser)
        assert count_in_files(browser.player_id) == 0


def test_a_large_database_is_overwritten_at_once_and_vacuumed_by_prune(monkeypatch):
    monkeypatch.setattr(sqlite, "QUICK_VACUUM_BYTES", 0)
    [browser] = play_side_by_side(1, 500)
    rows = Game.objects.count()
    players.delete(browser)
    assert count_in_files(browser.player_id) < rows / 10
    assert connection.cursor().execute("PRAGMA freelist_count").fetchone()[0] > 0
    run("prune")
    assert count_in_files(browser.player_id) == 0
    assert connection.cursor().execute("PRAGMA freelist_count").fetchone()[0] == 0


def test_deletions_in_a_row_pause_between_vacuums_with_the_lock_released(monkeypatch):
    first, second = sessions.start(), sessions.start()
    pauses = []
    monkeypatch.setattr(sqlite, "VACUUM_PAUSE_FACTOR", 10**9)
    monkeypatch.setattr(sqlite, "_next_vacuum_at", 0)
    monkeypatch.setattr(sqlite.time, "sleep", lambda seconds: pauses.append((seconds, is_locked())))
    players.delete(first)
    players.delete(second)
    assert [was_locked for seconds, was_locked in pauses if seconds > 1] == [False]
