"""Type aliases for ASGI, and helpers that read a connection's scope."""

from collections.abc import Awaitable, Callable
from typing import Any

from django.http import parse_cookie

from games.services import sessions

Scope = dict[str, Any]
Message = dict[str, Any]
Receive = Callable[[], Awaitable[Message]]
Send = Callable[[Message], Awaitable[None]]
Application = Callable[[Scope, Receive, Send], Awaitable[None]]


class ClientGone(Exception):
    """The client disconnected before it got its response."""


def header(scope: Scope, name: bytes) -> bytes:
    """The first header of that lower-case name, or b""."""
    return next((value for key, value in scope["headers"] if key == name), b"")


def client_address(scope: Scope) -> str:
    return str(scope["client"][0]) if scope.get("client") else ""


def session_token(scope: Scope) -> str | None:
    """The token in the session cookie. It is not checked against the database."""
    return parse_cookie(header(scope, b"cookie").decode("latin-1")).get(sessions.COOKIE)
