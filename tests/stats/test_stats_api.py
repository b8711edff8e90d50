import datetime as dt
import itertools

import pytest

from games.engine import VARIANTS
from tests.api.client import Browser, new_browser, refusal, stored, upload_of
from tests.stats.uploads import LETTERS, OPEN, START, WIN
from tests.support.dailies import daily_win
from tests.support.games import WINS


def at(minute):
    return (START + dt.timedelta(minutes=minute)).isoformat(timespec="milliseconds")[:-6] + "Z"


def uploads(letters):
    return [
        upload_of(LETTERS[letter].line, LETTERS[letter], started_at=at(minute), elapsed_ms=90_000)
        for minute, letter in enumerate(letters)
    ]


def statistics(browser, query=""):
    return browser.get(f"stats/{query}").json()


def played_and_won(browser):
    overall = statistics(browser)["overall"]
    return overall["played"], overall["won"]


def test_a_new_player_has_every_variant_and_reading_writes_nothing(browser):
    before = stored()
    variants = statistics(browser)["variants"]
    assert {key: (each["played"], each["won"]) for key, each in variants.items()} == dict.fromkeys(
        VARIANTS, (0, 0)
    )
    assert stored() == before


def test_statistics_need_a_session_and_are_nobody_else_s(browser):
    browser.upload(*uploads("W"))
    assert refusal(Browser().get("stats/")) == (403, "no_session")
    assert played_and_won(new_browser()) == (0, 0)


def test_a_game_counts_from_its_first_move_once(browser):
    game = browser.start(WIN, ["hint", "resign"])
    assert played_and_won(browser) == (0, 0)
    browser.move(game, 2, [WIN.line[0], "undo"])
    assert played_and_won(browser) == (1, 0)
    for _ in range(2):
        assert browser.move(game, 4, WIN.line).status_code == 200
        assert played_and_won(browser) == (1, 1)


def test_finish_game_counts_as_a_win_that_may_set_records(browser):
    game = browser.start(WIN, WIN.line[: WIN.face_up_at])
    browser.post(f"games/{game}/finish/", {"base": WIN.face_up_at, "elapsed_ms": 240_000})
    yukon = statistics(browser)["variants"]["yukon"]
    assert (yukon["won"], yukon["clean_wins"], yukon["best_time_ms"]) == (1, 1, 240_000)


def test_each_kind_of_deal_can_be_seen_apart(browser):
    browser.start(WINS["russian"], WINS["russian"].line, kind="winnable")
    browser.start(OPEN, OPEN.line, kind="random")
    found = statistics(browser)
    assert found["overall"]["win_rate"] == 0.5
    assert found["overall"]["deals"]["random"]["win_rate"] == 0
    assert found["variants"]["russian"]["deals"]["winnable"]["win_rate"] == 1
    assert found["variants"]["yukon"]["deals"]["winnable"]["win_rate"] is None


@pytest.mark.django_db
def test_the_order_of_uploading_changes_nothing():
    found = []
    for order in itertools.islice(itertools.permutations(uploads("WWRW")), 0, None, 3):
        browser = new_browser()
        browser.upload(*order)
        found.append(statistics(browser))
    assert (found[0]["overall"]["best_streak"], found[0]["overall"]["current_streak"]) == (2, 1)
    assert found == found[:1] * 8


@pytest.mark.parametrize("elapsed_ms", [0, 1, 5000, 10**12])
def test_an_absurd_time_is_a_win_but_no_record(browser, elapsed_ms):
    browser.upload(*uploads("W"), upload_of(WIN.line, elapsed_ms=elapsed_ms))
    overall = statistics(browser)["overall"]
    assert overall["won"] == 2
    assert overall["best_time_ms"] == overall["average_time_ms"] == 90_000


def test_a_longer_time_that_arrives_after_the_win_replaces_the_record(browser):
    (game,) = uploads("W")
    browser.upload(game)
    browser.upload(game | {"elapsed_ms": 95_000})
    assert statistics(browser)["overall"]["best_time_ms"] == 95_000


def test_a_reset_survives_late_uploads_and_an_earlier_reset(browser):
    early, late, after = uploads("WWR")
    browser.upload(early)
    answer = browser.post("stats/reset/", {"since": at(2)}).json()
    assert (answer["since"], answer["overall"]["played"]) == (at(2), 0)
    browser.upload(after, late, early)
    assert browser.post("stats/reset/", {"since": at(0)}).json()["since"] == at(2)
    assert played_and_won(browser) == (1, 0)
    assert len(browser.get("games/").json()["results"]) == 3


def test_a_reset_without_a_moment_counts_from_now(browser):
    browser.upload(*uploads("W"))
    assert browser.post("stats/reset/").status_code == 200
    browser.start(OPEN, OPEN.line)
    assert played_and_won(browser) == (1, 0)


@pytest.mark.parametrize("since", ["soon", 5, None, "9999-01-01T00:00:00Z"])
def test_a_reset_to_a_bad_or_future_moment_changes_nothing(browser, since):
    before = stored()
    assert refusal(browser.post("stats/reset/", {"since": since})) == (400, "malformed")
    assert stored() == before


def test_the_daily_streak_follows_the_deals_dates_and_the_player_s_today(browser):
    for day, variant, kind in [
        (4, "yukon", "daily"),
        (2, "russian", "daily"),
        (1, "yukon", "archive"),
        (3, "yukon", "daily"),
    ]:
        date = dt.date(2026, 3, day)
        known = daily_win(variant, date)
        browser.upload(upload_of(known.line, known, kind=kind, date=str(date)))
    alive = {"current_streak": 3, "best_streak": 3, "last_won": "2026-03-04"}
    assert statistics(browser, "?today=2026-03-05")["daily"] == alive
    assert statistics(browser, "?today=2026-03-06")["daily"] == alive | {"current_streak": 0}
    assert refusal(browser.get("stats/?today=2026-02-30")) == (400, "malformed")
