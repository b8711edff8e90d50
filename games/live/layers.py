"""The two channel layers: one for a single worker, and one for several workers that share Redis.

Both deliver only to groups, and both drop a message that they cannot deliver, since a page that
misses a push notices the gap and fetches.
"""

import asyncio
import logging
from typing import Any, TypeAlias
from uuid import uuid4

from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]
from redis import RedisError

logger = logging.getLogger(__name__)

LayerMessage: TypeAlias = dict[str, str]

MAX_QUEUED_MESSAGES = 200
PUBLISH_SECONDS = 3
PUBLISH_CONNECTIONS = 8
REDIS_PREFIX = "northlight"


class LocalLayer:
    """Delivers to the sockets of this process.

    It replaces Channels' InMemoryChannelLayer, which visits every socket on every send, and removes
    a socket from its groups after a day.
    """

    def __init__(self) -> None:
        self.groups: dict[str, set[str]] = {}
        self._queues: dict[str, asyncio.Queue[LayerMessage]] = {}

    async def new_channel(self) -> str:
        name = uuid4().hex
        self._queues[name] = asyncio.Queue(MAX_QUEUED_MESSAGES)
        return name

    def close_channel(self, channel: str) -> None:
        del self._queues[channel]

    async def receive(self, channel: str) -> LayerMessage:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if others := self.groups.pop(group, set()) - {channel}:
            self.groups[group] = others

    async def group_send(self, group: str, message: LayerMessage) -> None:
        self._deliver_locally(group, message)

    def _deliver_locally(self, group: str, message: LayerMessage) -> None:
        for channel in self.groups.get(group, ()):
            if (queue := self._queues.get(channel)) and not queue.full():
                queue.put_nowait(message)


class RedisLayer(LocalLayer):
    """Sends each message through channels-redis to every worker that has a socket in its group.

    The whole worker has one channel in Redis, and passes what arrives there on to its own sockets.
    A channel for each socket would double the subscriptions, and channels-redis has no call that
    frees one.
    """

    def __init__(self, url: str) -> None:
        super().__init__()
        # There is no socket timeout, since the client would start a task per command to enforce it.
        host = {"address": url, "socket_connect_timeout": 1, "socket_timeout": None}
        self._subscriber: Any = RedisPubSubChannelLayer(hosts=[host], prefix=REDIS_PREFIX)
        # channels-redis sends one command at a time to each host, which a busy worker outruns.
        # Listing the host several times spreads the groups over that many connections. A group
        # always uses the same one, so its messages stay in order.
        self._publisher: Any = RedisPubSubChannelLayer(
            hosts=[host] * PUBLISH_CONNECTIONS, prefix=REDIS_PREFIX
        )
        self._worker_channel: str | None = None
        self._worker_channel_lock = asyncio.Lock()
        self._forwarding: asyncio.Task[None] | None = None
        self._is_failing = False

    async def group_add(self, group: str, channel: str) -> None:
        await super().group_add(group, channel)
        await self._subscriber.group_add(group, await self._open_worker_channel())

    async def group_discard(self, group: str, channel: str) -> None:
        await super().group_discard(group, channel)
        if self._worker_channel and group not in self.groups:
            await self._subscriber.group_discard(group, self._worker_channel)

    async def group_send(self, group: str, message: LayerMessage) -> None:
        try:
            async with asyncio.timeout(PUBLISH_SECONDS):
                await self._publisher.group_send(group, {"group": group, "message": message})
        except (RedisError, OSError) as error:
            if not self._is_failing:
                logger.warning("Pushes are failing, but moves are still saved: %r", error)
            self._is_failing = True
        else:
            if self._is_failing:
                logger.warning("Redis answers again, and pushes have resumed.")
            self._is_failing = False

    async def flush(self) -> None:
        """Close the connections to Redis."""
        if self._forwarding:
            self._forwarding.cancel()
            await asyncio.wait([self._forwarding])
        self._worker_channel = self._forwarding = None
        await self._subscriber.flush()
        await self._publisher.flush()

    async def _open_worker_channel(self) -> str:
        """The first socket opens the channel, so that a worker can start while Redis is down."""
        async with self._worker_channel_lock:
            if self._worker_channel is None:
                await self._subscriber.flush()  # Frees the channel of an attempt that failed.
                channel: str = await self._subscriber.new_channel()
                self._forwarding = asyncio.create_task(self._forward_to_sockets(channel))
                self._worker_channel = channel
            return self._worker_channel

    async def _forward_to_sockets(self, worker_channel: str) -> None:
        while True:
            envelope = await self._subscriber.receive(worker_channel)
            self._deliver_locally(envelope["group"], envelope["message"])
