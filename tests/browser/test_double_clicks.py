"""A double click on a button that stores something does it once, even if the server is slow."""

from playwright.sync_api import expect

from tests.browser.helpers.finger import clock_stopped
from tests.browser.helpers.history import NOON, open_with_games, past_game, player_at_time
from tests.browser.helpers.panels import ALL_BUT_WON, UNDER_WAY, YUKON, dialogs, wait_until_still
from tests.browser.helpers.player import eventually
from tests.browser.helpers.saving import expect_sync, open_data


def hold_requests(player, pattern):
    """Holds back matching requests. Returns a function that lets them, and later ones, through."""
    held = []
    player.page.route(pattern, lambda route: held.append(route))

    def release():
        eventually(lambda: player.page.evaluate("1") and bool(held), True)
        while held:
            held.pop().continue_()
        player.page.unroute(pattern)

    return release


def double_click(player, button):
    wait_until_still(player)
    with clock_stopped(player.page):
        button.dblclick(delay=40)


def count_games(player):
    expect(dialogs(player)).to_have_count(0)
    expect_sync(player, "saved")
    return len(player.server_games())


def test_deal_deals_once_while_the_catalogue_is_slow(player):
    release = hold_requests(player, "**/winnable/")
    player.resume(*UNDER_WAY).button("New").click()
    player.dialog("New game").get_by_role("radio", name="Easy").check()
    double_click(player, player.button("Deal"))
    release()
    assert count_games(player) == 2


def test_play_another_deals_once_while_the_catalogue_is_slow(player):
    player.page.add_init_script("localStorage['northlight.new'] = '{\"yukon\":\"easy\"}'")
    release = hold_requests(player, "**/winnable/")
    player.resume(*ALL_BUT_WON).play(YUKON.line[-1:])
    double_click(player, player.dialog("You won").get_by_role("button", name="Play another"))
    release()
    assert count_games(player) == 2


def test_a_daily_is_dealt_once_while_its_date_is_slow(new_player):
    player = player_at_time(new_player)
    release = hold_requests(player, f"**/api/v1/daily/{NOON.date()}/")
    player.resume(*UNDER_WAY).button("Daily").click()
    double_click(player, player.dialog("Daily deal").get_by_role("button", name="Play Russian"))
    release()
    assert count_games(player) == 2


def test_play_afresh_deals_once(new_player):
    player = open_with_games(player_at_time(new_player), [past_game(YUKON)])
    before = count_games(player)
    player.from_menu("History")
    player.dialog("History").get_by_role("listitem").get_by_role("button").click()
    double_click(player, player.button("Play afresh"))
    assert count_games(player) == before + 1


def test_one_key_is_made(player):
    requests = []
    player.page.on("request", lambda request: requests.append((request.method, request.url)))
    panel = open_data(player.resume(*UNDER_WAY))
    release = hold_requests(player, "**/player/key/")
    double_click(player, panel.get_by_role("button", name="Make my key"))
    release()
    expect(panel.get_by_role("button", name="Copy").first).to_be_visible()
    assert sum(method == "POST" and url.endswith("/key/") for method, url in requests) == 1
