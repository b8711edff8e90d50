"""The ASGI application for websockets."""

from typing import Any

from games.live.consumer import PlayerConsumer

PATH = "/ws/v1/"


async def application(scope: Any, receive: Any, send: Any) -> None:
    if scope["path"] == PATH:
        await PlayerConsumer()(scope, receive, send)
    else:
        await receive()
        await send({"type": "websocket.close"})
