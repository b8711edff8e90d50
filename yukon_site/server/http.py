"""Serves HTTP: reads a bounded body, then runs all of Django in one visit to one thread.

Django's own ASGI handler starts a thread and a database connection for each request, hops to that
thread once for every middleware, and spools a body of any size before it checks the limit.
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
from yukon_site.server.connections import drop_if_hung_up
from yukon_site.server.responses import BufferedResponse
from yukon_site.server.routing import RequestRouter, RoutedRequest

logger = logging.getLogger("yukon_site.access")

BODY_SECONDS = 60


class TooLarge(Exception):
    pass


class HttpHandler(BaseHandler):
    def __init__(self) -> None:
        self.load_middleware()
        get_resolver().check()  # Imports every view now, which the first player would wait for.
        self._router = RequestRouter(self._respond)

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        began = time.monotonic()
        try:
            answer = await self._answer(scope, receive)
        except ClientGone:
            return
        # An answer that a cache may keep would go on setting the pace.
        if (pace := self._router.pace) and (b"Cache-Control", b"no-store") in answer.headers:
            answer.headers.append((b"X-Pace", b"%d" % pace))
        took = time.monotonic() - began
        metrics.count_request(answer.route, scope["method"], answer.status, answer.code, took)
        await answer.send(send)
        if settings.ACCESS_LOG:
            # Never the query or a header, which is where a secret could be.
            path = quote(scope["path"])
            logger.info("%s %s %d %.0f ms", scope["method"], path, answer.status, took * 1000)

    async def _answer(self, scope: Scope, receive: Receive) -> BufferedResponse:
        try:
            body = await _read_body(scope, receive)
            return await self._route(scope, body, receive)
        except TooLarge:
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
        drop_if_hung_up()
        request_started.send(sender=type(self), scope=request.scope)
        response = self.get_response(request)
        if response.status_code == 503:
            # A connection to a read-only database stays so, after a failover or a repair.
            connection.close()
        try:
            answer = BufferedResponse.from_django(response)
        finally:
            response.close()
        match = request.resolver_match
        return answer._replace(route=f"/{match.route}") if match else answer


async def _read_body(scope: Scope, receive: Receive) -> bytes:
    limit = settings.DATA_UPLOAD_MAX_MEMORY_SIZE
    # The parser has checked that this is a number, but int() refuses thousands of leading zeros.
    declared_length = int(header(scope, b"content-length").strip().lstrip(b"0") or 0)
    if declared_length > limit:
        raise TooLarge
    body = bytearray()
    async with asyncio.timeout(BODY_SECONDS):
        while (message := await receive())["type"] == "http.request":
            body += message.get("body", b"")
            if len(body) > limit:
                raise TooLarge
            if not message.get("more_body"):
                return bytes(body)
    raise ClientGone
