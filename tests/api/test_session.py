from datetime import timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from games.models import Player, Session
from tests.api.client import YUKON, Browser, refusal, statements, stored

pytestmark = pytest.mark.django_db


def test_a_first_visit_makes_a_player_and_a_second_renews_it():
    browser = Browser()
    first, second = browser.post("session/"), browser.post("session/")
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json() == second.json() == {"player": str(Player.objects.get().id)}


def test_cookies_last_400_days_from_each_visit_and_scripts_read_only_the_token(browser):
    Session.objects.update(expires_at=timezone.now() + timedelta(days=1))
    cookies = browser.visit().cookies
    assert {int(cookie["max-age"]) for cookie in cookies.values()} == {400 * 24 * 3600}
    assert [name for name in cookies if not cookies[name]["httponly"]] == ["csrftoken"]
    assert Session.objects.get().expires_at > timezone.now() + timedelta(days=399)


@pytest.mark.parametrize("secure", [True, False])
def test_cookies_are_secure_exactly_under_https(client, secure):
    cookies = client.post("/api/v1/session/", {}, "application/json", secure=secure).cookies
    assert [bool(cookie["secure"]) for cookie in cookies.values()] == [secure, secure]


def test_the_database_holds_no_token(browser):
    assert browser.cookie("yukon_session") not in str(stored())


def test_a_session_survives_a_new_secret_key(browser, settings):
    game = browser.start()
    settings.SECRET_KEY = "another key altogether"
    assert browser.move(game, 0, YUKON.line[:1]).status_code == 200


def test_an_expired_session_is_no_session(browser):
    player = browser.player
    Session.objects.update(expires_at=timezone.now() - timedelta(hours=1))
    assert refusal(browser.get("games/")) == (403, "no_session")
    assert browser.visit().status_code == 201
    assert browser.player != player


def test_an_unknown_cookie_is_replaced_and_never_adopted():
    browser = Browser()
    browser.client.cookies["yukon_session"] = "planted"
    assert refusal(browser.get("games/")) == (403, "no_session")
    assert browser.visit().status_code == 201
    assert browser.cookie("yukon_session") != "planted"


def test_asking_for_a_fresh_start_never_drops_a_valid_session(browser):
    player = browser.player
    assert browser.visit(fresh=True).status_code == 200
    assert browser.player == player


@pytest.mark.parametrize(
    "origin", ["https://testserver", "http://testserver:8001", "http://example.org", "null", ""]
)
def test_a_foreign_origin_is_refused(browser, origin):
    before, headers = stored(), {"Origin": origin}
    assert refusal(Browser().post("session/", headers=headers)) == (403, "bad_csrf")
    assert refusal(browser.post("games/", {"variant": "yukon"}, headers)) == (403, "bad_csrf")
    assert stored() == before


@pytest.mark.parametrize(
    ("host", "origin"),
    [
        ("testserver:8000", "http://testserver:8000"),
        ("TestServer:80", "http://testserver"),
        ("testserver", "https://yukon.example.org"),
    ],
)
def test_our_own_origin_is_accepted(settings, host, origin):
    settings.CSRF_TRUSTED_ORIGINS = ["https://yukon.example.org"]
    assert Browser().post("session/", headers={"Host": host, "Origin": origin}).status_code == 201


def test_a_write_needs_its_own_sessions_csrf_token(browser, stranger):
    before = stored()
    for token in ["", "wrong", "é", stranger.cookie("csrftoken")]:
        browser.client.cookies["csrftoken"] = token
        assert refusal(browser.post("games/", {"variant": "yukon"})) == (403, "bad_csrf")
        assert refusal(browser.send("DELETE", "player/")) == (403, "bad_csrf")
    assert stored() == before


def test_a_page_that_expects_another_player_is_stopped(browser):
    body = {"variant": "yukon"}
    assert refusal(browser.post("games/", body, {"X-Player": str(uuid4())})) == (
        403,
        "other_player",
    )
    assert browser.post("games/", body, {"X-Player": browser.player}).status_code == 201


def test_no_get_writes(browser):
    game = browser.start(entries=YUKON.line[:3])
    paths = ["games/", f"games/{game}/", "stats/", "sync/", "sync/index/", "player/", "winnable/"]
    paths += [f"sync/games/?ids={game}", "daily/2026-01-01/", "schema/"]
    with statements() as run:
        for path in paths:
            assert browser.get(path).status_code == 200
            assert not Browser().get(path).cookies
    assert {sql.split()[0] for sql in run} == {"SELECT"}
