"""/metrics reports on all workers, whichever of them is asked."""

import asyncio
from collections import defaultdict
from pathlib import Path

import psutil

from tests.faults.crowd import until
from tests.support.metrics import TOKEN, Metrics
from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer


def worker_of(server, player):
    """The process that holds the other end of a player's socket."""
    for process in server.processes():
        if any(each.raddr == player.socket.local_address for each in process.net_connections()):
            return process
    raise AssertionError("No worker has the socket.")


async def test_two_workers_report_as_one_and_a_dead_one_leaves_only_its_counts(redis, tmp_path):
    env = {"REDIS_URL": redis.url, "YUKON_METRICS_TOKEN": TOKEN}
    with Server(tmp_path, env, workers=2) as server:
        by_worker = defaultdict(list)

        async def connect():
            player = await SimulatedPlayer(server).sign_in()
            await player.open_socket()
            by_worker[worker_of(server, player)].append(player)

        await connect()
        # While the first worker is stopped, only the second can take a connection.
        [first] = by_worker
        first.suspend()
        try:
            await connect()
            await connect()
        finally:
            first.resume()
        [second] = set(by_worker) - {first}

        def reading():
            seen = Metrics(server)
            return seen.total("sockets"), seen.total("requests_total", status="201")

        for silent in (first, second):
            silent.suspend()
            try:
                assert reading() == (3, 3)
            finally:
                silent.resume()

        folder = Path(first.environ()["PROMETHEUS_MULTIPROC_DIR"])
        second.kill()
        await until(lambda: not psutil.pid_exists(second.pid))
        assert reading() == (1, 3)
        await asyncio.gather(*(each.leave() for some in by_worker.values() for each in some))
        await until(lambda: reading() == (0, 3))
    assert not folder.exists()


async def test_a_failed_request_is_an_error(postgresql, tmp_path):
    env = {"DATABASE_URL": postgresql.create("metrics"), "YUKON_METRICS_TOKEN": TOKEN}
    with Server(tmp_path, env) as server:
        postgresql.stop()
        try:
            assert server.health() == 503
            seen = Metrics(server)
        finally:
            postgresql.start()
    assert seen.total("errors_total") == 1
    assert seen.total("refusals_total", code="database_unavailable") == 1
