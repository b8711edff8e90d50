"""Puts the parts of the ASGI application together."""

import asyncio

from games.limits.sockets import SocketSlots
from games.live import routing
from games.services import push
from yukon_site.server.asgi_types import Application, Receive, Scope, Send
from yukon_site.server.proxies import TrustedProxyMiddleware
from yukon_site.server.sockets import SocketCounter, SocketGuard


class ProtocolRouter:
    def __init__(self, http: Application) -> None:
        self._places = SocketSlots()
        self._protocols: dict[str, Application] = {
            "http": TrustedProxyMiddleware(http),
            "websocket": TrustedProxyMiddleware(
                SocketCounter(SocketGuard(routing.application, self._places))
            ),
            "lifespan": self._lifespan,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._protocols[scope["type"]](scope, receive, send)

    async def _lifespan(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        push.use_loop(asyncio.get_running_loop())
        renewing = asyncio.create_task(self._places.keep_renewing())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        renewing.cancel()
        await send({"type": "lifespan.shutdown.complete"})
