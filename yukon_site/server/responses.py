from typing import NamedTuple, Self

from django.http import HttpResponseBase

from yukon_site.server.asgi_types import Send


class BufferedResponse(NamedTuple):
    """A response as plain bytes. The largest file is small, so nothing needs streaming."""

    status: int
    headers: list[tuple[bytes, bytes]]
    body: bytes
    code: str = ""
    """The `code` of an error response, for the metrics."""
    route: str = "other"
    """The view's URL pattern, for the metrics. Files, probes and unknown paths have none."""

    @classmethod
    def from_django(cls, response: HttpResponseBase) -> Self:
        body = b"".join(response)
        if response.status_code not in (204, 304):
            response.headers.setdefault("Content-Length", str(len(body)))
        cookies = [("Set-Cookie", cookie.OutputString()) for cookie in response.cookies.values()]
        headers = [
            (name.encode(), value.encode("latin-1"))
            for name, value in (*response.items(), *cookies)
        ]
        error = getattr(response, "data", {}) if response.status_code >= 400 else {}
        return cls(response.status_code, headers, body, error.get("code", ""))

    async def send(self, send: Send) -> None:
        await send({"type": "http.response.start", "status": self.status, "headers": self.headers})
        await send({"type": "http.response.body", "body": self.body})

    async def deny_socket(self, send: Send) -> None:
        # Uvicorn adds Content-Length itself, and some versions would then send it twice.
        headers = [header for header in self.headers if header[0] != b"Content-Length"]
        start = {"type": "websocket.http.response.start", "status": self.status, "headers": headers}
        await send(start)
        await send({"type": "websocket.http.response.body", "body": self.body})
