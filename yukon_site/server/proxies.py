"""Takes a player's address and scheme from a proxy's headers, if that proxy is trusted."""

import logging
from typing import Any

from django.conf import settings
from uvicorn.middleware.proxy_headers import ProxyHeadersMiddleware

from yukon_site.server.asgi_types import Receive, Scope, Send, header

logger = logging.getLogger(__name__)


class TrustedProxyMiddleware:
    def __init__(self, application: Any) -> None:
        self._forwarded: Any = ProxyHeadersMiddleware(application, settings.TRUSTED_PROXIES)
        self._warned = False

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if not self._warned and scope.get("client") and header(scope, b"x-forwarded-for"):
            self._warn_if_untrusted(scope["client"][0])
        await self._forwarded(scope, receive, send)

    def _warn_if_untrusted(self, peer: str) -> None:
        if peer not in self._forwarded.trusted_hosts:
            self._warned = True
            logger.warning(
                "Ignoring X-Forwarded-For from %s. If that is your proxy, add it to "
                "YUKON_TRUSTED_PROXIES, or all players will share one address's limits.",
                peer,
            )
