"""`RedisLayer` against a real Redis. Each instance stands for one worker."""

import asyncio
import os
import signal

import pytest
from redis import Redis, RedisError

from games.live import layers
from tests.faults.crowd import until


@pytest.fixture
def client(redis):
    with Redis.from_url(redis.url) as client:
        yield client


@pytest.fixture
async def workers(redis, monkeypatch):
    monkeypatch.setattr(layers, "PUBLISH_SECONDS", 60)
    both = [layers.RedisLayer(redis.url) for _ in range(2)]
    yield both
    for layer in both:
        await layer.flush()


async def join(layer, group, client):
    channel = await layer.new_channel()
    await layer.group_add(group, channel)
    await until(lambda: client.pubsub_channels(f"*{group}"))
    return channel


async def receive(layer, channel):
    return await asyncio.wait_for(layer.receive(channel), 60)


async def test_each_group_gets_its_own_messages_in_order(workers, client):
    sender, listener = workers
    groups = [f"group.{number:02}" for number in range(20)]
    channels = {group: await join(listener, group, client) for group in groups}
    await asyncio.gather(
        *(sender.group_send(group, {"type": f"{group} {n}"}) for n in range(5) for group in groups)
    )
    for group, channel in channels.items():
        received = [(await receive(listener, channel))["type"] for _ in range(5)]
        assert received == [f"{group} {n}" for n in range(5)]


async def test_a_worker_stays_subscribed_until_the_last_socket_of_a_group_leaves(workers, client):
    sender, listener = workers
    first, second = [await join(listener, "table", client) for _ in range(2)]
    await listener.group_discard("table", first)
    await sender.group_send("table", {"type": "hello"})
    assert await receive(listener, second) == {"type": "hello"}
    await listener.group_discard("table", second)
    await until(lambda: not client.pubsub_channels("*table"))


async def test_a_connection_that_closed_while_idle_loses_no_message(workers, client):
    sender, listener = workers
    channel = await join(listener, "table", client)
    await sender.group_send("table", {"type": "first"})
    assert client.client_kill_filter(_type="normal", skipme=True) > 0
    # A round trip on another connection, during which the event loop sees the first one close.
    await listener.group_send("other", {"type": "unheard"})
    await sender.group_send("table", {"type": "second"})
    assert [(await receive(listener, channel))["type"] for _ in range(2)] == ["first", "second"]


async def test_a_hung_redis_is_logged_once_and_so_is_its_return(
    workers, redis, monkeypatch, caplog
):
    sender, _ = workers
    os.kill(redis.process.pid, signal.SIGSTOP)
    try:
        with monkeypatch.context() as patch:
            patch.setattr(layers, "PUBLISH_SECONDS", 0.05)
            for _ in range(2):
                await sender.group_send("table", {"type": "dropped"})
    finally:
        os.kill(redis.process.pid, signal.SIGCONT)
    await sender.group_send("table", {"type": "sent"})
    assert ["resumed" in message for message in caplog.messages] == [False, True]


async def test_a_worker_that_started_without_redis_subscribes_once_it_is_up(workers, redis, client):
    sender, listener = workers
    redis.stop()
    try:
        with pytest.raises(RedisError):
            await listener.group_add("table", "refused")
        await listener.group_discard("table", "refused")
    finally:
        redis.start()
    channel = await join(listener, "table", client)
    await sender.group_send("table", {"type": "hello"})
    assert await receive(listener, channel) == {"type": "hello"}
