"""What the page says and does around a reset of the statistics."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.finger import clock_stopped
from tests.browser.helpers.history import (
    NOON,
    expect_figures,
    open_statistics,
    open_with_games,
    past_game,
    player_at_time,
    server_count,
)
from tests.browser.helpers.panels import ALL_BUT_WON, YUKON, deal_new_game, wait_until_still
from tests.browser.helpers.player import eventually

LEFT_OUT = "You began this game before you reset your statistics, so it is not counted."


def reset(player):
    open_statistics(player)
    player.button("Reset statistics").click()
    player.dialog("Reset statistics?").get_by_role("button", name="Reset", exact=True).click()
    expect(player.dialog("Statistics")).to_contain_text("Counted since")
    player.button("Close").click()


@pytest.mark.parametrize("help_used", [[], ["peek"]], ids=["clean", "solver"])
def test_the_win_screen_says_that_a_game_from_before_the_reset_is_left_out(player, help_used):
    player.resume("yukon", YUKON.deal, [*help_used, *ALL_BUT_WON.line])
    reset(player)
    player.play(YUKON.line[-1:])
    win_screen = player.dialog("You won")
    expect(win_screen).to_contain_text(LEFT_OUT)
    expect(win_screen.get_by_role("list", name="New records")).to_have_count(0)


def test_leaving_such_a_game_as_good_as_won_does_not_say_that_it_counts(player):
    player.resume("yukon", YUKON.deal, YUKON.line[:-6])
    expect(player.button("Finish game")).to_be_visible()
    reset(player)
    deal_new_game(player)
    expect(player.page.get_by_text("as good as won")).to_contain_text("finished for you")
    expect(player.dialog("You won")).to_contain_text(LEFT_OUT)


def test_a_deal_with_a_hint_but_no_move_counts_after_a_reset_and_keeps_its_hint(player):
    player.resume("yukon", YUKON.deal, ["hint"])
    reset(player)
    player.play(YUKON.line[:1])
    eventually(lambda: server_count(player), (1, 0))
    assert ["hint", YUKON.line[0]] in player.server_logs()


@pytest.mark.parametrize("press", ["double click", "double Enter"])
def test_a_doubled_press_undoes_only_one_reset(new_player, press):
    player = player_at_time(new_player)
    player.api("POST", "session/")
    moments = [(NOON - dt.timedelta(days=days)).isoformat() for days in (4, 2)]
    player.api(
        "POST", "stats/resets/", {"resets": [{"since": m, "undone": False} for m in moments]}
    )
    open_with_games(player, [past_game(YUKON, days_ago) for days_ago in (5, 3, 1)])
    panel = open_statistics(player)
    expect_figures(panel, {"Played": "1"})
    wait_until_still(player)

    with clock_stopped(player.page):
        if press == "double click":
            player.button("Undo reset").dblclick()
        else:
            player.button("Undo reset").press("Enter")
            player.page.keyboard.press("Enter")
    expect(panel).to_contain_text("Counted since 7 March 2026.")
    expect(panel.get_by_text("An earlier reset still applies.")).to_be_in_viewport(ratio=0.9)
    eventually(lambda: server_count(player), (2, 2))

    player.button("Undo reset").press("Space")
    expect_figures(panel, {"Played": "3"})


def test_a_double_click_makes_only_one_reset(new_player):
    player = open_with_games(player_at_time(new_player), [past_game(YUKON)])
    open_statistics(player)
    player.button("Reset statistics").click()
    question = player.dialog("Reset statistics?")
    wait_until_still(player)
    with clock_stopped(player.page):
        question.get_by_role("button", name="Reset", exact=True).dblclick()
    player.button("Undo reset").press("Enter")
    expect_figures(player.dialog("Statistics"), {"Played": "1"})
