"""What is fetched before play, and what happens if the rest does not come."""

from playwright.sync_api import expect

from tests.bench.page import MAX_BYTES, first_visit
from tests.browser.player import eventually
from tests.browser.saving import FIRST, SECOND, YUKON, expect_sync, open_data

SYNC_CODE = "**/assets/online-*.js"


def without_sync_code(player):
    player.page.route(SYNC_CODE, lambda route: route.abort())
    player.open("yukon", YUKON.deal).play([FIRST])
    expect_sync(player, "offline")
    return player


def test_a_first_visit_downloads_little_before_play(new_player):
    weight, _ = first_visit(new_player(has_touch=True, service_workers="allow"))
    assert 10_000 < weight <= MAX_BYTES


def test_moves_made_without_the_sync_code_are_kept_and_go_up_once_it_can_be_fetched(player):
    player.page.clock.install()
    without_sync_code(player).page.reload()
    player.expect_game("yukon", YUKON.deal, [FIRST])
    player.play([SECOND])
    expect_sync(player, "offline")

    player.page.unroute(SYNC_CODE)
    player.page.clock.fast_forward("05:00")
    expect_sync(player, "saved")
    eventually(player.server_logs, [[FIRST, SECOND]])
    player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])


def test_a_page_that_can_neither_save_nor_send_says_so_and_does_not_reload(player):
    player.page.clock.install()
    player.page.add_init_script("indexedDB.open = () => { throw new Error('blocked'); }")
    player.page.route(SYNC_CODE, lambda route: route.abort())
    player.open("yukon", YUKON.deal).play([FIRST])
    expect_sync(player, "attention")
    player.page.evaluate("window.isSamePage = true")
    for _ in range(2):
        with player.page.expect_response("**/healthz"):
            player.page.clock.fast_forward("01:00")
    assert player.page.evaluate("window.isSamePage")


def test_what_needs_the_server_says_that_it_is_out_of_reach(player):
    panel = open_data(without_sync_code(player))
    player.button("Make my key").click()
    expect(panel.get_by_text("The server cannot be reached")).to_be_visible()
