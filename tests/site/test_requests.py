"""What the server refuses before Django sees it, and what it writes to its log."""

import asyncio
import json
import socket
from http.client import HTTPResponse

import pytest

from tests.support.simulated import SimulatedPlayer
from tests.support.waiting import wait_for
from yukon_site.server.http import HttpHandler

LIMIT = 256 * 1024
POST = b"POST /api/v1/session/ HTTP/1.1\r\nHost: x\r\nContent-Type: application/json\r\n"


def answer_to(server, request):
    with socket.create_connection(("127.0.0.1", server.port), timeout=30) as connection:
        connection.sendall(request)
        response = HTTPResponse(connection)
        response.begin()
        return response.status, json.loads(response.read()).get("code")


def test_a_body_declared_too_large_is_refused_before_any_of_it_is_sent(server):
    assert answer_to(server, POST + b"Content-Length: %d\r\n\r\n" % (LIMIT + 1)) == (
        413,
        "too_large",
    )


def test_a_chunked_body_is_refused_as_it_passes_the_limit(server):
    unfinished = b"Transfer-Encoding: chunked\r\n\r\n%x\r\n" % (9 * LIMIT) + b" " * (LIMIT + 1)
    assert answer_to(server, POST + unfinished) == (413, "too_large")


def test_a_body_at_the_limit_is_taken(server):
    request = POST + b"Content-Length: %d\r\n\r\n" % LIMIT + b"{}".ljust(LIMIT)
    assert answer_to(server, request) == (201, None)


def test_a_chunked_body_is_read(server):
    request = POST + b"Transfer-Encoding: chunked\r\n\r\n1\r\n{\r\n0\r\n\r\n"
    assert answer_to(server, request) == (400, "malformed")


def test_a_length_may_have_any_number_of_leading_zeros(server):
    request = POST + b"Content-Length: %s2\r\n\r\n{}" % (b"0" * 5000)
    assert answer_to(server, request) == (201, None)


@pytest.mark.parametrize(
    ("start", "headers"),
    [
        (b"GET /api/v1/schema/", b"Host: x\r\nContent-Type: a/b; c*=none''%41"),
        (b"GET /", b"Host: not a host"),
        (b"GET /", b"Host: "),
        (b"GET /", b"Host: x\r\nHost: y"),
        (b"OPTIONS *", b"Host: x"),
        (b"GET *", b"Host: x"),
        (b"POST *x", b"Host: x"),
    ],
)
def test_a_malformed_request_is_refused_in_json_and_logs_no_error(server, start, headers):
    logged_before = len(server.log)
    request = b"%s HTTP/1.1\r\n%s\r\n\r\n" % (start, headers)
    assert answer_to(server, request) == (400, "malformed")
    assert " ERROR " not in server.log[logged_before:]


async def test_the_log_names_requests_but_holds_no_cookie_or_key(server):
    player = await SimulatedPlayer(server).sign_in()
    await player.open_socket()
    key = (await player.request("POST", "player/key/", {})).json()["key"]
    await player.request("POST", "player/join/", {"key": key})
    await player.request("POST", "player/join/", {"key": [key]})
    await player.request("GET", f"player/{key}/")
    await player.request("GET", f"player/?key={key}")
    await player.leave()
    wait_for(lambda: "GET /api/v1/player/ 200" in server.log, "the last request to be logged")
    cookies = [cookie.partition("=")[2] for cookie in player.headers["Cookie"].split("; ")]
    assert [secret for secret in (key, *cookies) if secret in server.log] == []


async def test_a_body_that_never_ends_is_given_up(monkeypatch):
    monkeypatch.setattr("yukon_site.server.http.BODY_SECONDS", 0.01)
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": b"{", "more_body": True})
    scope = {"method": "POST", "path": "/api/v1/session/", "headers": []}
    await asyncio.wait_for(HttpHandler()(scope, incoming.get, sent.put), 60)
    assert sent.get_nowait()["status"] == 408
