import datetime as dt

import pytest
from django.core.cache import cache
from django.utils import timezone

from games.engine import DAILY_VARIANTS, replay
from games.services import daily
from tests.api.client import Browser, new_browser, refusal, stored, upload_of
from tests.stats.uploads import WIN
from tests.support.dailies import daily_win

pytestmark = pytest.mark.django_db

DATE = dt.date(2026, 3, 2)


def deals_of(date):
    return Browser().get(f"daily/{date}/").json()["deals"]


def plays_daily(moves, browser=None):
    browser, known = browser or new_browser(), daily_win("russian", DATE)
    browser.upload(upload_of(known.line[:moves], known, kind="daily", date=str(DATE)))
    return browser


def turnout():
    return deals_of(DATE)["russian"]["turnout"]


def test_a_week_of_dailies_needs_no_session_writes_nothing_and_can_be_won():
    before = stored()
    for date in (DATE + dt.timedelta(days) for days in range(7)):
        answer = Browser().get(f"daily/{date}/")
        assert (answer.json()["date"], answer.cookies) == (str(date), {})
        for key, variant in DAILY_VARIANTS.items():
            deal = answer.json()["deals"][key]["deal"]
            assert replay(variant, deal, daily_win(key, date).line).status == "won"
    assert stored() == before


def test_monday_is_easy_and_sunday_is_hard():
    assert {each["difficulty"] for each in deals_of(DATE).values()} == {"easy"}
    assert {each["difficulty"] for each in deals_of("2026-03-08").values()} == {"hard"}


@pytest.mark.parametrize(
    ("date", "status"),
    [("2025-12-31", 404), ("2026-01-01", 200), ("2071-06-15", 200), ("2071-06-16", 404)],
)
def test_dailies_run_from_2026_to_a_fortnight_ahead_with_no_last_day(monkeypatch, date, status):
    monkeypatch.setattr(timezone, "now", lambda: dt.datetime(2071, 6, 1, 23, 59, tzinfo=dt.UTC))
    answer = Browser().get(f"daily/{date}/")
    assert answer.status_code == status
    assert status == 200 or "from 2026-01-01 to 2071-06-15" in answer.json()["detail"]


@pytest.mark.parametrize(
    "date",
    ["2026-02-29", "2026-13-01", "0000-00-00", "20260302", "2026-W10-1", "2026-3-2", "today"],
)
def test_an_impossible_date_is_a_clear_404(date):
    answer = Browser().get(f"daily/{date}/")
    assert refusal(answer) == (404, "not_found")
    assert "YYYY-MM-DD" in answer.json()["detail"]


def test_a_daily_with_another_deal_is_refused(browser):
    game = {"variant": "yukon", "deal": WIN.deal, "kind": "daily", "date": str(DATE)}
    assert refusal(browser.post("games/", game)) == (422, "not_the_daily")


def test_the_share_who_won_is_shown_only_once_ten_have_played():
    winners = [plays_daily(None) for _ in range(3)]
    for _ in range(6):
        plays_daily(1)
    plays_daily(0)
    plays_daily(None, winners[0])
    assert turnout() is None, "an untouched deal and a second win add no player"

    last = plays_daily(1)
    assert turnout() == {"players": 10, "won_percent": 30}
    assert deals_of(DATE)["yukon"]["turnout"] is None

    last.join(winners[0].key())
    assert turnout() is None, "two browsers that join are one player"


def test_a_large_turnout_is_cached(monkeypatch, django_assert_num_queries, request):
    request.addfinalizer(cache.clear)
    monkeypatch.setattr(daily, "_CACHE_FROM_PLAYERS", 10)
    for _ in range(10):
        plays_daily(1)
    first = daily.turnout(DATE, "russian")
    with django_assert_num_queries(0):
        assert daily.turnout(DATE, "russian") == first == (10, 0)
