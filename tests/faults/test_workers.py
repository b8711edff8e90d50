"""What must hold across workers: pushes, limits, and starting together."""

import asyncio

import pytest
from redis import Redis
from websockets import InvalidStatus

from games.limits import counters as counting
from tests.support.server import Server
from tests.support.simulated import SimulatedPlayer
from tests.support.waiting import wait_for


@pytest.fixture
def counts(redis):
    """Redis, with nothing counted before the test or left after it."""
    with Redis.from_url(redis.url) as client:
        client.flushall()
        yield client
        client.flushall()


@pytest.fixture
async def tabs(two_servers):
    """One browser, connected to each worker."""
    first = await SimulatedPlayer(two_servers[0]).sign_in()
    second = SimulatedPlayer(two_servers[1], headers=first.headers)
    yield first, second
    await asyncio.gather(first.leave(), second.leave())


async def test_a_move_sent_to_one_worker_reaches_a_socket_on_the_other(tabs):
    mover, watcher = tabs
    await watcher.open_socket()
    game = (await mover.move()).json()
    entries = mover.confirmed[mover.game]
    assert await watcher.hear() == {"type": "state", "base": 0, "entries": entries, "game": game}


async def test_new_players_are_limited_across_workers_whatever_a_header_claims(two_servers, counts):
    visitors, replies = [SimulatedPlayer(server) for server in two_servers], []
    for number in range(302):
        visitor, claimed = visitors[number % 2], f"10.0.{number // 256}.{number % 256}"
        visitor.headers |= {"X-Forwarded-For": claimed, "X-Real-IP": claimed}
        replies.append(await visitor.request("POST", "session/"))
    assert [reply.status for reply in replies] == [201] * 300 + [429] * 2
    assert 0 < int(replies[-1].header("retry-after")) <= 3600
    assert two_servers[0].log.count("add it to YUKON_TRUSTED_PROXIES") == 1
    await asyncio.gather(*(visitor.leave() for visitor in visitors))


async def test_behind_a_proxy_only_the_address_that_it_added_counts(cluster_env, counts, tmp_path):
    env = {**cluster_env, "YUKON_THROTTLE": "1", "YUKON_TRUSTED_PROXIES": "127.0.0.1"}
    with Server(tmp_path, env) as server:
        visitor = SimulatedPlayer(server, headers={"X-Forwarded-For": "192.0.2.66, 192.0.2.1"})
        await (await visitor.sign_in()).leave()
    assert counts.keys("*players*") == [b"northlight:limit:players:192.0.2.1"]


async def test_analyses_are_limited_across_workers(tabs, counts):
    question = {"variant": "russian", "deal": 1, "line": []}
    statuses = [
        (await tabs[n % 2].request("POST", "analysis/", question)).status for n in range(32)
    ]
    assert statuses == [200] * 30 + [429] * 2


async def test_a_player_over_the_storage_allowance_stores_no_more_on_any_worker(tabs, counts):
    player = (await tabs[0].request("GET", "player/")).json()["player"]
    counts.set(f"northlight:limit:storage:{player}", 64_000_000 - 1000, ex=3600)
    new = {"variant": "yukon"}
    statuses = [(await tab.request("POST", "games/", new)).status for tab in tabs]
    assert statuses == [201, 429]
    assert len(await tabs[0].stored()) == 1


async def test_sockets_are_limited_across_workers_until_one_closes(tabs, counts):
    sockets = [await tabs[n % 2].open_socket() for n in range(32)]
    with pytest.raises(InvalidStatus, match="429"):
        await tabs[0].open_socket()
    await sockets.pop().close()
    wait_for(lambda: counts.zcard("northlight:limit:sockets:127.0.0.1") == 31, "a free slot")
    sockets.append(await tabs[0].open_socket())
    await asyncio.gather(*(socket.close() for socket in sockets))


@pytest.fixture(params=["in the process", "in Redis", "with Redis away"])
def counters(request, counts, redis):
    if request.param == "in the process":
        return counting.LocalCounters()
    away = f"unix://{redis.folder}/nothing"
    return counting.SharedCounters(redis.url if request.param == "in Redis" else away)


def test_a_refusal_charges_no_counter(counters):
    assert counters.spend({"a": 10, "b": 5}, 4, 600) == 0
    assert 0 < counters.spend({"a": 10, "b": 5}, 4, 600) <= 600
    assert counters.spend({"a": 10}, 6, 600) == 0
    assert counters.spend({"a": 10}, 1, 600) > 0


def test_an_allowance_resets_after_its_period(counters):
    assert counters.spend({"a": 1}, 1, 1) == 0
    wait_for(lambda: counters.spend({"a": 1}, 1, 1) == 0, "the next period")


def test_a_slot_can_be_renewed_and_released(counters):
    held = [counters.hold({"a": 2}, holder) for holder in ("x", "y", "z", "x")]
    assert held == [True, True, False, True]
    counters.release({"a": 2}, "x")
    assert counters.hold({"a": 2}, "z")


def test_the_slot_of_a_killed_worker_expires(counts, redis, monkeypatch):
    counters = counting.SharedCounters(redis.url)
    with monkeypatch.context() as patch:
        patch.setattr(counting, "LEASE_SECONDS", 1)
        assert counters.hold({"a": 2}, "killed")
    assert counters.hold({"a": 2}, "alive")
    wait_for(lambda: counters.hold({"a": 2}, "new"), "the lease to lapse")
    assert not counters.hold({"a": 2}, "another")


async def test_instances_starting_together_on_an_empty_database_all_serve(database_env, tmp_path):
    servers = [Server(tmp_path, database_env).launch() for _ in range(3)]
    try:
        player = await SimulatedPlayer(servers[0].wait()).sign_in()
        for server in servers:
            player.hang_up()
            player.port = server.wait().port
            assert (await player.move()).status == 200
        await player.leave()
    finally:
        for server in servers:
            server.kill()
