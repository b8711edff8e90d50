"""The game in progress is on the table or a tap away, and nothing is given up unasked."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.history import NOON, open_statistics, player_at_time
from tests.browser.helpers.panels import (
    DATE,
    UNDER_WAY,
    YUKON,
    deal_new_game,
    first_moves,
    put_daily_on_server,
    put_on_server,
    server_statuses_by_deal,
)
from tests.browser.helpers.player import eventually
from tests.browser.helpers.saving import FIRST, OTHER, SECOND, expect_sync, start_known_game
from tests.support.dailies import daily_win

IN_PROGRESS = {
    "game": lambda player: put_on_server(player, UNDER_WAY),
    "daily": lambda player: put_daily_on_server(player, 2),
}
in_progress = pytest.mark.parametrize("begin", IN_PROGRESS.values(), ids=IN_PROGRESS)


def visit(player):
    """Open the page, and wait until the server has the deal that it shows."""
    player.page.goto("/")
    eventually(lambda: bool(player.columns()), True)
    expect_sync(player, "saved")
    return player


def win_the_daily_beside_a_game(player):
    daily = put_daily_on_server(player, -1)
    player.resume(*first_moves(YUKON, 2)).play(YUKON.line[2:3])
    player.open(*daily, path=f"/daily/{DATE}/russian").play(daily_win("russian", DATE).line[-1:])
    player.dialog("You won").get_by_role("button", name="Close").click()
    return daily


def test_the_next_daily_leaves_the_kept_game_open(player):
    daily = win_the_daily_beside_a_game(player)
    player.page.get_by_role("button", name="Today\u2019s daily: Yukon").click()
    expect(player.page.locator('[data-counter="moves"]')).to_have_text("0")
    player.from_menu("Back to your game")
    player.expect_game(*UNDER_WAY)
    expect_sync(player, "saved")
    assert server_statuses_by_deal(player) == {YUKON.deal: "playing", daily.deal: "won"}


def test_the_won_table_leads_back_to_the_kept_game(player):
    win_the_daily_beside_a_game(player)
    player.button("Back to your game").click()
    player.expect_game(*UNDER_WAY)


def test_new_gives_up_no_game_that_is_not_on_the_table(player):
    daily = put_daily_on_server(player, 2)
    player.resume(*UNDER_WAY).open(*daily, path=f"/daily/{DATE}/russian")
    deal_new_game(player, typed="5")
    player.expect_game("yukon", 5)
    player.button("Go back").click()
    player.expect_game(*daily)
    expect_sync(player, "saved")
    assert set(server_statuses_by_deal(player).values()) == {"playing"}


def test_giving_up_is_reversed_from_a_notice_that_outlasts_a_hint_and_a_reload(player):
    player.resume(*UNDER_WAY)
    deal_new_game(player, typed="5")
    player.expect_game("yukon", 5)
    player.button("Hint").click()
    expect(player.page.locator("main .hinted")).not_to_have_count(0)
    player.page.reload()
    player.button("Bring it back").click()
    player.expect_game(*UNDER_WAY)
    player.open(*UNDER_WAY, path="/").play(YUKON.line[3:4])
    eventually(lambda: server_statuses_by_deal(player), {YUKON.deal: "playing"})
    assert "undo" not in player.server_logs()[0]


@in_progress
def test_joining_after_a_first_visit_brings_the_game_in_progress(new_player, begin):
    old, new = new_player(), new_player()
    known = begin(old)
    key = old.api("POST", "player/key/", {})["key"]
    visit(new).page.goto(f"/join#{key}")
    new.dialog("Bring your games here")
    new.button("Join").click()
    new.expect_game(*known)
    new.open(*known, path="/")


def test_joining_in_the_middle_of_a_game_keeps_it_and_leads_to_the_other(new_player):
    old, new = new_player(), new_player()
    daily = put_daily_on_server(old, 2)
    key = old.api("POST", "player/key/", {})["key"]
    start_known_game(new).page.goto(f"/join#{key}")
    new.dialog("Bring your games here")
    new.button("Join").click()
    expect(new.page.get_by_role("dialog")).to_have_count(0)
    new.expect_table()
    new.from_menu("Back to the daily")
    new.expect_game(*daily)


@in_progress
def test_cleared_storage_comes_back_to_the_game_in_progress(player, begin):
    known = begin(player)
    player.api("POST", "games/", {"variant": "yukon", "deal": 9})
    player.open(*known, path="/")


@in_progress
def test_an_import_brings_its_game_in_progress_to_an_untouched_table(new_player, begin):
    source, target = new_player(), new_player()
    known = begin(source)
    visit(source).from_menu("Your data")
    source.dialog("Your data")
    with source.page.expect_download() as download:
        source.button("Export").click()
    target.open("double", 1).from_menu("Your data")
    target.dialog("Your data").locator("[type=file]").set_input_files(download.value.path())
    target.expect_game(*known)


def test_choosing_the_branch_played_here_puts_it_on_the_table(new_player):
    here = start_known_game(new_player(), [])
    elsewhere = new_player(storage_state={"cookies": here.page.context.cookies(), "origins": []})
    elsewhere.open("yukon", YUKON.deal)
    here.page.context.set_offline(True)
    here.play([FIRST, SECOND])
    elsewhere.play([OTHER])
    elsewhere.open("yukon", 5)
    eventually(lambda: sorted(elsewhere.server_logs()), [[], [OTHER]])
    here.page.context.set_offline(False)
    here.page.get_by_role("button", name="The one played here").click()
    eventually(lambda: [OTHER, "resign"] in here.server_logs(), True)
    here.expect_game("yukon", YUKON.deal, [FIRST, SECOND])


def test_links_open_their_own_deals_when_the_clock_is_behind_a_reset(new_player):
    player = player_at_time(new_player).open("yukon", 1)
    open_statistics(player)
    player.dialog("Statistics").get_by_role("button", name="Reset statistics").click()
    player.dialog("Reset statistics?").get_by_role("button", name="Reset").click()
    eventually(lambda: player.api("GET", "stats/")["since"] is None, False)
    player.page.clock.set_system_time(NOON - dt.timedelta(days=1))
    for deal in (2, 3):
        player.open("yukon", deal)
        expect_sync(player, "saved")
        player.page.clock.run_for(1000)
        player.expect_table()
