"""When a search fails, the page says the true reason, logs the error, and can try again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    YUKON,
    dialogs,
    notice,
    played_by_hints,
    put_on_server,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.review import (
    RIGHT_KING,
    WRONG_KING,
    drag_on_board,
    review_from_history,
    select_mistake,
)
from tests.browser.test_solver_page import ENDING

BUG = "Something went wrong on this page."
NOT_DOWNLOADED = "This part of the game could not be downloaded."
SEARCH_CODE = re.compile(r"/assets/(worker|dispatcher)-[^/]*\.js")
STUCK_DEAL = 11

# Takes the input away from one kind of search, so that the search itself throws in its worker.
BREAK_SEARCH = """(kind) => {
    window.brokenSearch = kind;
    const post = Worker.prototype.postMessage;
    Worker.prototype.postMessage = function (request) {
        post.call(this, request.kind === window.brokenSearch ? {...request, input: null} : request);
    };
}"""


class Bug:
    """Makes one kind of search throw, on the pages that the player opens from now on."""

    message = BUG

    def __init__(self, player, kind):
        self.player = player
        player.page.add_init_script(f"({BREAK_SEARCH})({kind!r})")

    def expect_logged_and_repair(self):
        page, errors = self.player.page, self.player.errors
        eventually(lambda: page.evaluate("true") and bool(errors), True)
        page.evaluate("window.brokenSearch = null")
        assert all("TypeError" in error for error in errors)
        errors.clear()


class FailedDownload:
    """Keeps the code of every search from arriving."""

    message = NOT_DOWNLOADED

    def __init__(self, player, _kind):
        self.page, self.logged = player.page, []
        self.page.context.route(SEARCH_CODE, lambda route: route.abort())
        self.page.on("console", lambda line: self.logged.append(line.text))

    def is_logged(self):
        self.page.evaluate("true")  # Lets Playwright deliver the console's events.
        return any("search code could not be downloaded" in line for line in self.logged)

    def expect_logged_and_repair(self):
        eventually(self.is_logged, True)
        self.page.context.unroute(SEARCH_CODE)


either_failure = pytest.mark.parametrize("failure_kind", [Bug, FailedDownload])


@either_failure
def test_a_hint(player, failure_kind):
    failure = failure_kind(player, "hint")
    player.open("yukon", 1).button("Hint").click()
    expect(player.page.get_by_text(failure.message)).to_be_visible()
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(player.page.locator("main .hinted")).to_have_count(1)
    eventually(player.server_logs, [["hint"]])


@either_failure
def test_finish_game(player, failure_kind):
    failure = failure_kind(player, "checkEnding")
    player.resume(*ALL_BUT_WON)
    expect(player.page.get_by_text(failure.message)).to_contain_text("could not check")
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(player.button("Finish game")).to_be_visible()


@pytest.mark.parametrize("then", ["a hint", "going online"])
def test_a_dead_end(player, then):
    failure = Bug(player, "checkEnding")
    player.resume(*played_by_hints("russian", STUCK_DEAL))
    failure.expect_logged_and_repair()
    if then == "a hint":
        player.button("Hint").click()
    else:
        player.page.context.set_offline(True)
        player.page.context.set_offline(False)
    notice(player, "No way forward")


def test_the_analysis_in_statistics(player):
    put_on_server(player, WRONG_KING._replace(line=[*WRONG_KING.line, "resign"]))
    failure = Bug(player, "reviewGame")
    player.open("yukon", 1).from_menu("Statistics")
    dialog = player.dialog("Statistics")
    expect(dialog).to_contain_text(BUG)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(player.button("Learn to avoid it")).to_be_enabled(timeout=90_000)


def test_a_dead_end_in_history(player):
    stuck = played_by_hints("russian", STUCK_DEAL)
    put_on_server(player, stuck._replace(line=[*stuck.line, "resign"]))
    failure = Bug(player, "checkEnding")
    player.open("yukon", 1).from_menu("History")
    expect(player.dialog("History").get_by_role("listitem")).to_contain_text("Lost")
    failure.expect_logged_and_repair()
    player.page.keyboard.press("Escape")
    player.from_menu("History")
    expect(player.dialog("History").get_by_role("listitem")).to_contain_text("No way forward")


@either_failure
def test_can_i_still_win_with_the_server_out_of_reach(player, failure_kind):
    failure = failure_kind(player, "analyse")
    player.page.route("**/analysis/", lambda route: route.abort())
    player.open("yukon", YUKON.deal).from_menu("Can I still win?")
    expect(notice(player, "The solver could not answer")).to_contain_text(failure.message)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    notice(player, "Yes, you can still win")


def test_can_i_still_win_logs_a_failure_that_the_server_makes_up_for(player):
    failure = Bug(player, "analyse")
    player.open("yukon", YUKON.deal).from_menu("Can I still win?")
    notice(player, "Yes, you can still win")
    failure.expect_logged_and_repair()


def test_a_review_and_then_its_puzzle(new_player):
    player = new_player(**PHONE)
    failure = Bug(player, "reviewGame")
    review = review_from_history(player.resume(*WRONG_KING))
    expect(review).to_contain_text(failure.message)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(review.get_by_role("status")).to_contain_text("1 mistake", timeout=90_000)

    player.page.evaluate("window.brokenSearch = 'judgeRetry'")
    select_mistake(review)
    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    drag_on_board(player, puzzle, RIGHT_KING)
    expect(puzzle.get_by_role("status")).to_contain_text(failure.message)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(puzzle.get_by_role("status")).to_contain_text("Yes, that is better")


def test_where_a_game_was_lost(player):
    failure = Bug(player, "findLesson")
    review_from_history(player.resume(*WRONG_KING))
    player.button("Where was it lost?").click()
    lesson = player.dialog("Where was it lost?")
    expect(lesson).to_contain_text(failure.message, timeout=90_000)
    failure.expect_logged_and_repair()
    assert "peek" not in player.server_logs()[0]
    player.button("Try again").click()
    expect(lesson).to_contain_text("your last chance to win", timeout=90_000)


def test_making_a_puzzle(player):
    failure = Bug(player, "makePuzzle")
    player.open("yukon", 1).from_menu("Puzzles")
    puzzles = player.dialog("Puzzles")
    expect(puzzles).to_contain_text(failure.message)
    expect(puzzles.get_by_role("progressbar")).to_have_count(0)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(puzzles).to_contain_text("Turn a card over in 3 moves")


def test_the_solver_page(player):
    failure = Bug(player, "findPlan")
    player.page.goto(ENDING)
    solver = player.dialog("Solver")
    expect(solver).to_contain_text(failure.message)
    failure.expect_logged_and_repair()
    player.button("Try again").click()
    expect(solver).to_contain_text("Next:")


def test_finding_a_winnable_deal(player):
    catalogue = {"variants": {"yukon": {"easy": [1], "medium": [], "hard": []}}}
    player.page.route("**/winnable/", lambda route: route.fulfill(json=catalogue))
    failure = Bug(player, "findDeal")
    player.open("yukon", 1).button("New").click()
    player.dialog("New game").get_by_role("radio", name="Easy").check()
    player.button("Deal").click()
    expect(player.dialog("New game")).to_contain_text(failure.message)
    failure.expect_logged_and_repair()
    player.button("Deal").click()
    expect(dialogs(player)).to_have_count(0, timeout=90_000)
