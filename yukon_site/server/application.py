"""The top of the ASGI application: sends HTTP, websocket and lifespan events to their handlers."""

import asyncio

from games.limits.sockets import SocketSlots
from games.live import routing
from games.services import push
from yukon_site.server.asgi_types import Application, Receive, Scope, Send
from yukon_site.server.proxies import TrustedProxyMiddleware
from yukon_site.server.sockets import SocketLimiter, SocketMetrics


class ProtocolRouter:
    def __init__(self, http: Application) -> None:
        self._socket_slots = SocketSlots()
        self._protocols: dict[str, Application] = {
            "http": TrustedProxyMiddleware(http),
            "websocket": TrustedProxyMiddleware(
                SocketMetrics(SocketLimiter(routing.application, self._socket_slots))
            ),
            "lifespan": self._lifespan,
        }

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        await self._protocols[scope["type"]](scope, receive, send)

    async def _lifespan(self, scope: Scope, receive: Receive, send: Send) -> None:
        await receive()
        push.use_loop(asyncio.get_running_loop())
        renewing = asyncio.create_task(self._socket_slots.keep_renewing())
        await send({"type": "lifespan.startup.complete"})
        await receive()
        renewing.cancel()
        await send({"type": "lifespan.shutdown.complete"})
