"""Requests that are as costly to refuse as their limits allow, for the tests and the benchmark."""

import json
from typing import NamedTuple

from tests.api.client import upload_of

COMBINING_MARKS = "a" + "\u0301" * 64_000 + "\u0316" * 64_000


class Oversized(NamedTuple):
    path: str
    body: bytes
    status: int
    cause: str
    """A part of the error's `detail`."""


def compact(value):
    return json.dumps(value, separators=(",", ":"), ensure_ascii=False).encode()


def analysis(columns, status, cause, line=()):
    body = compact({"variant": "double", "line": line, "columns": columns})
    return Oversized("analysis/", body, status, cause)


def column(up, down=()):
    return {"down": down, "up": up}


def new_game(status, cause, **fields):
    return Oversized("games/", compact({"variant": "yukon", **fields}), status, cause)


def raw(value, status, cause):
    return Oversized("games/", b'{"variant":"yukon","deal":%s}' % value, status, cause)


def marks(length):
    return "a" + "\u0301" * (length // 2 - 1) + "\u0316" * (length // 2)


REQUESTS = {
    "a card of combining marks": analysis([column([COMBINING_MARKS])], 400, "20 characters"),
    "a column of 125,000 numbers": analysis([column([1] * 125_000)], 413, "10,000 JSON values"),
    "a column of 9,000 numbers": analysis([column([1] * 9000)], 413, "up: A request may hold 104"),
    "full columns of numbers": analysis([column([1] * 104, [1] * 104)] * 10, 400, "a string"),
    "full columns of long cards, and a full line": analysis(
        [column([marks(20)] * 52, [marks(20)] * 52)] * 10, 422, "not a card", ["t1-t2:1"] * 2000
    ),
    "full columns of one card, and a full line": analysis(
        [column(["10♥"] * 52, ["10♥"] * 52)] * 10, 422, "appears", ["t1-t2:1"] * 2000
    ),
    "overfull columns": analysis([column(["10♥"] * 104, ["10♥"] * 104)] * 10, 422, "104 cards"),
    "a full line of bad moves": analysis([], 400, "line[0]", ["x" * 100] * 2000),
    "a long key": Oversized("player/join/", compact({"key": "k" * 250_000}), 400, "200 char"),
    "a long list for a key": Oversized(
        "player/join/", compact({"key": [[]] * 4000}), 400, "string"
    ),
    "a long secret": Oversized("session/", compact({"secret": COMBINING_MARKS}), 400, "200 char"),
    "a long time": new_game(400, "started_at", started_at="2026-01-01T00:00:00." + "0" * 250_000),
    "many keys": new_game(413, "JSON values", **{f"{n:x}": 0 for n in range(25_000)}),
    "many empty lists": new_game(413, "JSON values", deal=[[]] * 80_000),
    "many empty strings": new_game(413, "JSON values", deal=[""] * 80_000),
    "many numbers": new_game(400, "deal", deal=[1.5e300] * 9900),
    "many escapes": new_game(400, "deal", deal='\\"' * 60_000),
    "deep nesting": raw(b"[" * 250_000, 400, "nested"),
    "only quotes": raw(b'"' * 250_000, 400, "not JSON"),
    "a long integer": raw(b"9" * 250_000, 400, "500 characters"),
    "a long fraction": raw(b"0." + b"9" * 250_000, 400, "500 characters"),
    "many long integers": new_game(400, "deal", deal=[10**499] * 500),
    "full resets of wrong types": Oversized(
        "stats/resets/", compact({"resets": [{"since": 1, "undone": 1}] * 100}), 400, "resets[0]"
    ),
    "full games whose entries multiply": Oversized(
        "sync/games/", compact({"games": [upload_of([1] * 90)] * 100}), 413, "entries in all"
    ),
}


def request_head(request, *headers):
    return b"\r\n".join([request + b" HTTP/1.1", b"Host: 127.0.0.1", *headers, b"", b""])


_GET = b"GET /api/v1/winnable/"
_UPGRADE = [b"Connection: Upgrade", b"Upgrade: websocket"]
_CHUNKED = request_head(b"POST /api/v1/session/", b"Transfer-Encoding: chunked")

# The bytes to send, and the status of the refusal.
RAW_REQUESTS = {
    "a long path": (request_head(b"GET /" + b"a" * 9000), 414),
    "a long query": (request_head(_GET + b"?" + b"%41" * 3000), 414),
    "a long header": (request_head(_GET, b"Cookie: " + b";" * 33_000), 431),
    "a header without an end": (request_head(_GET)[:-2] + b"Cookie: " + b"a" * 50_000, 431),
    "many headers": (request_head(_GET, *[b"A: b"] * 100), 431),
    "a long Content-Type": (request_head(_GET, b'Content-Type: a;b="' + b";" * 30_000), 431),
    "a repeated Content-Type": (request_head(_GET, *[b"Content-Type: " + b";" * 900] * 2), 431),
    "a socket's long header": (
        request_head(b"GET /ws/v1/", *_UPGRADE, b"A: " + b"b" * 33_000),
        431,
    ),
    "many chunks": (_CHUNKED + b"1\r\n \r\n" * 10_001, 413),
    "many trailers": (_CHUNKED + b"0\r\n" + b"A: b\r\n" * 101, 431),
}
