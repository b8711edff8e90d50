"""Counts websockets, and limits them before the application sees a connection or a message."""

import time

from django.conf import settings

from games.limits.sockets import SocketSlots
from yukon_site import metrics
from yukon_site.errors import refusal
from yukon_site.server.asgi_types import (
    Application,
    Message,
    Receive,
    Scope,
    Send,
    client_address,
    session_token,
)
from yukon_site.server.responses import BufferedResponse

MAX_MESSAGE_BYTES = 1024
MAX_MESSAGES = 30
MESSAGE_SECONDS = 10
POLICY_VIOLATION = 1008


class SocketMetrics:
    """Counts open and refused websockets for /metrics."""

    def __init__(self, application: Application) -> None:
        self._application = application

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        is_open = False

        async def count_and_send(message: Message) -> None:
            nonlocal is_open
            match message["type"]:
                case "websocket.accept":
                    is_open = True
                    metrics.SOCKETS.inc()
                case "websocket.http.response.start":
                    metrics.SOCKET_REFUSALS.labels(message["status"]).inc()
                case "websocket.close":
                    # A socket that is closed before it is accepted gets a 403.
                    code = message.get("code", 1000) if is_open else 403
                    metrics.SOCKET_REFUSALS.labels(code).inc()
            await send(message)

        try:
            await self._application(scope, receive, count_and_send)
        finally:
            if is_open:
                metrics.SOCKETS.dec()


class SocketLimiter:
    """Applies the limits on the number of open websockets and on their message rate."""

    def __init__(self, application: Application, slots: SocketSlots) -> None:
        self._application = application
        self._slots = slots

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not settings.THROTTLE:
            await self._application(scope, receive, send)
            return
        address = client_address(scope)
        slot_id = await self._slots.acquire(address, session_token(scope) or address)
        if slot_id is None:
            detail = "Too many sockets are open from this browser or this address."
            response = BufferedResponse.from_django(
                refusal(429, "rate_limited", detail, retry_after=30)
            )
            await response.deny_socket(send)
            return
        try:
            limiter = MessageRateLimiter(receive, send)
            await self._application(scope, limiter.receive, limiter.send)
        finally:
            await self._slots.release(slot_id)


class MessageRateLimiter:
    """Closes a socket that sends too many messages. A page only ever sends an occasional ping."""

    __slots__ = ("_closed", "_count", "_period_ends", "_receive", "_send")

    def __init__(self, receive: Receive, send: Send) -> None:
        self._receive = receive
        self._send = send
        self._count = 0
        self._period_ends = 0.0
        self._closed = False

    async def receive(self) -> Message:
        message = await self._receive()
        if message["type"] != "websocket.receive":
            return message
        if (now := time.monotonic()) >= self._period_ends:
            self._count, self._period_ends = 0, now + MESSAGE_SECONDS
        self._count += 1
        if self._count <= MAX_MESSAGES:
            return message
        self._closed = True
        reason = "Too many messages."
        await self._send({"type": "websocket.close", "code": POLICY_VIOLATION, "reason": reason})
        return {"type": "websocket.disconnect", "code": POLICY_VIOLATION}

    async def send(self, message: Message) -> None:
        if not self._closed:
            await self._send(message)
