"""The two channel layers: for one worker by itself, and for any number through Redis."""

import asyncio
import logging
from typing import TypeAlias
from uuid import uuid4

from channels_redis.pubsub import RedisPubSubChannelLayer  # type: ignore[import-untyped]
from redis import exceptions
from redis.asyncio import Connection, ConnectionPool

logger = logging.getLogger(__name__)

Message: TypeAlias = dict[str, str]

BACKLOG = 200
TIMEOUT_SECONDS = 1
# Redis's client enforces a socket time-out with a task for every command. Callers set their own.
_OPTIONS = {"socket_connect_timeout": TIMEOUT_SECONDS, "socket_timeout": None}


class LocalLayer:
    """Carries messages to groups only.

    Channels' own in-memory layer visits every socket on every send, and deafens those that have
    been open for a day.
    """

    def __init__(self) -> None:
        self.groups: dict[str, set[str]] = {}
        self._queues: dict[str, asyncio.Queue[Message]] = {}

    async def new_channel(self) -> str:
        name = uuid4().hex
        self._queues[name] = asyncio.Queue(BACKLOG)
        return name

    def close_channel(self, channel: str) -> None:
        del self._queues[channel]

    async def receive(self, channel: str) -> Message:
        return await self._queues[channel].get()

    async def group_add(self, group: str, channel: str) -> None:
        self.groups.setdefault(group, set()).add(channel)

    async def group_discard(self, group: str, channel: str) -> None:
        if others := self.groups.pop(group, set()) - {channel}:
            self.groups[group] = others

    async def group_send(self, group: str, message: Message) -> None:
        for channel in self.groups.get(group, ()):
            if (queue := self._queues.get(channel)) and not queue.full():
                queue.put_nowait(message)


class RedisLayer(RedisPubSubChannelLayer):  # type: ignore[misc]
    """Carries messages to groups only, and drops them rather than fail while Redis is away.

    channels-redis has no public way to free a channel that never came to receive, nor to publish
    in batches. So this reaches into it, its version is pinned, and tests/faults/test_layer.py holds
    each such call to what it is meant to do.
    """

    def __init__(self, url: str) -> None:
        super().__init__(hosts=[{"address": url, **_OPTIONS}])
        self._pool = ConnectionPool.from_url(url, **_OPTIONS)
        self._publisher: _Publisher | None = None

    async def new_channel(self) -> str:
        """The inherited one also subscribes to the channel, which nothing is sent to."""
        name = uuid4().hex
        self._get_layer().channels[name] = asyncio.Queue()
        return name

    def close_channel(self, channel: str) -> None:
        self._get_layer().channels.pop(channel, None)

    async def group_send(self, group: str, message: Message) -> None:
        if not self._publisher or self._publisher.loop is not asyncio.get_running_loop():
            connection = self._pool.make_connection()  # type: ignore[no-untyped-call]
            self._publisher = _Publisher(connection)
        channel = self._get_layer()._get_group_channel_name(group)
        await self._publisher.publish(channel, self.serialize(message))


class _Publisher:
    """Publishes in batches on one connection.

    The inherited way waits for each answer in turn, and so falls behind just when play is busiest.
    """

    def __init__(self, connection: Connection) -> None:
        self.loop = asyncio.get_running_loop()
        self._connection = connection
        self._waiting: list[tuple[str, str, bytes]] = []
        self._busy = self._failing = False

    async def publish(self, channel: str, message: bytes) -> None:
        self._waiting.append(("PUBLISH", channel, message))
        if self._busy:
            return
        self._busy = True
        try:
            while self._waiting:
                batch, self._waiting = self._waiting, []
                await self._send_or_drop(batch)
        finally:
            self._busy = False

    async def _send_or_drop(self, batch: list[tuple[str, str, bytes]]) -> None:
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                try:
                    await self._send(batch)
                except exceptions.ConnectionError:
                    # A connection that died while idle is found out only by using it.
                    await self._send(batch)
        except (exceptions.RedisError, OSError) as error:
            await self._connection.disconnect(nowait=True)  # answers may be left unread on it
            if not self._failing:
                logger.warning("Pushes are failing, but moves are still saved: %r", error)
            self._failing = True
        else:
            if self._failing:
                logger.warning("Redis answers again, and pushes have resumed.")
            self._failing = False

    async def _send(self, batch: list[tuple[str, str, bytes]]) -> None:
        await self._connection.send_packed_command(self._connection.pack_commands(batch))
        for _ in batch:
            await self._connection.read_response()
