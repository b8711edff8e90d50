"""Serves HTTP: reads a bounded body, then runs all middleware and the view on one pooled thread.

This replaces Django's own ASGI handler, which starts a thread and a database connection for each
request, switches to that thread once for every middleware, and buffers a body of any size before it
checks the limit.
"""

import asyncio
import logging
import time
from urllib.parse import quote

from django.conf import settings
from django.core.handlers.base import BaseHandler
from django.core.signals import request_started
from django.db import connection
from django.http import HttpRequest
from django.urls import ResolverMatch, get_resolver

from games.services.fair_queue import RETRY_SECONDS, QueueFull
from yukon_site import metrics
from yukon_site.errors import refusal
from yukon_site.server.asgi_types import ClientGone, Receive, Scope, Send, header
from yukon_site.server.connections import discard_closed_connection
from yukon_site.server.responses import BufferedResponse
from yukon_site.server.routing import RequestRouter, RoutedRequest

logger = logging.getLogger("yukon_site.access")

BODY_SECONDS = 60


class BodyTooLarge(Exception):
    pass


class HttpHandler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        get_resolver().check()  # Imports every view now, and not during the first request.
        self._router = RequestRouter(self._respond)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()
        try:
            buffered = await self._read_and_respond(scope, receive)
        except ClientGone:
            return
        # pace.py explains X-Pace. It is left off cacheable responses, where it would outlast the
        # overload.
        if (pace := self._router.pace) and (b"Cache-Control", b"no-store") in buffered.headers:
            buffered.headers.append((b"X-Pace", b"%d" % pace))
        took = time.monotonic() - began
        metrics.count_request(buffered.route, scope["method"], buffered.status, buffered.code, took)
        await buffered.send(send)
        if settings.ACCESS_LOG:
            # The query and the headers are never logged, since they could hold a secret.
            path = quote(scope["path"])
            logger.info("%s %s %d %.0f ms", scope["method"], path, buffered.status, took * 1000)

    async def _read_and_respond(self, scope: Scope, receive: Receive) -> BufferedResponse:
        try:
            body = await _read_body(scope, receive)
            return await self._route(scope, body, receive)
        except BodyTooLarge:
            limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE // 1024
            return BufferedResponse.from_django(
                refusal(413, "too_large", f"A request's body may be {limit} kB.")
            )
        except TimeoutError:
            detail = f"The request's body did not arrive within {BODY_SECONDS} seconds."
            return BufferedResponse.from_django(refusal(408, "too_slow", detail))
        except QueueFull as full:
            busy = refusal(503, "busy", str(full), retry_after=RETRY_SECONDS)
            return BufferedResponse.from_django(busy)

    async def _route(self, scope: Scope, body: bytes, receive: Receive) -> BufferedResponse:
        try:
            request = RoutedRequest(scope, body)
        except (LookupError, ValueError):
            return BufferedResponse.from_django(
                refusal(400, "malformed", "The address or a header is malformed.")
            )
        return await self._router.run(request, receive)

    def resolve_request(self, request: HttpRequest) -> ResolverMatch:
        """Gives Django the view that was found for the router, so that it is looked up once."""
        if isinstance(request, RoutedRequest) and request.view_match:
            request.resolver_match = request.view_match
            return request.view_match
        return super().resolve_request(request)

    def _respond(self, request: RoutedRequest) -> BufferedResponse:
        discard_closed_connection()
        request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if response.status_code == 503:
            # Reconnect for the next request. A connection that was read-only would stay so, even
            # after a failover or a repair.
            connection.close()
        try:
            buffered = BufferedResponse.from_django(response)
        finally:
            response.close()
        match = request.resolver_match
        return buffered._replace(route=f"/{match.route}") if match else buffered


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    # The parser has checked that this is a number, but int() refuses thousands of leading zeros.
    declared_length = int(header(scope, b"content-length").strip().lstrip(b"0") or 0)
    if declared_length > limit:
        raise BodyTooLarge
    body = bytearray()
    async with asyncio.timeout(BODY_SECONDS):
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > limit:
                raise BodyTooLarge
            if not message.get("more_body"):
                return bytes(body)
    raise ClientGone
