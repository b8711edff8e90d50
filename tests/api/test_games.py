from datetime import date, timedelta
from uuid import uuid4

import pytest
from django.utils import timezone

from games.engine import VARIANTS
from games.services import new_games
from games.solver import catalogue
from tests.api.client import YUKON, refusal, stored, upload_of

DAY = date(2026, 1, 5)


def daily(day=DAY, **more):
    deal = catalogue.daily_deal(VARIANTS["yukon"], day).deal
    return {"variant": "yukon", "deal": deal, "kind": "daily", "date": str(day), **more}


def test_a_new_game_shows_its_face_up_cards_only(browser):
    game_id = str(uuid4())
    body = {"variant": "yukon", "deal": 1, "id": game_id, "started_at": "2026-03-01T10:00:00+01:00"}
    answer = browser.post("games/", body)
    game = answer.json()
    assert answer.status_code == 201
    assert game.pop("columns")[:2] == [
        {"down": 0, "up": ["3D"]},
        {"down": 1, "up": ["AS", "QH", "TD", "7D", "8C"]},
    ]
    assert game == {
        "id": game_id,
        "variant": "yukon",
        "deal": 1,
        "kind": "numbered",
        "date": None,
        "continues": None,
        "status": "playing",
        "revision": 0,
        "digest": "00000000",
        "moves": 0,
        "score": 0,
        "foundations": {"C": [0], "D": [0], "H": [0], "S": [0]},
        "started_at": "2026-03-01T09:00:00.000Z",
        "played_at": "2026-03-01T09:00:00.000Z",
        "ended_at": None,
        "elapsed_ms": 0,
    }


def test_double_yukon_has_ten_columns_and_two_foundations_a_suit(browser):
    game = browser.post("games/", {"variant": "double"}).json()
    assert (game["kind"], len(game["columns"]), game["foundations"]["H"]) == ("random", 10, [0, 0])


def test_a_blocked_deal_is_refused_by_number_and_skipped_at_random(browser, monkeypatch):
    before = stored()
    answer = browser.post("games/", {"variant": "russian", "deal": 265})
    assert refusal(answer) == (422, "blocked_deal")
    assert stored() == before
    draws = iter([265, 454, 6, 9])
    monkeypatch.setattr(new_games.random, "randint", lambda low, high: next(draws))
    assert browser.post("games/", {"variant": "russian"}).json()["deal"] == 9


def test_a_winnable_game_is_dealt_from_the_catalogue(browser):
    game = browser.post("games/", {"variant": "russian", "kind": "winnable"}).json()
    assert catalogue.winning_line(VARIANTS["russian"], game["deal"])


def test_repeating_a_creation_gives_the_same_game(browser):
    body = {"variant": "yukon", "id": str(uuid4())}
    first, again = browser.post("games/", body), browser.post("games/", body)
    assert (first.status_code, again.status_code) == (201, 200)
    assert first.json() == again.json()


def test_an_id_is_the_same_in_either_case(browser):
    game = browser.start(id=str(uuid4()).upper())
    assert browser.game(game.upper())["id"] == game == game.lower()


@pytest.mark.parametrize("other", [{"deal": YUKON.deal + 1}, {"variant": "russian"}])
def test_an_id_cannot_be_reused_for_another_deal(browser, other):
    body = {"variant": "yukon", "deal": YUKON.deal, "id": browser.start(), **other}
    assert refusal(browser.post("games/", body)) == (409, "id_taken")


def test_a_stranger_can_neither_see_nor_change_a_game(browser, stranger):
    game = browser.start(entries=YUKON.line[: YUKON.face_up_at])
    before, base = stored(), YUKON.face_up_at
    assert refusal(stranger.get(f"games/{game}/")) == (404, "not_found")
    assert refusal(stranger.move(game, base, ["undo"])) == (404, "not_found")
    assert refusal(stranger.post(f"games/{game}/finish/", {"base": base})) == (404, "not_found")
    for path in ["games/", "sync/index/", f"sync/games/?ids={game}"]:
        assert stranger.get(path).json()["results"] == []
    assert stored() == before


def test_two_players_can_use_one_id_for_different_games(browser, stranger):
    game = browser.start(entries=["hint"])
    stranger.start(id=game, entries=["peek", "peek"])
    assert (browser.game(game)["log"], stranger.game(game)["log"]) == (["hint"], ["peek", "peek"])


def test_history_pages_run_from_the_last_played_and_miss_no_tie(browser):
    games = [upload_of(started_at=f"2026-02-0{n % 3 + 1}T00:00:00Z") for n in range(100)]
    browser.upload(*games)
    first = browser.get("games/").json()
    second = browser.client.get(first["next"]).json()
    listed = first["results"] + second["results"]
    games.sort(key=lambda game: (game["started_at"], game["id"]), reverse=True)
    assert [game["id"] for game in listed] == [game["id"] for game in games]
    assert second["next"] is None
    assert "log" not in listed[0]


@pytest.mark.parametrize("kind", ["daily", "archive"])
def test_a_daily_is_accepted_however_late_and_cannot_be_resigned(browser, kind):
    game = browser.post("games/", daily(kind=kind)).json()
    assert (game["kind"], game["date"]) == (kind, str(DAY))
    answer = browser.move(game["id"], 0, ["hint", "resign"])
    assert (*refusal(answer), answer.json()["index"]) == (422, "illegal_move", 1)
    assert browser.game(game["id"])["log"] == []


def test_a_branch_of_a_daily_may_be_resigned_to_resolve_a_conflict(browser):
    game = browser.post("games/", daily()).json()["id"]
    assert browser.move(game, 0, ["resign"], resolves_conflict=True).json()["status"] == "resigned"
    assert browser.move(game, 1, ["peek"]).json()["status"] == "resigned"
    uploaded = upload_of(["resign"], resolves_conflict=True) | daily()
    assert browser.upload(uploaded).json()["results"][0]["game"]["status"] == "resigned"


def test_a_daily_without_a_deal_gets_the_days_deal(browser):
    body = daily()
    deal = body.pop("deal")
    assert browser.post("games/", body).json()["deal"] == deal


def test_a_game_that_is_not_the_daily_is_refused_but_can_be_kept_as_numbered(browser):
    game_id, too_far = str(uuid4()), timezone.now().date() + timedelta(days=16)
    for claim in [
        daily(deal=daily()["deal"] + 1),
        daily(too_far),
        daily() | {"date": "2025-12-31"},
    ]:
        assert refusal(browser.post("games/", claim | {"id": game_id})) == (422, "not_the_daily")
    assert browser.game(browser.start(id=game_id))["kind"] == "numbered"


@pytest.mark.parametrize(
    "moment", ["0001-01-01T00:00:00.000Z", "1970-01-01T00:00:00.000Z", "9999-12-31T23:59:59.999Z"]
)
def test_a_game_from_an_absurd_clock_is_still_stored(browser, moment):
    game = browser.start(started_at=moment)
    browser.move(game, 0, YUKON.line, played_at=moment, elapsed_ms=2**53 - 1)
    (listed,) = browser.get("games/").json()["results"]
    assert (listed["status"], listed["started_at"], listed["ended_at"]) == ("won", moment, moment)
    assert browser.post("games/", daily(started_at=moment)).status_code == 201
    assert browser.get("stats/").json()["variants"]["yukon"]["won"] == 1
