import json

import pytest

from games import solver
from games.engine import VARIANTS, format_entry, replay
from games.solver import catalogue
from tests.api.client import YUKON, Browser, refusal, stored
from tests.boards.formats import as_json
from tests.solver.late_positions import position_that_needs_a_take_back
from tests.solver.small_positions import layout
from tests.support.games import LOST, WINS

OPEN = YUKON.face_up_at


def finish(browser, game, base, **more):
    return browser.post(f"games/{game}/finish/", {"base": base, **more})


def analyse(browser, known, line):
    return browser.post("analysis/", {"variant": known.variant, "deal": known.deal, "line": line})


def wins(known, line):
    return replay(VARIANTS[known.variant], known.deal, line).status == "won"


@pytest.mark.parametrize("known", WINS.values(), ids=WINS)
def test_finish_appends_a_win_once_however_often_it_is_asked(browser, known):
    opening = known.line[: known.face_up_at]
    game = browser.start(known, opening)
    first, again = [finish(browser, game, len(opening), elapsed_ms=90_000) for _ in range(2)]
    assert (first.json()["status"], first.json()["elapsed_ms"]) == ("won", 90_000)
    assert again.json() == first.json()
    assert browser.game(game)["log"] == opening + first.json()["entries"]
    assert wins(known, browser.game(game)["log"])
    assert browser.get("stats/").json()["variants"][known.variant]["won"] == 1


def test_finish_is_refused_while_a_card_is_face_down(browser):
    game = browser.start(entries=YUKON.line[: OPEN - 1])
    before = stored()
    assert refusal(finish(browser, game, OPEN - 1)) == (422, "cannot_finish")
    assert stored() == before


def test_finish_is_refused_when_no_win_is_found(browser, monkeypatch):
    monkeypatch.setattr(solver, "finish", lambda *_: None)
    game = browser.start(entries=YUKON.line[:OPEN])
    assert refusal(finish(browser, game, OPEN)) == (422, "cannot_finish")


def test_finish_needs_the_log_as_it_stands(browser):
    game = browser.start(entries=YUKON.line[: OPEN + 1])
    assert refusal(finish(browser, game, OPEN)) == (409, "conflict")
    assert refusal(finish(browser, game, OPEN + 2)) == (409, "conflict")
    assert refusal(finish(browser, game, OPEN + 1, base_digest="0" * 8)) == (409, "conflict")


def test_a_game_won_by_hand_cannot_be_finished(browser):
    game = browser.start(entries=YUKON.line)
    assert refusal(finish(browser, game, len(YUKON.line))) == (422, "game_over")
    assert refusal(finish(browser, game, 0)) == (409, "conflict")


def test_analysis_of_a_winnable_position_gives_a_line_that_wins_and_stores_nothing(browser):
    before, line = stored(), YUKON.line[:OPEN]
    found = analyse(browser, YUKON, line).json()
    assert (found["verdict"], found["last_winnable"], found["first_lost"]) == (
        "winnable",
        OPEN,
        None,
    )
    assert wins(YUKON, line + found["line"])
    assert stored() == before


def test_analysis_of_a_lost_position_says_so(browser):
    found = analyse(browser, LOST, LOST.line).json()
    assert (found["verdict"], found["line"]) == ("unwinnable", [])
    assert found["first_lost"] <= len(LOST.line)


def test_analysis_refuses_what_the_rules_refuse(browser):
    illegal = analyse(browser, YUKON, [YUKON.line[0], "t1-t1:1"])
    assert (*refusal(illegal), illegal.json()["index"]) == (422, "illegal_move", 1)
    assert refusal(analyse(browser, YUKON, [*YUKON.line, "t1-f"])) == (422, "game_over")
    assert refusal(analyse(browser, YUKON, ["undo"])) == (400, "malformed")
    blocked = YUKON._replace(variant="russian", deal=265)
    assert refusal(analyse(browser, blocked, [])) == (422, "blocked_deal")
    assert refusal(analyse(Browser(), YUKON, [])) == (403, "no_session")


def ask_about(browser, *columns, **more):
    question = {"variant": "yukon", "line": [], **json.loads(layout(*columns)), **more}
    return browser.post("analysis/", question)


def test_analysis_takes_columns_in_place_of_a_deal(browser):
    found = ask_about(browser, "KC / QC", "KD", line=["t2-f"]).json()
    assert (found["verdict"], found["line"]) == ("winnable", ["t1-f", "t1-f"])
    found = ask_about(browser, "JC KC / QC", variant="russian").json()
    assert (found["verdict"], found["first_lost"]) == ("unwinnable", 0)


def test_analysis_can_forbid_take_backs(browser):
    columns = json.loads(as_json(position_that_needs_a_take_back()))["columns"]

    def ask(**fields):
        question = {"variant": "yukon", "columns": columns, "line": [], **fields}
        return browser.post("analysis/", question)

    win = ask().json()["line"]
    assert win
    assert ask(take_backs=True).json()["line"] == win
    strict = ask(take_backs=False).json()
    assert (strict["verdict"], strict["first_lost"]) == ("unwinnable", 0)
    refused = ask(take_backs=False, line=win)
    assert refusal(refused) == (422, "illegal_move")
    assert win[refused.json()["index"]].startswith("f")
    for value in ("false", 0, None):
        assert refusal(ask(take_backs=value)) == (400, "malformed")


def test_analysis_refuses_columns_that_are_no_position(browser):
    twice = ask_about(browser, "KC", "KC")
    assert refusal(twice) == (422, "bad_position")
    assert "KC appears 2 times" in twice.json()["detail"]
    assert refusal(ask_about(browser, "?? ?? / KC", "KD KH KS QC QD QH JC JD JH")) == (
        422,
        "bad_position",
    )
    assert refusal(ask_about(browser, "KC", line=["t2-f"])) == (422, "illegal_move")
    assert refusal(ask_about(browser, "KC", deal=2)) == (400, "malformed")
    assert refusal(browser.post("analysis/", {"variant": "yukon", "line": []})) == (
        400,
        "malformed",
    )


@pytest.mark.parametrize("variant", VARIANTS)
def test_winnable_deals_need_no_session_can_be_cached_and_are_won(browser, variant):
    answer = Browser().get("winnable/")
    assert "public" in answer["Cache-Control"]
    by_difficulty = answer.json()["variants"][variant]
    assert list(by_difficulty) == ["easy", "medium", "hard"]
    known = YUKON._replace(variant=variant, deal=by_difficulty["hard"][-1])
    proof = catalogue.winning_line(VARIANTS[variant], known.deal)
    assert wins(known, map(format_entry, proof))
    assert wins(known, analyse(browser, known, []).json()["line"])
