import pytest
from django.db import OperationalError, connection

from tests.api.client import YUKON, Browser, refusal, stored

GAME_ID = "c1ca54f2-9936-49c6-8a51-0d3e5b7f2a10"


@pytest.mark.parametrize(
    ("field", "value"),
    [
        *[("variant", value) for value in [None, "", "klondike", "yukon\0", ["yukon"], {}]],
        *[("deal", value) for value in [0, -1, 2**31, 10**400, 1.5, "1", True, None]],
        *[("id", value) for value in [1, "", "x" * 36, GAME_ID.replace("-", ""), f"{GAME_ID}\n"]],
        *[("date", value) for value in ["2026-02-30", "20260101", 20260101, "2026-01-01"]],
        *[
            ("started_at", value)
            for value in [0, "now", "2026-01-01", "2026-01-01T25:00Z", "0001-01-01T00:00+14:00"]
        ],
        ("kind", "weekly"),
        ("continues", GAME_ID),
    ],
    ids=lambda value: repr(value)[:20],
)
def test_a_bad_new_game_is_refused_by_its_field(browser, field, value):
    before = stored()
    answer = browser.post("games/", {"variant": "yukon", "id": GAME_ID, field: value})
    assert refusal(answer) == (400, "malformed")
    assert answer.json()["detail"].startswith(f"{field}: ")
    assert stored() == before


@pytest.mark.parametrize(
    ("field", "value", "place"),
    [
        *[("base", value, "base") for value in [-1, None, "0", 2**64]],
        *[("elapsed_ms", value, "elapsed_ms") for value in [-1, 1e300, False]],
        *[("entries", value, "entries") for value in [None, "hint", {"0": "hint"}]],
        *[
            ("entries", ["hint", value], "entries[1]")
            for value in [None, 1, [], "", "Undo", " undo", "t1-t2", "t0-f", "t1-f\0", "\ud800"]
        ],
        ("base_digest", "ABCDEF01", "base_digest"),
        ("played_at", "2026-01-01T\0", "played_at"),
    ],
    ids=ascii,
)
def test_a_bad_move_request_is_refused_by_its_field(browser, field, value, place):
    game = browser.start()
    before = stored()
    answer = browser.post(f"games/{game}/moves/", {"base": 0, "entries": ["hint"], field: value})
    assert refusal(answer) == (400, "malformed")
    assert answer.json()["detail"].startswith(f"{place}: ")
    assert stored() == before


@pytest.mark.parametrize(
    "body",
    [
        b"",
        b"{",
        b"null",
        b"[]",
        b"\xff\xfe",
        b"\0",
        b"[" * 20_000,
        b'{"a":' * 20_000,
        b'{"variant": "yukon", "a": ' + b"[" * 100 + b"]" * 100 + b"}",
        b'{"variant": "yukon", "deal": NaN}',
        b'{"variant": "yukon", "deal": 1e999}',
        b'{"variant": "yukon", "deal": ' + b"9" * 50_000 + b"}",
    ],
    ids=lambda body: repr(body[:40]),
)
def test_a_body_that_is_not_a_plain_json_object_is_malformed(browser, body):
    assert refusal(browser.send("POST", "games/", body)) == (400, "malformed")


def test_a_body_over_the_limit_is_too_large(browser):
    answer = browser.post("games/", {"variant": "yukon", "padding": " " * 300_000})
    assert refusal(answer) == (413, "too_large")


@pytest.mark.parametrize(
    "media_type",
    ["text/plain", "application/x-www-form-urlencoded", "multipart/form-data", "*/*", ";;="],
)
def test_only_json_is_read(browser, media_type):
    answer = browser.send("POST", "games/", b'{"variant": "yukon"}', media_type)
    assert refusal(answer) == (415, "unsupported_media_type")


def test_json_is_given_whatever_is_asked_for_and_read_whatever_its_label_adds(browser):
    media_type, headers = "Application/JSON; charset=nonsense", {"Accept": "text/html"}
    answer = browser.send("POST", "games/?format=api", b'{"variant": "yukon"}', media_type, headers)
    assert (answer.status_code, answer["Content-Type"]) == (201, "application/json")


@pytest.mark.parametrize(
    "path",
    [
        "games/?before=yesterday",
        "games/?before=%00_%00",
        "games/?" + "a=1&" * 2000,
        "sync/index/?after=1",
        "sync/games/",
        "sync/games/?ids=a,b",
    ],
    ids=lambda path: path[:30],
)
def test_a_bad_query_is_malformed(browser, path):
    assert refusal(browser.get(path)) == (400, "malformed")


@pytest.mark.parametrize("path", ["", "nothing/", "games", "games/1/", "games/%00/", "a%0Ab"])
@pytest.mark.parametrize("method", ["GET", "POST", "PUT"])
def test_an_unknown_route_is_not_found(method, path):
    assert refusal(Browser().send(method, path)) == (404, "not_found")


@pytest.mark.parametrize("method", ["PUT", "PATCH", "DELETE", "OPTIONS", "TRACE", "DISPATCH"])
def test_an_unknown_method_is_told_which_are_allowed(method):
    answer = Browser().send(method, "games/")
    assert refusal(answer) == (405, "method_not_allowed")
    assert set(answer["Allow"].split(", ")) == {"GET", "HEAD", "POST"}


@pytest.mark.parametrize("statement", ["SELECT", "UPDATE games_game", "games_statistics"])
def test_a_database_outage_in_mid_request_is_a_503_and_changes_nothing(browser, statement):
    def fail(execute, sql, *arguments):
        if statement in sql:
            raise OperationalError("the connection is lost")
        return execute(sql, *arguments)

    game = browser.start()
    before = stored()
    with connection.execute_wrapper(fail):
        answer = browser.move(game, 0, YUKON.line[:1])
    assert refusal(answer)[0] == 503
    assert int(answer["Retry-After"]) > 0
    assert stored() == before
