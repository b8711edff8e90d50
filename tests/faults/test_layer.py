"""Each use that `RedisLayer` makes of channels-redis's internals, against a real Redis."""

import asyncio
from contextlib import asynccontextmanager

from channels_redis.pubsub import RedisPubSubChannelLayer
from redis import Redis

from games.live.layers import RedisLayer
from tests.faults.crowd import until


@asynccontextmanager
async def listening(redis, layer):
    channel = await layer.new_channel()
    await layer.group_add("table", channel)
    try:
        with Redis.from_url(redis.url) as client:
            await until(lambda: client.pubsub_channels("*table"))
            yield lambda: asyncio.wait_for(layer.receive(channel), 30)
            await layer.group_discard("table", channel)
            await until(lambda: not client.pubsub_channels("*table"))
    finally:
        await layer.flush()


async def test_the_stock_layer_hears_what_ours_publishes_in_order(redis):
    ours, messages = RedisLayer(redis.url), [{"type": str(n)} for n in range(5)]
    async with listening(redis, RedisPubSubChannelLayer(hosts=[redis.url])) as receive:
        await asyncio.gather(*(ours.group_send("table", message) for message in messages))
        assert [await receive() for _ in messages] == messages


async def test_a_channel_of_ours_hears_what_the_stock_layer_publishes(redis):
    stock = RedisPubSubChannelLayer(hosts=[redis.url])
    async with listening(redis, RedisLayer(redis.url)) as receive:
        await stock.group_send("table", {"type": "hello"})
        assert await receive() == {"type": "hello"}
    await stock.flush()


async def test_a_channel_that_never_received_leaves_nothing_behind(redis):
    layer = RedisLayer(redis.url)
    channel = await layer.new_channel()
    assert list(layer.channels) == [channel]
    layer.close_channel(channel)
    assert not layer.channels
