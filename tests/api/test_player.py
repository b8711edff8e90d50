import re

import pytest

from games.models import Game, Player, Session
from games.services import keys, verify
from tests.api.client import YUKON, new_browser, refusal, stored, upload_of

LINE = YUKON.line
LATER = "9000-01-01T00:00:00Z"
OURS, THEIRS = [*LINE[:2], "undo"], LINE[:4]


def test_a_key_has_120_bits_and_is_not_stored(browser):
    assert not browser.get("player/").json()["has_key"]
    key = browser.key()
    assert re.fullmatch("[0-9A-HJKMNP-TV-Z]{4}(-[0-9A-HJKMNP-TV-Z]{4}){5}", key)
    assert key.replace("-", "") not in str(stored()).replace("-", "").upper()
    assert browser.get("player/").json()["has_key"]


def test_typing_a_key_forgives_case_spaces_dashes_and_look_alikes(browser, stranger, monkeypatch):
    symbols = iter("01AB" * 6)
    monkeypatch.setattr(keys.secrets, "choice", lambda alphabet: next(symbols))
    browser.start()
    browser.key()
    typed = " 01ab 01AB\N{EN DASH}OIab\nolab--01ab\N{NO-BREAK SPACE}01ab "
    found = {"games": 1, "same_player": False}
    assert stranger.post("player/lookup/", {"key": typed}).json() == found
    assert browser.post("player/lookup/", {"key": typed}).json()["same_player"]


def test_a_replaced_or_unknown_key_opens_nothing(browser, stranger):
    old, _ = browser.key(), browser.key()
    before = stored()
    for key in [old, "nonsense", "-", "ß"]:
        assert refusal(stranger.post("player/lookup/", {"key": key})) == (404, "unknown_key")
        assert refusal(stranger.join(key)) == (404, "unknown_key")
    assert stored() == before


def test_joining_merges_two_histories_and_doing_it_twice_changes_nothing(browser, stranger):
    games = {browser.start(entries=LINE), stranger.start(entries=LINE), stranger.start()}
    key = browser.key()
    assert stranger.join(key).json() == {"player": browser.player}
    before = stored()
    assert stranger.join(key).json() == {"player": browser.player}
    assert stored() == before
    for each in (browser, stranger):
        assert {game["id"] for game in each.get("games/").json()["results"]} == games
        assert each.get("stats/").json()["variants"]["yukon"]["won"] == 2
        held = {"player": browser.player, "games": 3, "browsers": 2, "has_key": True}
        assert each.get("player/").json() == held
    assert Player.objects.count() == 1


def test_joining_brings_the_other_browsers_and_the_later_reset_along(browser, stranger):
    third = new_browser()
    third.join(stranger.key())
    browser.post("stats/reset/", {"since": "2026-01-01T00:00:00Z"})
    stranger.post("stats/reset/", {"since": "2026-02-01T00:00:00Z"})
    stranger.join(browser.key())
    summary = third.get("sync/").json()
    assert (summary["player"], summary["stats_since"]) == (
        browser.player,
        "2026-02-01T00:00:00.000Z",
    )


def join_with_one_id(browser, stranger, ours, theirs):
    game = upload_of(ours, elapsed_ms=20, started_at="2026-03-01T00:00:00Z")
    browser.upload(game)
    stranger.upload(game | {"entries": theirs, "elapsed_ms": 30, "played_at": LATER})
    stranger.join(browser.key())
    assert verify.check_player(browser.player, repair=False) == []
    return browser.game(game["id"])


@pytest.mark.parametrize(
    ("ours", "theirs", "merged"),
    [
        (OURS, OURS, OURS),
        (LINE[:2], THEIRS, THEIRS),
        (THEIRS, LINE[:2], THEIRS),
        (OURS, [*OURS, "resign"], [*OURS, "resign"]),
        ([*LINE[:2], "hint", "resign"], THEIRS, [*LINE[:2], "hint", "resign", *THEIRS[2:]]),
        (THEIRS, [*LINE[:2], "peek"], [*THEIRS, "peek"]),
        (["hint"], ["peek"], ["hint", "peek"]),
        ([LINE[0], "peek"], LINE, LINE),
    ],
)
def test_one_id_on_both_sides_becomes_one_game(browser, stranger, ours, theirs, merged):
    kept = join_with_one_id(browser, stranger, ours, theirs)
    assert (kept["log"], kept["elapsed_ms"], Game.objects.count()) == (merged, 30, 1)


@pytest.mark.parametrize(
    ("ours", "theirs", "kept", "elapsed_ms"),
    [
        (OURS, LINE, LINE, 30),
        (LINE, ["hint", *OURS], LINE, 20),
        (LINE, ["hint", *LINE], LINE, 20),
        (LINE, LINE, LINE, 20),
        (OURS, THEIRS, OURS, 20),
    ],
)
def test_copies_that_have_diverged_are_both_kept_as_played_and_count_once(
    browser, stranger, ours, theirs, kept, elapsed_ms
):
    game = join_with_one_id(browser, stranger, ours, theirs)
    assert (game["log"], game["elapsed_ms"]) == (kept, elapsed_ms)
    assert sorted(each.entries for each in Game.objects.all()) == sorted([ours, theirs])
    figures = browser.get("stats/").json()["overall"]
    assert (figures["played"], figures["clean_wins"]) == (1, kept == LINE)


def test_two_deals_that_share_an_id_both_survive_a_merge(browser, stranger):
    stranger.start(id=browser.start(), deal=YUKON.deal + 1)
    stranger.join(browser.key())
    deals = {game["deal"] for game in browser.get("games/").json()["results"]}
    assert deals == {YUKON.deal, YUKON.deal + 1}


def assert_ended(browser, code):
    before = stored()
    answers = [browser.get("games/"), browser.upload(upload_of()), browser.post("session/")]
    assert {refusal(answer) for answer in answers} == {(410, code)}
    assert stored() == before
    sleeping_tab = browser.tab()
    assert browser.visit(fresh=True).status_code == 201
    assert browser.get("games/").json()["results"] == []
    assert refusal(sleeping_tab.upload(upload_of())) == (410, code)


def test_replacing_the_key_disconnects_the_others_only_when_asked(browser, stranger):
    game = browser.start()
    stranger.join(browser.key())
    browser.key()
    assert stranger.game(game)["id"] == game
    browser.key(disconnect=True)
    assert_ended(stranger, "disconnected")
    assert browser.get("player/").json()["browsers"] == 1
    assert browser.game(game)["id"] == game


def test_deleting_leaves_only_what_stops_every_browser_uploading_again(browser, stranger):
    browser.start(entries=LINE)
    key = browser.key()
    stranger.join(key)
    assert browser.send("DELETE", "player/").status_code == 204
    assert [model for model, rows in stored().items() if rows] == [Session]
    assert_ended(browser, "player_deleted")
    assert_ended(stranger, "player_deleted")
    assert refusal(browser.join(key)) == (404, "unknown_key")


def test_deleting_spares_other_players(browser, stranger):
    game = stranger.start(entries=LINE)
    browser.start(id=game)
    browser.send("DELETE", "player/")
    assert stranger.game(game)["status"] == "won"
