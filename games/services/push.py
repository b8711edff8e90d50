"""Telling a player's sockets what has been committed.

A push is only a shortcut, since a page that misses one sees the gap and fetches. So no request
waits for one, and none fails because of one.
"""

import asyncio
import json
import logging
from collections.abc import Sequence
from functools import partial
from uuid import UUID

from asgiref.sync import async_to_sync
from channels.layers import get_channel_layer
from django.db import transaction

from games.models import Game
from games.services.describe import describe

logger = logging.getLogger(__name__)

TIMEOUT_SECONDS = 1


class _Courier:
    """Carries messages from the threads that serve requests to the channel layer."""

    def __init__(self) -> None:
        self.loop: asyncio.AbstractEventLoop | None = None
        self._tasks: set[asyncio.Task[None]] = set()  # the loop holds tasks only weakly
        self._failing = False

    def send(self, group: str, message: dict[str, str]) -> None:
        if self.loop and self.loop.is_running():
            self.loop.call_soon_threadsafe(self._start, group, message)
        else:
            async_to_sync(self._deliver)(group, message)

    def _start(self, group: str, message: dict[str, str]) -> None:
        task = asyncio.create_task(self._deliver(group, message))
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    async def _deliver(self, group: str, message: dict[str, str]) -> None:
        layer = get_channel_layer()
        assert layer is not None
        try:
            async with asyncio.timeout(TIMEOUT_SECONDS):
                await layer.group_send(group, message)
        except Exception as error:
            if not self._failing:
                logger.warning("Pushes are failing, but moves are still saved: %r", error)
            self._failing = True
        else:
            if self._failing:
                logger.warning("Pushes work again.")
            self._failing = False


_courier = _Courier()


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """Send pushes from the server's event loop. Without one, as in a command, the sender waits."""
    _courier.loop = loop


def group_of(player_id: UUID) -> str:
    return f"player.{player_id.hex}"


def appended(game: Game, entries: Sequence[str], message_type: str = "state") -> None:
    """Announce the entries that now end a game's log."""
    base = game.revision - len(entries)
    news = {"type": message_type, "base": base, "entries": entries, "game": describe(game)}
    text = json.dumps(news, separators=(",", ":"))
    _after_commit(game.player_id, {"type": "game.appended", "text": text})


def changed(player_id: UUID) -> None:
    """Have the player's pages compare their copies again, and its sockets check their sessions."""
    _after_commit(player_id, {"type": "player.changed"})


def _after_commit(player_id: UUID, message: dict[str, str]) -> None:
    transaction.on_commit(partial(_courier.send, group_of(player_id), message))
