"""The limits on a request's address, headers and chunks, against the real server."""

import json
import socket
from http.client import HTTPResponse

import httpx
import pytest

from tests.api.oversized import RAW_REQUESTS, request_head


def exchange(connection, data):
    connection.sendall(data)
    response = HTTPResponse(connection)
    response.begin()
    return response.status, response.read()


@pytest.fixture
def connection(server):
    with socket.create_connection(("127.0.0.1", server.port), timeout=60) as opened:
        yield opened


@pytest.mark.parametrize(("data", "status"), RAW_REQUESTS.values(), ids=RAW_REQUESTS)
def test_a_request_past_a_limit_is_refused(connection, data, status):
    answered, body = exchange(connection, data)
    assert (answered, json.loads(body)["code"]) == (status, "too_large")


def test_the_limits_start_again_for_each_request_of_a_connection(connection):
    headers = [b"Cookie: a=" + b"b" * 30_000, b"Content-Type: text/plain;" + b" a=b;" * 150]
    head = request_head(b"GET /api/v1/winnable/?" + b"a" * 8000, *headers)
    assert [exchange(connection, head)[0] for _ in range(3)] == [200] * 3


def test_a_large_body_does_not_count_as_headers(connection):
    body = b'{"padding": "%s"}' % (b" " * 250_000)
    headers = [b"Content-Type: application/json", b"Content-Length: %d" % len(body)]
    assert exchange(connection, request_head(b"POST /api/v1/session/", *headers) + body)[0] == 201


def test_a_cookie_is_never_unescaped_and_does_not_hide_the_session(server, connection):
    token = httpx.post(f"{server.url}/api/v1/session/", trust_env=False).cookies["yukon_session"]

    def status(cookies):
        head = request_head(b"GET /api/v1/player/", b"Cookie: " + cookies.encode())
        return exchange(connection, head)[0]

    assert status(f'other="a\\054b"; yukon_session={token}') == 200
    assert status(f'yukon_session="\\{ord(token[0]):03o}{token[1:]}"') == 403
