"""The game's clock: when it runs, the idle rule, and Pause.

The page's clock also runs by itself between the jumps, so the tests check whole minutes.
"""

import re

from playwright.sync_api import expect

from tests.browser.helpers.history import player_at_time, set_hidden
from tests.browser.helpers.player import eventually
from tests.support.games import WINS

WIN = WINS["yukon"]


def expect_minutes(player, minutes):
    expect(player.page.locator("[data-counter=time]")).to_have_text(re.compile(f"^{minutes}:"))


def expect_idle(player):
    expect(player.page.get_by_role("banner")).to_contain_text("Paused")


def test_the_clock_stops_while_hidden_and_after_two_idle_minutes_even_across_a_reload(new_player):
    player = player_at_time(new_player).open("yukon", WIN.deal)
    clock = player.page.clock
    clock.fast_forward("30:00")
    expect(player.page.locator("[data-counter=time]")).to_have_text("0:00")
    player.play(WIN.line[:1])
    set_hidden(player, True)
    clock.fast_forward("05:00:00")
    set_hidden(player, False)
    expect_minutes(player, 0)

    clock.fast_forward("10:00")
    expect_idle(player)
    expect_minutes(player, 2)
    set_hidden(player, True)
    set_hidden(player, False)
    eventually(lambda: [game["elapsed_ms"] // 60_000 for game in player.server_games()], [2])
    player.page.reload()
    player.expect_table()
    clock.fast_forward("10:00")
    expect_idle(player)
    expect_minutes(player, 2)

    player.play(WIN.line[1:2])
    clock.fast_forward("10:00")
    expect_minutes(player, 4)


def test_a_table_left_showing_adds_no_time_to_a_game_that_goes_on_elsewhere(new_player):
    player = player_at_time(new_player).open("yukon", WIN.deal)
    player.play(WIN.line[:1])
    eventually(player.server_logs, [WIN.line[:1]])
    player.page.clock.fast_forward("10:00")
    expect_minutes(player, 2)

    moves = {"base": 1, "entries": WIN.line[1:2], "elapsed_ms": 75_000}
    player.api("POST", f"games/{player.server_games()[0]['id']}/moves/", moves)
    player.expect_game("yukon", WIN.deal, WIN.line[:2])
    player.page.clock.fast_forward("10:00")
    expect(player.page.locator("[data-counter=time]")).to_have_text("1:15")


def test_pause_hides_the_cards_and_stops_the_clock_by_button_or_key(new_player):
    player = player_at_time(new_player).open("yukon", WIN.deal)
    player.play(WIN.line[:1])
    shown_cards = player.page.locator("main [data-card]:visible")
    player.button("Pause").click()
    dialog = player.dialog("Paused")
    expect(shown_cards).to_have_count(0)
    assert player.axe_violations() == []
    player.page.clock.fast_forward("10:00")
    expect(player.button("Resume")).to_be_focused()
    player.page.keyboard.press("p")
    expect(dialog).to_be_hidden()
    expect(shown_cards.first).to_be_visible()
    expect_minutes(player, 0)

    player.from_menu("Settings")
    player.dialog("Settings").get_by_label(re.compile("Hide.*clock", re.I)).check()
    player.button("Close").click()
    expect(player.page.get_by_role("dialog")).to_have_count(0)
    expect(player.page.locator("[data-counter=time]")).to_have_count(0)
    expect(player.button("Pause")).to_be_visible()
    player.page.keyboard.press("p")
    expect(player.dialog("Paused")).not_to_contain_text("0:")
