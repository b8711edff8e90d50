"""The review of a game, and practising its mistakes."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    YUKON,
    expect_board,
    first_moves,
    notice,
    played_by_hints,
    put_on_server,
    wait_until_still,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_sync
from tests.support.games import KnownGame

CARELESS = KnownGame(
    "yukon",
    12,
    [
        "t4-t5:3",
        "t3-t6:4",
        "t7-t3:3",
        "t5-t7:8",
        "t2-f",
        "t7-t2:6",
        "t2-t1:7",
        "t6-t7:5",
        "t7-t6:4",
    ],
)
MISTAKE = 7
BETTER = "t7-t1:1"


def review_from_history(player):
    player.from_menu("History")
    player.dialog("History").get_by_role("listitem").first.get_by_role("button").click()
    player.dialog("Yukon (Classic)").get_by_role("button", name="Review").click()
    return finished_review(player)


def finished_review(player):
    review = player.dialog("Review")
    expect(review.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
    return review


def drag_on_practice_board(player, dialog, move):
    source, target, count = re.fullmatch(r"(t\d+)-(t\d+):(\d+)", move).groups()
    wait_until_still(player)
    cards = [card.bounding_box() for card in dialog.locator(f'[data-pile="{source}"]').all()]
    card = sorted(cards, key=lambda box: box["y"])[-int(count)]
    slot = dialog.locator(f'[data-slot="{target}"]').bounding_box()
    player.page.mouse.move(card["x"] + 20, card["y"] + 5)
    player.page.mouse.down()
    player.page.mouse.move(slot["x"] + 20, slot["y"] + 5)
    player.page.mouse.up()


def test_a_loss_by_hints_has_no_mistake_and_only_asking_the_solver_is_a_peek(new_player):
    known = played_by_hints("yukon", 101654)
    player = new_player(**PHONE).resume(*known)
    notice(player, re.compile("No (way forward|moves left)")).get_by_text(
        "Review", exact=True
    ).click()
    review = finished_review(player)
    expect(review.get_by_role("status")).to_contain_text("No mistake")
    expect(review.locator(".exposed")).to_have_count(0)
    eventually(player.server_logs, [[*known.line, "hint"]])

    player.button("Where was it lost?").click()
    expect(review).to_contain_text(re.compile(r"Unlucky: move \d+ was sound"))
    expect(review.locator(".exposed")).to_have_count(1)
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []
    eventually(player.server_logs, [[*known.line, "hint", "peek"]])

    safe = player.api("POST", "analysis/", known._asdict())["last_winnable"]
    player.button(f"Go back to move {safe}").click()
    player.expect_game(*first_moves(known, safe))


def test_a_mistake_is_drawn_explained_and_set_as_a_puzzle(player):
    review = review_from_history(player.resume(*CARELESS))
    expect(review.get_by_role("status")).to_contain_text("1 mistake")
    player.button(f"Mistake at move {MISTAKE + 1}").click()
    expect_board(review, first_moves(CARELESS, MISTAKE))
    expect(review.locator(".played-move, .better-move")).to_have_count(2)
    expect(review.locator(".played")).to_contain_text(re.compile(r"\. (It|The) "))
    graph, board = (review.locator(part).bounding_box() for part in (".graph", ".card-table"))
    assert graph["x"] > board["x"] + board["width"]

    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    drag_on_practice_board(player, puzzle, CARELESS.line[MISTAKE])
    expect(puzzle.get_by_role("status")).to_contain_text("the move that you played")
    player.button("Once more").click()
    expect_board(puzzle, first_moves(CARELESS, MISTAKE))
    drag_on_practice_board(player, puzzle, BETTER)
    expect(puzzle.get_by_role("status")).to_contain_text("Yes")
    expect_sync(player, "saved")
    assert player.server_logs() == [[*CARELESS.line, "hint"]]


def test_a_win_is_reviewed_offline_and_a_tap_on_the_graph_goes_to_that_position(new_player):
    player = new_player(**PHONE, service_workers="allow").resume(*ALL_BUT_WON)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")
    player.page.context.set_offline(True)
    player.play(YUKON.line[-1:])
    player.dialog("You won").get_by_role("button", name="Review").click()
    review = finished_review(player)
    expect(review.get_by_role("status")).to_contain_text("You won")
    graph = review.locator(".graph")
    graph.tap(position={"x": graph.bounding_box()["width"] * 0.75, "y": 20})
    moves = int(review.get_by_role("slider").input_value())
    assert moves == pytest.approx(len(YUKON.line) * 0.75, abs=4)
    expect_board(review, first_moves(YUKON, moves))
    player.page.go_back()
    player.dialog("You won")


def test_the_mistakes_of_past_games_are_practised_together(player):
    for _ in range(2):
        put_on_server(player, CARELESS._replace(line=[*CARELESS.line, "resign"]))
    player.open("yukon", 1).from_menu("History")
    player.dialog("History").get_by_role("button", name="Practise your mistakes").click()
    puzzle = player.dialog("Practise your mistakes")
    expect(puzzle).to_contain_text("1 of 2", timeout=90_000)
    player.button("Show me").click()
    expect(puzzle.locator(".better-move")).to_have_count(1)
    player.button("Next").click()
    expect(puzzle).to_contain_text("2 of 2")
    expect(puzzle.locator(".better-move")).to_have_count(0)


def test_a_puzzle_judges_a_move_that_would_turn_a_card_without_showing_the_card(player):
    known = KnownGame("yukon", 17, ["t3-t5:5", "t5-f", "t5-t3:6"])
    review = review_from_history(player.resume(*known))
    review.get_by_role("button", name=re.compile("(Slip|Mistake) at move 3")).click()
    player.button("Try again").click()
    puzzle = player.dialog("Try again")
    drag_on_practice_board(player, puzzle, "t3-t5:1")
    expect(puzzle.get_by_role("status")).to_contain_text(re.compile("^(Yes|No|Not)"))
    expect_board(puzzle, first_moves(known, 2))
