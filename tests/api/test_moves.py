import pytest
from django.db import connection

from games.engine import digest
from games.models import MAX_LOG
from tests.api.client import YUKON, refusal, statements, stored
from tests.support.games import LOST, WINS

LINE = YUKON.line
EARLY, LATE = "2026-05-01T08:00:00.000Z", "2026-05-01T09:00:00.000Z"


@pytest.mark.parametrize("known", WINS.values(), ids=WINS)
def test_a_game_of_each_variant_is_won_and_counted(browser, known):
    game = browser.game(browser.start(known, known.line))
    assert (game["status"], game["log"], game["digest"]) == ("won", known.line, digest(known.line))
    assert game["ended_at"] == game["played_at"]
    assert set(game["foundations"]["S"]) == {13}
    figures = browser.get("stats/").json()["variants"][known.variant]
    assert (figures["played"], figures["won"]) == (1, 1)


def test_undo_restores_the_board_and_the_score_but_lengthens_the_log(browser):
    game = browser.start(entries=LINE[:4])
    before = browser.game(game)
    browser.move(game, 4, LINE[4:30])
    after = browser.move(game, 30, ["undo"] * 26).json()
    assert (after["revision"], after["moves"]) == (56, 4)
    assert all(after[part] == before[part] for part in ["columns", "foundations", "score"])


def test_a_lost_or_resigned_game_is_reopened_by_undo(browser):
    game, base = browser.start(LOST, LOST.line), len(LOST.line)
    assert browser.game(game)["status"] == "lost"
    assert browser.move(game, base, ["resign"]).json()["status"] == "resigned"
    assert browser.move(game, base + 1, ["hint"]).json()["status"] == "resigned"
    reopened = browser.move(game, base + 2, ["undo"]).json()
    assert (reopened["status"], reopened["ended_at"]) == ("playing", None)


def test_a_retry_changes_nothing(browser):
    game = browser.start(entries=LINE)
    before = stored()
    for base, end in [(0, len(LINE)), (3, 5), (7, 7)]:
        answer = browser.move(game, base, LINE[base:end], base_digest=digest(LINE[:base]))
        assert (answer.status_code, answer.json()["revision"]) == (200, len(LINE))
    assert stored() == before


def test_entries_already_held_are_skipped_and_the_rest_appended(browser):
    game = browser.start(entries=LINE[:3])
    assert browser.move(game, 1, LINE[1:6]).status_code == 200
    assert browser.game(game)["log"] == LINE[:6]


@pytest.mark.parametrize(
    ("base", "entries", "more"),
    [
        (2, ["hint"], {}),
        (1, [LINE[1], "hint", "undo"], {}),
        (4, ["hint"], {}),
        (4, [], {}),
        (3, ["hint"], {"base_digest": digest(["hint"] * 3)}),
        (2, LINE[2:4], {"base_digest": digest(["hint"] * 2)}),
    ],
)
def test_a_write_that_does_not_follow_from_the_log_is_a_conflict(browser, base, entries, more):
    game = browser.start(entries=LINE[:3])
    before = stored()
    answer = browser.move(game, base, entries, elapsed_ms=99, **more)
    assert refusal(answer) == (409, "conflict")
    assert answer.json()["game"] == browser.game(game)
    assert stored() == before


@pytest.mark.parametrize("illegal", ["t1-t1:1", "t9-f", "t2-t3:99", "fH-t2"])
def test_an_illegal_entry_is_named_by_its_place_in_the_request_and_nothing_is_kept(
    browser, illegal
):
    game = browser.start(entries=LINE[:1])
    before = stored()
    answer = browser.move(game, 0, [*LINE[:2], illegal, "hint"])
    assert (*refusal(answer), answer.json()["index"]) == (422, "illegal_move", 2)
    assert stored() == before


@pytest.mark.parametrize("entry", ["undo", "hint", "resign", LINE[0]])
def test_nothing_follows_a_win(browser, entry):
    game = browser.start(entries=LINE)
    assert refusal(browser.move(game, len(LINE), [entry])) == (422, "game_over")


def test_the_larger_elapsed_time_stands_and_no_entry_is_needed_to_save_it(browser):
    game = browser.start()
    assert browser.move(game, 0, LINE[:1], elapsed_ms=5000).json()["elapsed_ms"] == 5000
    assert browser.move(game, 1, LINE[1:2], elapsed_ms=10).json()["elapsed_ms"] == 5000
    browser.move(game, 2, [], elapsed_ms=7000)
    assert browser.game(game)["elapsed_ms"] == 7000


def test_played_at_follows_new_entries_and_no_late_retry(browser):
    game = browser.start()
    browser.move(game, 0, LINE[:1], played_at=LATE)
    assert browser.move(game, 0, LINE[:1], played_at=EARLY).json()["played_at"] == LATE
    assert browser.move(game, 1, LINE[1:], played_at=EARLY).json()["ended_at"] == EARLY
    assert browser.move(game, 1, LINE[1:], played_at=LATE).json()["ended_at"] == EARLY


def test_a_request_holds_2000_entries_and_a_log_20000(browser):
    game = browser.start()
    assert refusal(browser.move(game, 0, ["hint"] * 2001)) == (413, "too_large")
    for base in range(0, MAX_LOG, 2000):
        assert browser.move(game, base, ["hint"] * 2000).status_code == 200
    assert refusal(browser.move(game, MAX_LOG, LINE[:1])) == (413, "log_full")
    assert browser.move(game, MAX_LOG - 1, ["hint"]).json()["revision"] == MAX_LOG


def test_an_ordinary_move_reads_the_game_without_its_log_and_then_saves(browser):
    game = browser.start(entries=LINE[:1])
    with statements() as run:
        assert browser.move(game, 1, LINE[1:2]).status_code == 200
    assert len(run) == {"postgresql": 3, "sqlite": 4}[connection.vendor]
    assert "log" not in run[1]


@pytest.mark.parametrize("entries", [["hint"], ["peek"], ["resign"], ["resign", "peek"], []])
@pytest.mark.parametrize("time", [{"played_at": LATE}, {}])
def test_only_a_move_or_an_undo_changes_when_a_game_was_last_played(browser, entries, time):
    game = browser.start()
    browser.move(game, 0, LINE[:1], played_at=EARLY)
    assert browser.move(game, 1, entries, **time).json()["played_at"] == EARLY
    resent = browser.move(game, 0, [*LINE[:1], *entries, "peek"], **time)
    assert resent.json()["played_at"] == EARLY
    undone = browser.move(game, len(entries) + 2, ["undo"], played_at=LATE)
    assert undone.json()["played_at"] == LATE
