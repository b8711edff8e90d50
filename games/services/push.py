"""Sends committed changes to a player's open websockets.

A page that misses a push notices the gap in revisions and fetches the game. So no request waits
for a push, and the channel layers drop what they cannot send.
"""

import asyncio
import json
from collections.abc import Sequence
from functools import partial
from uuid import UUID

from asgiref.sync import async_to_sync
from channels import DEFAULT_CHANNEL_LAYER
from channels.layers import channel_layers
from django.db import transaction

from games.models import Game
from games.services.describe import describe

_loop: asyncio.AbstractEventLoop | None = None
_deliveries: set[asyncio.Task[None]] = set()  # The event loop keeps only weak references.


def use_loop(loop: asyncio.AbstractEventLoop) -> None:
    """Send pushes from the server's event loop. Without one, as in a command, the sender waits."""
    global _loop
    _loop = loop


def group_of(player_id: UUID) -> str:
    return f"player.{player_id.hex}"


def appended(game: Game, entries: Sequence[str], message_type: str = "state") -> None:
    """Announce the entries, if any, that were just appended to a game's log."""
    if entries:
        base = game.revision - len(entries)
        message = {"type": message_type, "base": base, "entries": entries, "game": describe(game)}
        text = json.dumps(message, separators=(",", ":"))
        _after_commit(game.player_id, {"type": "game.appended", "text": text})


def changed(player_id: UUID) -> None:
    """Tell the player's pages to sync again, and its websockets to recheck their sessions."""
    _after_commit(player_id, {"type": "player.changed"})


def _after_commit(player_id: UUID, message: dict[str, str]) -> None:
    transaction.on_commit(partial(_send, group_of(player_id), message))


def _send(group: str, message: dict[str, str]) -> None:
    if _loop and _loop.is_running():
        _loop.call_soon_threadsafe(_start_delivery, group, message)
    else:
        async_to_sync(_deliver)(group, message)


def _start_delivery(group: str, message: dict[str, str]) -> None:
    task = asyncio.create_task(_deliver(group, message))
    _deliveries.add(task)
    task.add_done_callback(_deliveries.discard)


async def _deliver(group: str, message: dict[str, str]) -> None:
    await channel_layers[DEFAULT_CHANNEL_LAYER].group_send(group, message)
