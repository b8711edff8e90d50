"""Whole visits on a phone, as a real player has them: with animations and the service worker on."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import Finger
from tests.browser.helpers.history import NOON, player_at_time
from tests.browser.helpers.panels import deal_new_game, first_moves, notice, wait_until_still
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import (
    choose_file,
    expect_statistics,
    expect_sync,
    open_data,
    played_logs,
)
from tests.support.dailies import daily_win
from tests.support.games import LOST, WINS

pytestmark = pytest.mark.journey

YUKON = WINS["yukon"]


def visit_and_return(player):
    """Makes a first visit, and comes back once the service worker serves the page."""
    player.page.goto("/")
    player.page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    assert player.page.reload().from_service_worker
    expect(player.page.locator("main [data-card]")).to_have_count(31)
    return player


def play_by_touch(player, moves):
    finger = Finger(player.page)
    for move in moves:
        finger.drag(*player.route(move))
        player.state = player.state.extend([move])
        player.expect_table()


def test_a_newcomer_deals_wins_and_finds_the_win_in_statistics_and_history(new_player):
    player = visit_and_return(new_player(**PHONE))
    player.button("Dismiss").tap()
    deal_new_game(player, typed=str(YUKON.deal))
    player.expect_game("yukon", YUKON.deal)
    play_by_touch(player, YUKON.line[: YUKON.face_up_at])
    player.button("Finish game").tap()
    expect(player.dialog("You won")).to_contain_text("A win without help")
    player.button("Play another").tap()
    expect(player.page.locator('[data-counter="moves"]')).to_have_text("0")
    expect_sync(player, "saved")
    expect_statistics(player, played=1, won=1)
    player.from_menu("History")
    expect(player.dialog("History").get_by_role("listitem")).to_contain_text(["Won"])


def test_a_hint_an_undo_and_moves_made_offline_outlive_a_reload_and_reach_the_server(new_player):
    player = visit_and_return(new_player(**PHONE)).open("yukon", YUKON.deal)
    one, two, three = YUKON.line[:3]
    play_by_touch(player, [one, two])
    player.page.context.set_offline(True)
    player.button("Undo").tap()
    player.expect_game(*first_moves(YUKON, 1))
    player.button("Hint").tap()
    expect(player.page.locator("main .hinted")).to_have_count(1)
    play_by_touch(player, [two, three])
    expect_sync(player, "offline")

    player.page.reload()
    player.expect_table()
    player.page.context.set_offline(False)
    eventually(lambda: played_logs(player), [[one, two, "undo", "hint", two, three]])
    expect_sync(player, "saved")


def test_a_lost_game_is_reviewed_and_played_on_from_an_earlier_move(new_player):
    player = visit_and_return(new_player(**PHONE)).open(LOST.variant, LOST.deal)
    play_by_touch(player, LOST.line)
    notice(player, "No moves left").get_by_role("button", name="Review").tap()
    review = player.dialog("Review")
    expect(review.get_by_role("progressbar")).to_have_count(0, timeout=90_000)
    expect(review.get_by_role("status")).to_contain_text(re.compile("mistake", re.IGNORECASE))
    player.page.go_back()
    expect(review).to_be_hidden()
    wait_until_still(player)
    player.button("Undo").tap()
    player.expect_game(*first_moves(LOST, -1))


def test_the_daily_deal_is_won_and_starts_a_streak(new_player):
    known = daily_win("russian", NOON.date())
    player = visit_and_return(player_at_time(new_player, **PHONE))
    player.button("Daily").tap()
    player.button("Play Russian").tap()
    player.expect_game(known.variant, known.deal)
    last_tableau_move = max(n for n, move in enumerate(known.line, 1) if not move.endswith("-f"))
    play_by_touch(player, known.line[: max(last_tableau_move, known.face_up_at)])
    player.button("Finish game").tap()
    expect(player.dialog("You won")).to_contain_text("Won: the daily of 11 Mar")
    eventually(lambda: player.api("GET", "stats/")["daily"]["best_streak"], 1)


def test_games_are_exported_deleted_and_imported_again(new_player):
    player = visit_and_return(new_player(**PHONE)).open("yukon", YUKON.deal)
    play_by_touch(player, YUKON.line[:2])
    expect_sync(player, "saved")
    open_data(player)
    with player.page.expect_download() as download:
        player.button("Export").tap()
    player.button("Delete everything").tap()
    player.button("Delete for good").tap()
    expect(player.page.locator('[data-counter="moves"]')).to_have_text("0")
    expect_sync(player, "saved")
    assert played_logs(player) == []

    player.page.reload()
    panel = open_data(player)
    choose_file(player, "games.json", download.value.path().read_bytes())
    expect(panel.get_by_role("status")).to_contain_text("Imported 1 game")
    eventually(lambda: played_logs(player), [YUKON.line[:2]])
    player.button("Close").tap()
    player.expect_game(*first_moves(YUKON, 2))
