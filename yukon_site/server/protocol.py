"""Uvicorn's HTTP protocol, with limits on a request's address, headers and number of chunks.

Uvicorn's fast parser, httptools, has no such limits: it would buffer a header of any length before
the application saw the request. The `on_` methods are the callbacks of that parser.
"""

import json
from typing import NoReturn

from uvicorn.protocols.http.httptools_impl import STATUS_LINE, HttpToolsProtocol

MAX_ADDRESS_BYTES = 8 * 1024
MAX_HEADERS = 100
MAX_HEADER_BYTES = 32 * 1024
# The time that Django takes to parse this header grows with the square of its length.
MAX_CONTENT_TYPE_BYTES = 1024
MAX_CHUNKS = 10_000

# The last term allows for the method, the version, and the separators between the headers.
_MAX_UNFINISHED_BYTES = MAX_ADDRESS_BYTES + MAX_HEADER_BYTES + 1024
_HEADERS_TOO_LARGE = f"A request's headers may hold {MAX_HEADER_BYTES // 1024} kB in all."


class LimitedHttpProtocol(HttpToolsProtocol):
    _header_bytes = 0
    _content_type_bytes = 0
    _chunks = 0
    _unfinished_bytes = 0
    """Bytes received since the last request's headers ended, or since the last part of a body."""
    _refusal: tuple[int, str] | None = None

    def data_received(self, data: bytes) -> None:
        self._unfinished_bytes += len(data)
        super().data_received(data)
        # The parser reports a header only at its end, which may never come.
        if self._unfinished_bytes > _MAX_UNFINISHED_BYTES and not self.transport.is_closing():
            self._send_refusal(431, _HEADERS_TOO_LARGE)

    def on_message_begin(self) -> None:
        self._header_bytes = self._content_type_bytes = self._chunks = 0
        super().on_message_begin()

    def on_url(self, url: bytes) -> None:
        if len(self.url) + len(url) > MAX_ADDRESS_BYTES:
            self._refuse(414, f"A path and its query may hold {MAX_ADDRESS_BYTES // 1024} kB.")
        super().on_url(url)

    def on_header(self, name: bytes, value: bytes) -> None:
        self._header_bytes += len(name) + len(value)
        if self._header_bytes > MAX_HEADER_BYTES:
            self._refuse(431, _HEADERS_TOO_LARGE)
        if len(self.headers) >= MAX_HEADERS:
            self._refuse(431, f"A request may have {MAX_HEADERS} headers.")
        if name.lower() == b"content-type":
            self._content_type_bytes += len(value)  # Django joins repeated headers into one.
            if self._content_type_bytes > MAX_CONTENT_TYPE_BYTES:
                self._refuse(431, f"Content-Type may hold {MAX_CONTENT_TYPE_BYTES // 1024} kB.")
        if name.lower() == b"cookie":
            # Before Python 3.11.10, the time to unescape a cookie grows with the square of its
            # length (CVE-2024-7592). Our own cookies have no escapes.
            value = value.replace(b"\\", b"")
        super().on_header(name, value)

    def on_headers_complete(self) -> None:
        self._unfinished_bytes = 0
        super().on_headers_complete()

    def on_chunk_header(self) -> None:
        self._chunks += 1
        if self._chunks > MAX_CHUNKS:
            self._refuse(413, f"A request's body may come in {MAX_CHUNKS:,} chunks.")

    def on_body(self, body: bytes) -> None:
        self._unfinished_bytes = 0
        super().on_body(body)

    def send_400_response(self, msg: str) -> None:
        """Uvicorn calls this when the parser fails, which is how `_refuse` stops it."""
        if self._refusal:
            self._send_refusal(*self._refusal)
        else:
            super().send_400_response(msg)

    def _refuse(self, status: int, detail: str) -> NoReturn:
        self._refusal = status, detail
        raise ValueError(detail)

    def _send_refusal(self, status: int, detail: str) -> None:
        body = json.dumps({"code": "too_large", "detail": detail}).encode()
        headers = b"Content-Type: application/json\r\nContent-Length: %d\r\n" % len(body)
        self.transport.write(STATUS_LINE[status] + headers + b"Connection: close\r\n\r\n" + body)
        self.transport.close()
