"""Trouble shows at /healthz and at start-up, and passes without a restart."""

import psutil
import psycopg
import pytest

from tests.support.server import YUKON, Server
from tests.support.simulated import SimulatedPlayer
from tests.support.waiting import wait_for


def assert_refuses_to_start(server, cause):
    result = server.run("serve", "--port", "0")
    assert result.returncode == 1
    assert cause in result.stderr
    assert "Traceback" not in result.stderr


def limit_files(server, size):
    """To the server this is a full disk: no file of its grows any further."""
    psutil.Process(server.process.pid).rlimit(psutil.RLIMIT_FSIZE, (size, psutil.RLIM_INFINITY))


@pytest.mark.parametrize("room", [0, 12_000], ids=["no room", "room for a probe but not a game"])
async def test_a_full_disk_shows_until_there_is_room_again(tmp_path, room):
    with Server(tmp_path) as server:
        player = await SimulatedPlayer(server).sign_in()
        limit_files(server, (tmp_path / "yukon.sqlite3-wal").stat().st_size + room)
        if not room:
            wait_for(lambda: server.health() == 503, "the trouble to show")
        assert (await player.move()).json()["code"] == "database_unavailable"
        assert server.health() == 503
        limit_files(server, psutil.RLIM_INFINITY)
        assert server.health() == 200
        assert (await player.move()).status == 200
        assert await player.stored() == player.confirmed
        await player.leave()


def test_a_full_disk_stops_start_up(tmp_path):
    server = Server(tmp_path)
    server.run("migrate").check_returncode()
    server.command = ["sh", "-c", 'ulimit -f 128; exec "$@"', "sh", *YUKON]
    assert_refuses_to_start(server, "nor its disk full")


async def test_a_read_only_database_shows_until_it_can_be_written_again(postgresql, tmp_path):
    def set_read_only(value):
        with psycopg.connect(postgresql.url(), autocommit=True) as admin:
            admin.execute(f"ALTER DATABASE frozen SET default_transaction_read_only = {value}")
            if value:
                admin.execute(
                    "SELECT pg_terminate_backend(pid, 5000) FROM pg_stat_activity"
                    " WHERE datname = 'frozen'"
                )

    with Server(tmp_path, {"DATABASE_URL": postgresql.create("frozen")}) as server:
        player = await SimulatedPlayer(server).sign_in()
        set_read_only(True)
        wait_for(lambda: server.health() == 503, "the trouble to show")
        assert (await player.move()).json()["code"] == "database_unavailable"
        assert "read-only" in server.log
        assert_refuses_to_start(server, "read-only transaction")
        set_read_only(False)
        assert server.health() == 200
        assert (await player.move()).status == 200
        await player.leave()


def test_a_redis_that_refuses_the_settings_stops_start_up(redis, tmp_path):
    url = redis.url.replace("/0", "/99")
    assert_refuses_to_start(Server(tmp_path, {"REDIS_URL": url}), "database number in REDIS_URL")
