"""Django middleware that applies to every request."""

from collections.abc import Callable

from django.conf import settings
from django.http import HttpRequest, HttpResponse, HttpResponseBase
from django.middleware.gzip import GZipMiddleware
from django.utils.cache import patch_cache_control

from yukon_site.errors import refusal

CONTENT_SECURITY_POLICY = "; ".join(
    [
        "default-src 'self'",
        # Older Safari does not take 'self' to cover websockets.
        "connect-src 'self' ws://{host} wss://{host}",
        "img-src 'self' data:",
        "object-src 'none'",
        "base-uri 'none'",
        "form-action 'self'",
        "frame-ancestors 'none'",
    ]
)
MIN_COMPRESSED_BYTES = 1400


class Middleware:
    def __init__(self, get_response: Callable[[HttpRequest], HttpResponseBase]) -> None:
        self.get_response = get_response


class RequirePathMiddleware(Middleware):
    """Refuses a target such as the one in `OPTIONS *`, since all later code expects a path."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        if not request.path.startswith("/"):
            return refusal(400, "malformed", "The address must be a path that starts with /.")
        return self.get_response(request)


class ResponseHeadersMiddleware(Middleware):
    """Adds the Content-Security-Policy, and tells caches and proxies what they may do."""

    def __call__(self, request: HttpRequest) -> HttpResponseBase:
        requested_host = request.get_host()  # Raises for a host name that is not ours.
        host = settings.PUBLIC_URL.partition("://")[2] or requested_host
        response = self.get_response(request)
        response.headers["Content-Security-Policy"] = CONTENT_SECURITY_POLICY.format(host=host)
        response.headers.setdefault("Cache-Control", "no-store")
        if not request.path.startswith("/api/"):
            # The service worker checks each file against its hash, so a CDN that adds so much as a
            # comment prevents offline starts and updates. This also forbids a proxy to compress,
            # which costs nothing because the server compresses by itself.
            patch_cache_control(response, no_transform=True)
        return response


class CompressionMiddleware(GZipMiddleware):
    """Skips PNG files, and responses that fit in one packet, such as the answer to a move."""

    def process_response(
        self, request: HttpRequest, response: HttpResponseBase
    ) -> HttpResponseBase:
        if response.get("Content-Type") == "image/png":
            return response
        if isinstance(response, HttpResponse) and len(response.content) >= MIN_COMPRESSED_BYTES:
            return super().process_response(request, response)
        return response
