"""Behind PgBouncer in transaction mode, a connection keeps nothing between transactions."""

import psycopg
import pytest

from tests.faults.crowd import assert_verified, crowd_on
from tests.support import services
from tests.support.server import Server
from tests.support.waiting import wait_for
from yukon_site.management.commands.migrate import ADVISORY_LOCK


@pytest.fixture
def pgbouncer(postgresql):
    services.require("pgbouncer")
    with services.PgBouncer(postgresql, pool_size=2) as service:
        yield service


async def test_instances_start_together_and_play_through_it(postgresql, pgbouncer, redis, tmp_path):
    direct = postgresql.create("pooled")
    env = {"DATABASE_URL": pgbouncer.url("pooled"), "REDIS_URL": redis.url}
    servers = [Server(tmp_path, env).launch() for _ in range(2)]
    try:
        async with crowd_on(*[server.wait() for server in servers]) as crowd:
            await crowd.each_moves(10)
        assert (crowd.refusals, crowd.connection_errors) == ([], 0)
        host, guest = crowd.players[:2]
        key = (await host.request("POST", "player/key/", {})).json()
        assert (await guest.request("POST", "player/join/", key)).status == 200
        assert await host.stored() == host.confirmed | guest.confirmed
        host.hang_up()
        guest.hang_up()
        assert_verified(servers[0])
        with psycopg.connect(direct) as database:
            assert not database.execute(
                "SELECT 1 FROM pg_locks WHERE locktype = 'advisory'"
            ).rowcount
    finally:
        for server in servers:
            server.kill()


def test_a_start_that_must_wait_for_the_lock_says_so(postgresql, tmp_path):
    url = postgresql.create("locked")
    server = Server(tmp_path, {"DATABASE_URL": url})
    try:
        with psycopg.connect(url) as holder:
            holder.execute("SELECT pg_advisory_lock(%s)", [ADVISORY_LOCK])
            server.launch()
            wait_for(lambda: "Waiting for another instance" in server.log, "a word in the log")
        server.wait()
    finally:
        server.kill()


def test_an_older_database_with_rows_is_migrated_through_it(postgresql, pgbouncer, tmp_path):
    url = postgresql.create("older")
    Server(tmp_path, {"DATABASE_URL": url}).run("migrate", "games", "0002").check_returncode()
    with psycopg.connect(url) as database:
        database.execute(
            "INSERT INTO games_player (id, created_at, stats_since, game_count, fingerprint_sum)"
            " VALUES (gen_random_uuid(), now(), now(), 0, 0)"
        )
    with Server(tmp_path, {"DATABASE_URL": pgbouncer.url("older")}), psycopg.connect(url) as after:
        assert after.execute("SELECT 1 FROM games_reset").rowcount == 1
