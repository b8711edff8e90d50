"""Each test breaks something while players move. `crowd_on` then checks every log."""

import os
import signal
from asyncio import to_thread

import psutil
import pytest

from tests.faults.crowd import assert_verified, crowd_on, until
from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer


@pytest.fixture(scope="module")
def cluster(cluster_env, tmp_path_factory):
    """The arrangement of docker-compose.yml, as plain processes."""
    with Server(tmp_path_factory.mktemp("cluster"), cluster_env, workers=2) as server:
        yield server


def workers(server):
    children = psutil.Process(server.process.pid).children()
    alive = [child for child in children if child.status() != psutil.STATUS_ZOMBIE]
    return [child for child in alive if "spawn_main" in " ".join(child.cmdline())]


def clients_of(worker, server):
    return sum(each.laddr.port == server.port for each in worker.net_connections("tcp"))


async def test_a_killed_worker_loses_nothing_and_is_replaced_and_logged(cluster):
    async with crowd_on(cluster):
        busiest = max(workers(cluster), key=lambda worker: clients_of(worker, cluster))
        busiest.kill()
        await until(lambda: not busiest.is_running())
        await until(lambda: len(workers(cluster)) == 2)
        await until(lambda: f"Worker {busiest.pid} was killed" in cluster.log)
    assert_verified(cluster)


async def test_a_database_crash_is_a_503_and_loses_nothing(two_servers, postgresql):
    async with crowd_on(*two_servers) as crowd:
        try:
            await to_thread(postgresql.stop)
            await until(lambda: len(crowd.refusals) >= 20)
            assert [server.health() for server in two_servers] == [503, 503]
        finally:
            await to_thread(postgresql.start)
    refusals = {(each.json()["code"], each.header("retry-after")) for each in crowd.refusals}
    assert refusals == {("database_unavailable", "2")}
    assert crowd.connection_errors == 0
    assert_verified(two_servers[0])


async def test_after_a_database_restart_that_nobody_noticed_no_request_fails(
    two_servers, postgresql
):
    async with crowd_on(*two_servers):
        pass
    postgresql.stop()
    postgresql.start()
    async with crowd_on(*two_servers) as crowd:
        pass
    assert crowd.refusals == []


async def test_moves_succeed_without_redis_and_pushes_resume_after_it(two_servers, redis):
    async with crowd_on(*two_servers) as crowd:
        try:
            await to_thread(redis.stop)
            await crowd.each_moves(30)
            newcomer = await SimulatedPlayer(two_servers[0]).sign_in()
            assert (await newcomer.move()).status == 200
            await newcomer.leave()
            await crowd.players[0].socket.close()
            await crowd.each_moves(10)
        finally:
            await to_thread(redis.start)
        crowd.pushes.clear()
        await crowd.each_gets_pushes(10)
    assert (crowd.refusals, crowd.connection_errors) == ([], 0)
    assert_verified(two_servers[0])


async def test_moves_succeed_while_redis_hangs(two_servers, redis):
    def complaints():
        return [server.log.count("Pushes are failing") for server in two_servers]

    async with crowd_on(*two_servers) as crowd:
        before = complaints()
        try:
            os.kill(redis.process.pid, signal.SIGSTOP)
            await until(lambda: all(map(int.__gt__, complaints(), before)))
            await crowd.each_moves(10)
        finally:
            os.kill(redis.process.pid, signal.SIGCONT)
    assert (crowd.refusals, crowd.connection_errors) == ([], 0)


async def test_a_killed_server_on_sqlite_loses_nothing(tmp_path):
    with Server(tmp_path) as server:
        async with crowd_on(server) as crowd:
            for _ in range(2):
                await crowd.each_moves()
                server.kill()
                await to_thread(server.start)
        assert crowd.connection_errors > 0
        assert_verified(server)
