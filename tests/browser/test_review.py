"""The review of a game: its analysis board, the lesson of a lost game, and Try again."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    UNDER_WAY,
    YUKON,
    expect_board,
    first_moves,
    notice,
    played_by_hints,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.review import (
    HARD_TO_PIN_DOWN,
    IDLE_KING,
    MISTAKE,
    RIGHT_KING,
    WRONG_KING,
    drag_on_board,
    finished_review,
    review_from_history,
    select_mistake,
)
from tests.browser.helpers.saving import expect_sync
from tests.support.games import KnownGame

BEFORE_MISTAKE = first_moves(WRONG_KING, MISTAKE)
# A card shows only a strip of itself, and has the keyboard as its alternative.
AXE_RULES = {"target-size": {"enabled": False}}


def followed_by(known, *moves):
    return known._replace(line=[*known.line, *moves])


def expect_no_scrolling(dialog):
    text = dialog.locator(".analysis-text")
    assert text.evaluate("(box) => box.scrollHeight - box.clientHeight") <= 1
    for button in dialog.locator(".analysis-actions button:visible").all():
        expect(button).to_be_in_viewport(ratio=1)


def test_a_loss_by_hints_has_no_mistake_and_ends_in_a_lesson_that_is_a_peek(new_player):
    known = played_by_hints("yukon", 101654)
    player = new_player(**PHONE).resume(*known)
    ending = notice(player, re.compile("No (way forward|moves left)"))
    ending.get_by_role("button", name="Review").click()
    review = finished_review(player)
    expect(review.get_by_role("status")).to_contain_text("No single move was a mistake")
    expect(review.locator(".analysis-text button").first).to_have_text("Where was it lost?")
    expect(review).to_contain_text("This shows face-down cards")
    expect_no_scrolling(review)
    eventually(player.server_logs, [[*known.line, "hint"]])

    player.button("Where was it lost?").click()
    lesson = player.dialog("Where was it lost?")
    safe = player.api("POST", "analysis/", known._asdict())["last_winnable"]
    expect(lesson).to_contain_text(f"Move {safe + 1} was your last chance", timeout=90_000)
    expect(lesson).to_contain_text("It was a reasonable move")
    expect(lesson).to_contain_text("The graph still shows")
    expect(lesson.locator(".better-move, .exposed, .move-list")).to_have_count(0)
    eventually(player.server_logs, [[*known.line, "hint", "peek"]])

    player.button("Show the winning move").click()
    expect_board(lesson, first_moves(known, safe))
    expect(lesson.locator(".played-move, .better-move")).to_have_count(2)
    expect(lesson).to_contain_text("You would have needed luck")
    expect_no_scrolling(lesson)
    assert player.axe_violations(**AXE_RULES) == []

    player.button("Watch the win").click()
    expect(lesson).to_contain_text("moves to the win")
    player.page.keyboard.press("End")
    expect(lesson).to_contain_text("Every card is home")
    player.page.go_back()
    expect(lesson).to_be_hidden()
    expect(review).not_to_contain_text("This shows face-down cards")


def test_the_server_is_asked_for_a_turning_point_that_the_page_cannot_prove(player):
    review_from_history(player.resume(*HARD_TO_PIN_DOWN))
    with player.page.expect_request("**/analysis/", timeout=90_000):
        player.button("Where was it lost?").click()
    lesson = player.dialog("Where was it lost?")
    expect(lesson).to_contain_text("Move 12 was your last chance to win", timeout=90_000)
    player.button("Show the winning move").click()
    player.button("Play on from here").click()
    player.expect_game(*first_moves(HARD_TO_PIN_DOWN, 11))


def test_the_lesson_says_so_if_the_game_can_still_be_won(player):
    review_from_history(player.resume(*UNDER_WAY))
    player.button("Where was it lost?").click()
    expect(player.dialog("Where was it lost?")).to_contain_text("you can still win", timeout=90_000)
    expect(player.button("Watch the win")).to_be_visible()


def test_the_winning_move_can_be_looked_for_before_it_is_shown(player):
    review_from_history(player.resume(*WRONG_KING))
    player.button("Where was it lost?").click()
    lesson = player.dialog("Where was it lost?")
    expect(lesson).to_contain_text("last chance", timeout=90_000)
    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    drag_on_board(player, puzzle, RIGHT_KING)
    expect(puzzle.get_by_role("status")).to_contain_text("Yes, that move wins")
    player.button("Done").click()
    expect(lesson).to_contain_text("The winning move: King of diamonds to an empty column.")
    expect(lesson).to_contain_text("You could have found it")


def test_a_mistake_is_a_puzzle_before_its_answer_is_shown(new_player):
    player = new_player(**PHONE).resume(*WRONG_KING)
    review = review_from_history(player)
    summary = review.get_by_role("status").inner_text()
    fall = re.search(rf"at move {MISTAKE + 1}, (from \d+% to \d+%)", summary)[1]
    assert "1 mistake" in summary
    expect(review.locator(".accuracy")).to_have_text(re.compile(r"\d+ Accuracy"))
    select_mistake(review)
    expect_board(review, BEFORE_MISTAKE)
    expect(review.locator(".played")).to_contain_text(f"Your chance fell {fall}.")
    expect(review.locator(".better-move, .better, .best-moves")).to_have_count(0)
    expect(review.locator(".analysis-text")).not_to_contain_text("King of diamonds")

    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    verdict = puzzle.get_by_role("status")
    drag_on_board(player, puzzle, WRONG_KING.line[MISTAKE])
    expect(verdict).to_contain_text("the move that you played")
    expect(verdict).to_contain_text("left the King of diamonds with nowhere to go")
    player.button("Once more").click()
    expect_board(puzzle, BEFORE_MISTAKE)

    drag_on_board(player, puzzle, IDLE_KING)
    expect(verdict).to_contain_text("That decides nothing yet")
    expect_board(puzzle, followed_by(BEFORE_MISTAKE, IDLE_KING))
    drag_on_board(player, puzzle, "t6-t1:1")
    expect(verdict).to_contain_text("Yes, that is better")
    expect(verdict).to_contain_text("Your move in the game gave 0%")
    # The moves that follow are played out, until there is no next one.
    expect(puzzle.locator(".variation").nth(2)).to_be_attached()
    expect(player.button("Next move")).to_be_disabled()
    expect_no_scrolling(puzzle)

    player.button("Done").click()
    expect(review.locator(".better")).to_contain_text("King of diamonds to an empty column")
    expect(review.locator(".played-move, .better-move")).to_have_count(2)
    expect(review.locator(".best-moves button")).to_have_count(3)
    assert player.axe_violations(**AXE_RULES) == []
    expect_sync(player, "saved")
    assert player.server_logs() == [[*WRONG_KING.line, "hint"]]

    # After the mistake every move loses, so none is offered as the best.
    player.button("Next move").click()
    expect(review.get_by_role("heading", name=f"Move {MISTAKE + 2}")).to_be_visible()
    expect(review.locator(".best-moves")).to_have_count(0)


def test_the_arrow_keys_step_wherever_the_focus_is(player):
    review = review_from_history(player.resume(*WRONG_KING))
    moves = len(WRONG_KING.line)
    for focused in ("h2", "[data-card][tabindex='0']", "input", ".move-list [aria-current]"):
        review.locator(focused).focus()
        player.page.keyboard.press("ArrowLeft")
        moves -= 1
        expect_board(review, first_moves(WRONG_KING, moves))
    player.page.keyboard.press("Home")
    player.page.keyboard.press("ArrowRight")
    expect_board(review, first_moves(WRONG_KING, 1))

    card = review.locator("[data-card][tabindex='0']")
    card.focus()
    pile = card.get_attribute("data-pile")
    player.page.keyboard.press("Shift+ArrowRight")
    expect(card).not_to_have_attribute("data-pile", pile)
    expect_board(review, first_moves(WRONG_KING, 1))


def test_a_tried_move_shows_its_chance_and_turns_no_new_card_without_consent(player):
    known = KnownGame("yukon", 17, ["t3-t5:5", "t5-f"])
    review = review_from_history(player.resume(*known))
    expect(review.locator(".best-moves .figure").first).to_have_text(re.compile(r"\d+%"))
    drag_on_board(player, review, "t3-t5:1")
    expect(review.locator(".tried")).to_contain_text(re.compile(r"Your chance \w+ .*\d+%"))
    expect(review).to_contain_text("a card that you never saw")
    expect(review.locator(".tried-move")).to_have_count(1)
    expect_board(review, known)
    eventually(player.server_logs, [[*known.line, "hint"]])

    player.button("Turn it over").click()
    expect_board(review, followed_by(known, "t3-t5:1"))
    eventually(player.server_logs, [[*known.line, "hint", "peek"]])
    player.button("Back to your moves").click()
    expect_board(review, known)
    review.locator(".variation button").click()
    expect_board(review, followed_by(known, "t3-t5:1"))


def test_a_puzzle_judges_a_move_that_would_turn_a_card_without_showing_the_card(player):
    known = KnownGame("yukon", 17, ["t3-t5:5", "t5-f", "t5-t3:6"])
    review = review_from_history(player.resume(*known))
    review.locator(".costliest").get_by_role("button", name=re.compile("ove 3 ")).click()
    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    drag_on_board(player, puzzle, "t3-t5:1")
    expect(puzzle.get_by_role("status")).to_contain_text(re.compile("^(Yes|No|That decides)"))
    expect_board(puzzle, first_moves(known, 2))


def test_going_back_works_after_another_tab_has_restarted_the_game(player):
    review = review_from_history(player.resume(*WRONG_KING))
    other = player.new_tab().open(*WRONG_KING)
    other.restart()
    player.expect_game(*first_moves(WRONG_KING, 0))
    select_mistake(review)
    player.button("Show me").click()
    player.button("Play on from here").click()
    player.expect_game(*BEFORE_MISTAKE)


def test_a_very_long_game_lists_only_the_moves_near_the_cursor(player):
    known = followed_by(BEFORE_MISTAKE, *[IDLE_KING, "t4-t1:10"] * 500)
    review = review_from_history(player.resume(*known))
    assert review.locator(".move-list li").count() < 100
    player.page.keyboard.press("ArrowLeft")
    expect(review.locator("[aria-current]")).to_contain_text(f"{len(known.line)}.")
    expect_board(review, first_moves(known, -1))


def test_a_win_is_reviewed_offline_and_a_tap_on_the_graph_goes_to_that_position(new_player):
    player = new_player(**PHONE, service_workers="allow").resume(*ALL_BUT_WON)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.play(YUKON.line[-1:])
    player.dialog("You won").get_by_role("button", name="Review").click()
    review = finished_review(player)
    expect(review.get_by_role("status")).to_contain_text("You won")
    expect(review.locator(".scale")).to_have_text("100%50%0%")
    graph = review.locator(".graph")
    graph.tap(position={"x": graph.bounding_box()["width"] * 0.75, "y": 20})
    moves = int(review.get_by_role("slider").input_value())
    assert moves == pytest.approx(len(YUKON.line) * 0.75, abs=4)
    expect_board(review, first_moves(YUKON, moves))
    player.page.go_back()
    player.dialog("You won")
