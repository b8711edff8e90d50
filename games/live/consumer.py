"""One page's websocket. It only carries pushes, since every write goes through the HTTP API."""

import asyncio
import json
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from time import monotonic
from typing import Any
from uuid import UUID

from channels import DEFAULT_CHANNEL_LAYER
from channels.consumer import get_handler_name
from channels.db import database_sync_to_async
from channels.exceptions import StopConsumer
from channels.generic.websocket import AsyncWebsocketConsumer
from channels.layers import channel_layers
from django.db import InterfaceError, OperationalError
from django.http import parse_cookie
from redis.exceptions import RedisError

from games.services import origins, push, sessions
from games.services.errors import Refusal

# Websocket close codes.
SESSION_ENDED = 4403
TRY_AGAIN_LATER = 1013
# The push that says a session has ended may be lost, so before a socket forwards entries, it
# checks its session again if the last check is older than this.
RECHECK_SECONDS = 300
LAYER_TIMEOUT_SECONDS = 10

_OUTAGE_ERRORS = (InterfaceError, OperationalError, RedisError, OSError)


class PlayerConsumer(AsyncWebsocketConsumer):
    token: str | None
    player_id: UUID | None = None
    checked_at: float

    async def __call__(self, scope: Any, receive: Any, send: Any) -> None:
        """Replaces Channels' loop, which starts a task and uses a thread for every message."""
        layer: Any = channel_layers[DEFAULT_CHANNEL_LAYER]
        self.scope, self.base_send, self.channel_layer = scope, send, layer
        self.channel_name = await layer.new_channel()
        try:
            await self.websocket_connect(await receive())
            async with asyncio.TaskGroup() as tasks:
                tasks.create_task(self._dispatch_from(partial(layer.receive, self.channel_name)))
                await self._dispatch_from(receive)
        except* StopConsumer:
            pass
        except* _OUTAGE_ERRORS:
            # The page plays on over HTTP, and connects again after a while.
            with suppress(OSError):
                await self.close(TRY_AGAIN_LATER)
        finally:
            layer.close_channel(self.channel_name)
            await self._leave_group()

    async def _dispatch_from(self, receive: Callable[[], Awaitable[dict[str, Any]]]) -> None:
        while True:
            message = await receive()
            await getattr(self, get_handler_name(message))(message)

    async def websocket_disconnect(self, message: object) -> None:
        raise StopConsumer

    async def connect(self) -> None:
        headers = {name: value.decode("latin-1") for name, value in self.scope["headers"]}
        scheme = "https" if self.scope.get("scheme") == "wss" else "http"
        self.token = parse_cookie(headers.get(b"cookie", "")).get(sessions.COOKIE)
        if not origins.is_foreign(headers.get(b"origin"), scheme, headers.get(b"host", "")):
            self.player_id = await self._session_player_id()
        if self.player_id is None:
            await self._end_session()
            return
        async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
            await self.channel_layer.group_add(push.group_of(self.player_id), self.channel_name)
        # Check again, since this socket would have missed the push of a merge or a disconnection
        # that came just before it joined the group.
        if await self._session_player_id() != self.player_id:
            await self._end_session()
            return
        await self.accept()
        await self._send_type("ready")

    async def receive(self, text_data: str | None = None, bytes_data: bytes | None = None) -> None:
        with suppress(ValueError, RecursionError):
            message = json.loads(text_data or "")
            if isinstance(message, dict) and message.get("type") == "ping":
                await self._send_type("pong")

    async def game_appended(self, message: dict[str, str]) -> None:
        """Handles the "game.appended" message that `push.appended` sends."""
        is_recently_checked = monotonic() < self.checked_at + RECHECK_SECONDS
        if is_recently_checked or await self._session_player_id() == self.player_id:
            await self.send(message["text"])
        else:
            await self.player_changed(message)

    async def player_changed(self, message: dict[str, str]) -> None:
        """Handles the "player.changed" message that `push.changed` sends."""
        await self._send_type("changed")
        if await self._session_player_id() != self.player_id:
            await self._end_session()

    async def _session_player_id(self) -> UUID | None:
        self.checked_at = monotonic()
        try:
            return (await _identify(self.token)).player_id
        except Refusal:
            return None

    async def _send_type(self, message_type: str) -> None:
        await self.send(json.dumps({"type": message_type}))

    async def _end_session(self) -> None:
        """Stops at once, since pushes may be waiting that this socket must no longer get."""
        await self.close(SESSION_ENDED)
        raise StopConsumer

    async def _leave_group(self) -> None:
        if self.player_id:
            with suppress(*_OUTAGE_ERRORS):
                async with asyncio.timeout(LAYER_TIMEOUT_SECONDS):
                    group = push.group_of(self.player_id)
                    await self.channel_layer.group_discard(group, self.channel_name)


_identify = database_sync_to_async(sessions.identify)
