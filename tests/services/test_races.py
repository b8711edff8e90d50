"""Concurrent requests, each on a thread and a database connection of its own."""

from functools import partial

import pytest

from games import solver
from games.models import Game, Player, raw_queries
from games.services import logs
from tests.api.client import YUKON, new_browser, refusal, upload_of
from tests.services.racing import assert_totals_hold, run_concurrently

pytestmark = pytest.mark.django_db(transaction=True)

LINE = YUKON.line
ROUNDS = range(5)


def statuses(answers):
    return sorted(answer.status_code for answer in answers)


def test_of_racing_writes_to_one_game_exactly_one_wins():
    browser = new_browser()
    rivals = [LINE[:1], ["hint"], ["peek", LINE[0]], ["resign"]]
    for _ in ROUNDS:
        game = browser.start()
        answers = run_concurrently(*[partial(browser.tab().move, game, 0, each) for each in rivals])
        assert statuses(answers) == [200, 409, 409, 409]
        (winner,) = [each for each, a in zip(rivals, answers, strict=True) if a.status_code == 200]
        assert browser.game(game)["log"] == winner
    assert_totals_hold()


def test_a_write_overtaken_between_reading_and_saving_is_a_conflict(interleave):
    browser = new_browser()
    game = browser.start()
    interleave(logs, "advance", partial(browser.tab().move, game, 0, ["hint"]))
    answer = browser.move(game, 0, LINE[:1])
    assert (*refusal(answer), answer.json()["game"]["log"]) == (409, "conflict", ["hint"])
    assert_totals_hold()


def test_a_write_overtaken_by_a_clock_update_keeps_both(interleave):
    browser = new_browser()
    game = browser.start()
    interleave(logs, "advance", partial(browser.tab().move, game, 0, [], elapsed_ms=900))
    saved = browser.move(game, 0, LINE[:1], elapsed_ms=100).json()
    assert (saved["revision"], saved["elapsed_ms"]) == (1, 900)


def test_a_win_uploaded_by_four_tabs_at_once_is_one_win():
    browser = new_browser()
    for _ in ROUNDS:
        game = upload_of(LINE)
        answers = run_concurrently(*[partial(browser.tab().upload, game) for _ in range(4)])
        assert {each.json()["results"][0]["game"]["status"] for each in answers} == {"won"}
    assert browser.get("stats/").json()["overall"]["won"] == Game.objects.count() == len(ROUNDS)
    assert_totals_hold()


def test_two_players_winning_several_games_at_once_each_count_their_own():
    browsers = [new_browser(), new_browser()]
    games = [(browser, browser.start()) for browser in browsers for _ in range(3)]
    answers = run_concurrently(
        *[partial(browser.tab().move, game, 0, LINE) for browser, game in games]
    )
    assert statuses(answers) == [200] * 6
    assert [browser.get("stats/").json()["overall"]["won"] for browser in browsers] == [3, 3]
    assert_totals_hold()


def test_a_move_made_during_the_search_for_a_finish_is_kept(interleave):
    browser, base = new_browser(), YUKON.face_up_at
    game = browser.start(entries=LINE[:base])
    interleave(solver, "finish", partial(browser.tab().move, game, base, ["undo"]))
    assert refusal(browser.post(f"games/{game}/finish/", {"base": base})) == (409, "conflict")
    assert browser.game(game)["log"] == [*LINE[:base], "undo"]


STEPS = pytest.mark.parametrize(
    "step",
    [(raw_queries, "read_session"), (logs, "advance")],
    ids=["session read", "entries played"],
)


@STEPS
@pytest.mark.parametrize("is_new", [True, False])
def test_a_write_overtaken_by_a_merge_lands_in_the_merged_player(interleave, step, is_new):
    host, guest, game = new_browser(), new_browser(), upload_of(LINE)
    if not is_new:
        guest.start(id=game["id"])
    interleave(*step, partial(guest.tab().join, host.key()))
    answer = guest.upload(game) if is_new else guest.move(game["id"], 0, LINE)
    assert answer.status_code == 200
    assert host.game(game["id"])["log"] == LINE
    assert_totals_hold()


def test_a_write_to_a_log_that_a_merge_replaces_is_a_conflict(interleave):
    host, guest = new_browser(), new_browser()
    game = host.start(entries=["hint"])
    guest.start(id=game, entries=LINE)
    interleave(logs, "advance", partial(guest.join, host.key()))
    assert refusal(host.move(game, 1, ["peek"])) == (409, "conflict")
    assert host.game(game)["log"] == LINE
    assert_totals_hold()


@STEPS
@pytest.mark.parametrize("is_new", [True, False])
def test_a_write_overtaken_by_deletion_brings_nothing_back(interleave, step, is_new):
    browser = new_browser()
    game = browser.start()
    interleave(*step, partial(browser.tab().send, "DELETE", "player/"))
    answer = browser.upload(upload_of(LINE)) if is_new else browser.move(game, 0, LINE)
    assert refusal(answer) == (410, "player_deleted")
    assert (Player.objects.count(), Game.objects.count()) == (0, 0)


def test_a_browser_disconnected_in_mid_request_cannot_take_the_player_over(interleave):
    owner, other = new_browser(), new_browser()
    other.join(owner.key())
    interleave(
        raw_queries, "read_session", partial(owner.post, "player/key/", {"disconnect": True})
    )
    assert refusal(other.post("player/key/", {"disconnect": True})) == (410, "disconnected")
    assert owner.get("player/").status_code == 200


def test_two_players_joining_each_other_while_they_play_become_one_and_lose_nothing():
    for _ in ROUNDS:
        one, two = new_browser(), new_browser()
        games = [one.start(), two.start()]
        answers = run_concurrently(
            partial(one.tab().join, two.key()),
            partial(two.tab().join, one.key()),
            partial(one.tab().move, games[0], 0, LINE[:5]),
            partial(two.tab().move, games[1], 0, LINE[:5]),
        )
        # The second join finds its key gone with the player that the first one merged away.
        assert statuses(answers) == [200, 200, 200, 404]
        assert [one.game(game)["log"] for game in games] == [LINE[:5]] * 2
        assert one.get("sync/").json() == two.get("sync/").json()
    assert_totals_hold()


def test_a_join_racing_the_hosts_deletion_happens_wholly_or_not_at_all():
    for _ in ROUNDS:
        host, guest = new_browser(), new_browser()
        game = guest.start(entries=LINE[:2])
        joined, deleted = run_concurrently(
            partial(guest.tab().join, host.key()), partial(host.send, "DELETE", "player/")
        )
        afterwards = guest.get(f"games/{game}/")
        assert deleted.status_code == 204
        assert (joined.status_code, afterwards.status_code) in [(200, 410), (404, 200)]
    assert_totals_hold()
