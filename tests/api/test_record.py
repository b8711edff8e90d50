"""Restoring a session from its secret, the times of a win, resets of statistics, and dailies."""

from datetime import timedelta

import pytest
from django.utils import timezone

from games.models import Session
from games.services import verify
from games.services.stats_reset import MAX_RESETS
from tests.api.client import YUKON, Browser, refusal, stored, upload_of
from tests.support.dailies import daily_win

LINE = YUKON.line
JANUARY, MARCH = "2026-01-01T00:00:00.000Z", "2026-03-01T00:00:00.000Z"


def secret_of(browser):
    return browser.visit(secret=None).json()["secret"]


def test_the_secret_brings_a_lost_cookie_back_however_often_it_is_tried(browser):
    game, secret, lost = browser.start(), secret_of(browser), browser.cookie("yukon_session")
    tabs = [Browser(), Browser()]
    for tab in [*tabs, tabs[0]]:
        answer = tab.visit(secret=secret)
        assert answer.json() == {"player": browser.player, "secret": secret, "is_new": False}
    for tab in tabs:
        assert tab.move(game, 0, LINE[:1]).status_code == 200
    assert tabs[0].get("player/").json()["browsers"] == 1
    assert refusal(browser.get("games/")) == (403, "no_session")
    assert secret != lost
    assert secret not in str(stored())


def test_the_secret_follows_its_browser_into_the_player_that_it_joins(browser, stranger):
    secret = secret_of(stranger)
    stranger.join(browser.key())
    assert Browser().visit(secret=secret).json()["player"] == browser.player


@pytest.mark.parametrize("ending", ["disconnected", "player_deleted"])
def test_the_secret_ends_with_its_session(browser, stranger, ending):
    secret = secret_of(stranger)
    stranger.join(browser.key())
    if ending == "disconnected":
        browser.key(disconnect=True)
    else:
        browser.send("DELETE", "player/")
    assert refusal(Browser().visit(secret=secret)) == (410, ending)
    fresh = Browser().visit(secret=secret, fresh=True).json()
    assert fresh["is_new"]
    assert fresh["secret"] != secret


def test_a_browser_with_a_new_cookie_is_told_that_its_old_secret_was_deleted(browser):
    secret = secret_of(browser)
    browser.send("DELETE", "player/")
    fresh = browser.visit(secret=secret, fresh=True).json()
    assert "secret_ended" not in fresh
    assert browser.visit(secret=secret).json() == fresh | {
        "is_new": False,
        "secret_ended": "player_deleted",
    }
    assert "secret_ended" not in browser.visit(secret=fresh["secret"]).json()


def test_an_unknown_or_expired_secret_gets_a_new_player_and_is_told_so(browser):
    expired = secret_of(browser)
    Session.objects.update(expires_at=timezone.now() - timedelta(hours=1))
    for secret in [expired, "made up", "\N{SNOWMAN}"]:
        answer = Browser().visit(secret=secret).json()
        assert answer["is_new"]
        assert answer["secret"] != secret


def test_the_secret_outranks_the_cookie_of_a_player_with_nothing(browser, stranger):
    browser.visit(secret=secret_of(stranger))
    assert browser.player == stranger.player


@pytest.mark.parametrize("gain", [Browser.start, Browser.key])
def test_the_cookie_of_a_player_with_a_game_or_a_key_outranks_the_secret(browser, stranger, gain):
    gain(browser)
    player, theirs = browser.player, secret_of(stranger)
    assert browser.visit(secret=theirs).json()["secret"] != theirs
    assert browser.player == player
    assert stranger.get("games/").status_code == 200


def test_a_win_keeps_its_own_time_whatever_another_device_sends_before_or_after(browser):
    game = browser.start(entries=LINE[:1])
    browser.move(game, 1, [], elapsed_ms=900_000)
    browser.move(game, 1, LINE[1:], elapsed_ms=154_000, played_at=JANUARY)
    for late in ([], LINE[1:3], LINE[1:]):
        won = browser.move(game, 1, late, elapsed_ms=1_200_000, played_at=MARCH).json()
        assert (won["elapsed_ms"], won["played_at"]) == (154_000, JANUARY)
    assert browser.get("stats/").json()["overall"]["best_time_ms"] == 154_000


def send_resets(browser, **resets):
    moments = {"january": JANUARY, "march": MARCH}
    body = [{"since": moments[name], "undone": undone} for name, undone in resets.items()]
    return browser.post("stats/resets/", {"resets": body}).json()


def test_undoing_a_reset_goes_back_to_the_one_before_and_holds_against_repeats(browser):
    browser.upload(upload_of(LINE, started_at="2026-02-01T00:00:00Z"))
    browser.post("stats/reset/", {"since": JANUARY})
    assert send_resets(browser, march=False)["overall"]["won"] == 0
    for undone in (True, False):
        report = send_resets(browser, march=undone)
        assert (report["since"], report["overall"]["won"]) == (JANUARY, 1)
    assert refusal(browser.post("stats/reset/", {"since": MARCH})) == (409, "reset_undone")
    assert browser.get("sync/").json()["resets"] == [
        {"since": JANUARY, "undone": False},
        {"since": MARCH, "undone": True},
    ]


def test_a_keys_reset_is_told_before_joining_and_can_be_undone_after(browser, stranger):
    stranger.upload(upload_of(LINE, started_at="2026-02-01T00:00:00Z"))
    send_resets(browser, march=False)
    key = browser.key()
    assert stranger.post("player/lookup/", {"key": key}).json()["stats_since"] == MARCH
    stranger.join(key)
    assert stranger.get("stats/").json()["overall"]["won"] == 0
    assert send_resets(stranger, march=True)["overall"]["won"] == 1


def test_after_a_fast_clock_a_game_and_a_reset_that_name_no_time_still_count(browser):
    browser.post("stats/resets/", {"resets": [{"since": "9000-01-01T00:00:00Z", "undone": False}]})
    browser.start(entries=LINE)
    assert browser.get("stats/").json()["overall"]["won"] == 1
    assert browser.post("stats/reset/", {}).json()["overall"]["won"] == 0


def test_moves_in_two_open_branches_leave_the_statistics_as_a_recount_has_them(browser):
    main = upload_of(LINE[:1], started_at=JANUARY)
    line = main | {"id": f"00000000{main['id'][8:]}"}
    browser.upload(main, line)
    for game in (main, line):
        browser.move(game["id"], 1, LINE[1:2])
        assert verify.check_player(browser.player, repair=False) == []


def test_only_the_latest_resets_are_kept(browser):
    for year in (2020, 2021):
        moments = [f"{year}-01-01T00:00:00.{ms:03}Z" for ms in range(MAX_RESETS)]
        browser.post("stats/resets/", {"resets": [{"since": m, "undone": False} for m in moments]})
    assert [reset["since"] for reset in browser.get("sync/").json()["resets"]] == moments


def test_dailies_from_ahead_of_a_slow_servers_clock_stay_dailies(browser):
    days = [timezone.now().date() + timedelta(days=30 + n) for n in range(5)]
    for day in days:
        known = daily_win("yukon", day)
        fields = {"kind": "daily", "date": str(day), "started_at": f"{day}T12:00:00Z"}
        (result,) = browser.upload(upload_of(known.line, known, **fields)).json()["results"]
        assert result["game"]["kind"] == "daily"
    assert browser.get(f"stats/?today={days[-1]}").json()["daily"]["current_streak"] == 5
    unnamed = browser.post("games/", {"variant": "yukon", **fields})
    assert refusal(unnamed) == (422, "not_the_daily")


def test_the_index_comes_in_pages_as_small_as_asked(browser):
    browser.upload(*[upload_of() for _ in range(5)])
    first = browser.get("sync/index/?limit=2").json()
    second = browser.get(first["next"].partition("/api/v1/")[2]).json()
    assert [len(page["results"]) for page in (first, second)] == [2, 2]
    assert refusal(browser.get("sync/index/?limit=0")) == (400, "malformed")
