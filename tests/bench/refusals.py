"""The CPU time that the server takes to refuse each of the costliest bad requests.

    .venv/bin/python -m tests.bench.refusals [REPEATS]

Starts `yukon serve`, sends each request REPEATS times (10 by default), and prints the mean CPU
time of the server's process for one. Exits with 1 if any takes 50 ms or more.
"""

import socket
import sys
import tempfile
from http.client import HTTPResponse

import httpx
import psutil

from games.engine import VARIANTS, format_entry, legal_moves, new_game
from tests.api.oversized import RAW_REQUESTS, REQUESTS, compact, request_head
from tests.support.server import Server

TARGET_MS = 50
HEADER_LISTS = {
    b"Accept-Encoding": b"a,",
    b"Accept-Language": b"a,",
    b"Host": b"a.",
    b"If-None-Match": b'"a",',
    b"X-Forwarded-For": b"::1,",
}


def longest_illegal_line():
    """1,999 legal moves, which the server has to replay before it meets the illegal one."""
    deal = 1
    while True:
        state = new_game(VARIANTS["alaska"], deal)
        while state.moves < 1999 and (moves := list(legal_moves(state.position))):
            state = state.apply(moves[state.moves % len(moves)])
        if state.moves == 1999:
            line = [*map(format_entry, state.line), "t1-t1:1"]
            return compact({"variant": "alaska", "deal": deal, "line": line})
        deal += 1


def requests(cookies):
    session = [
        b"Cookie: yukon_session=" + cookies["yukon_session"].encode(),
        b"X-CSRFToken: " + cookies["csrftoken"].encode(),
        b"Content-Type: application/json",
    ]

    def post(path, body):
        length = b"Content-Length: %d" % len(body)
        return request_head(b"POST /api/v1/" + path.encode(), *session, length) + body

    for name, sent in REQUESTS.items():
        yield name, post(sent.path, sent.body)
    for name, (data, _) in RAW_REQUESTS.items():
        yield name, data
    yield "an illegal move after 1,999 legal ones", post("analysis/", longest_illegal_line())
    wrong = dict.fromkeys(["variant", "deal", "kind", "date", "continues", "base"], "?")
    wrong |= dict.fromkeys(["started_at", "played_at", "elapsed_ms", "base_digest"], "?")
    games = [{"id": "c1ca54f2-9936-49c6-8a51-0d3e5b7f2a10", "entries": [1] * 20, **wrong}] * 100
    yield "100 games with every field wrong", post("sync/games/", compact({"games": games}))
    get = b"GET /api/v1/games/"
    yield "full cookies", request_head(get, b"Cookie: " + b"a;" * 16_000)
    yield "a cookie of escapes", request_head(get, b'Cookie: a="' + b"\\" * 32_000 + b'"')
    yield "a full Content-Type", request_head(get, b'Content-Type: a;b="' + b";" * 1000)
    for header, item in HEADER_LISTS.items():
        value = item * (32_000 // len(item))
        for path in (get, b"GET /", b"GET /icon.svg"):
            name = f"a full {header.decode()}, {path.decode()}"
            yield name, request_head(path, header + b": " + value)
    yield "a full path", request_head(b"GET /" + b"a/" * 4000)
    yield "a full query", request_head(get + b"?before=1&" + b"%41=%41&" * 990, *session)


def exchange(port, data):
    with socket.create_connection(("127.0.0.1", port), timeout=120) as connection:
        connection.sendall(data)
        response = HTTPResponse(connection)
        response.begin()
        response.read()
        return response.status


def main(repeats=10):
    slowest = 0
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server:
        process = psutil.Process(server.process.pid)
        cookies = httpx.post(f"{server.url}/api/v1/session/", trust_env=False).cookies
        for name, data in requests(cookies):
            before = sum(process.cpu_times()[:2])
            (status,) = {exchange(server.port, data) for _ in range(repeats)}
            ms = 1000 * (sum(process.cpu_times()[:2]) - before) / repeats
            slowest = max(slowest, ms)
            print(f"{ms:7.0f} ms  {status}  {name}", flush=True)
    print(f"The slowest took {slowest:.0f} ms. The target is under {TARGET_MS} ms.")
    return int(slowest >= TARGET_MS)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
