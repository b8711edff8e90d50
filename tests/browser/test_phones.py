"""Stand-ins for what no test can run: old browsers, an iPhone's install, and its share sheet."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.panels import UNDER_WAY, first_moves, notice, put_on_server
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_sync, stored
from tests.support.games import WINS

IPHONE = (
    "Mozilla/5.0 (iPhone; CPU iPhone OS {0}_{1} like Mac OS X) AppleWebKit/605.1.15 "
    "(KHTML, like Gecko) Version/{0}.{1} Mobile/15E148 Safari/604.1"
)

# Some of what came to Safari after 15.4.
AS_SAFARI_15 = """
    for (const name of ["timeout", "any"]) delete AbortSignal[name];
    for (const name of ["toSorted", "toReversed", "with"]) delete Array.prototype[name];
    for (const name of ["OffscreenCanvas", "requestIdleCallback"]) delete window[name];
    delete CanvasRenderingContext2D.prototype.roundRect;
    delete Navigator.prototype.userActivation;
    delete Object.groupBy;
    delete Promise.withResolvers;"""

BREAKABLE_DATABASE = """{
    const {transaction} = IDBDatabase.prototype;
    IDBDatabase.prototype.transaction = function (...all) {
        if (!window.isLost) return transaction.apply(this, all);
        throw new DOMException("Connection to Indexed Database server lost.", "UnknownError");
    };
}"""


def iphone(new_player, version, installed=False):
    player = new_player(**PHONE, user_agent=IPHONE.format(*version))
    player.page.add_init_script(f"navigator.standalone = {str(installed).lower()}")
    return player


def test_without_what_safari_15_lacks_games_are_saved_and_the_daily_opens(player):
    player.page.add_init_script(AS_SAFARI_15)
    player.open("yukon", 2).play(["t4-f"])
    eventually(player.server_logs, [["t4-f"]])
    expect_sync(player, "saved")
    player.button("Daily").click()
    player.dialog("Daily").get_by_role("button", name="Play").first.click()
    expect(player.page.locator("h1")).to_contain_text("Daily")


@pytest.mark.parametrize("lack", ["window.HTMLDialogElement", "Array.prototype.findLast"])
def test_an_older_browser_is_told_so_and_nothing_starts(player, lack):
    player.page.add_init_script(f"delete {lack}")
    player.page.goto("/", wait_until="networkidle")
    expect(player.page.get_by_text("This browser is too old")).to_be_visible()
    assert (player.cards(), player.page.context.cookies()) == ([], [])


def test_a_lost_database_comes_back_without_a_reload(player):
    page, warning = player.page, player.page.get_by_text("This browser is not saving")
    page.add_init_script(BREAKABLE_DATABASE)
    player.open("yukon", 2)
    expect_sync(player, "saved")
    page.evaluate("window.isLost = true")
    player.play(["t4-f"])
    expect(warning).to_be_visible()
    page.evaluate("window.isLost = false")
    expect(warning).to_be_hidden()
    assert [game["log"] for game in stored(player)] == ["t4-f"]


def test_on_an_older_iphone_a_key_carries_the_games_into_the_installed_app(new_player):
    safari = iphone(new_player, (16, 7))
    put_on_server(safari, first_moves(WINS["russian"], 3))
    safari.resume(*UNDER_WAY)
    notice(safari, "Before you install").get_by_role("button", name="Get my key").click()
    expect(safari.dialog("Install")).to_contain_text("Add to Home Screen")
    safari.button("Make my key").click()
    key = safari.page.locator(".data-key").inner_text()
    assert safari.axe_violations() == []

    app = iphone(new_player, (16, 7), installed=True)
    app.page.goto("/")
    welcome = notice(app, "Played in the browser before?")
    welcome.get_by_role("button", name="Bring my games").click()
    app.page.get_by_label("Player key or link").fill(key)
    app.button("Use key").click()
    app.dialog("Bring your games here").get_by_role("button", name="Join").click()
    app.expect_game(*UNDER_WAY)
    expect(welcome).to_be_hidden()


def test_a_newer_iphone_is_only_shown_how_to_install(new_player):
    player = iphone(new_player, (17, 2)).open("yukon", 2)
    player.from_menu("Install")
    expect(player.dialog("Install")).to_contain_text("Add to Home Screen")
    expect(player.dialog("Install")).not_to_contain_text("key")


def test_a_deal_goes_to_the_share_sheet_within_the_tap(new_player, server):
    player = iphone(new_player, (17, 2))
    # Safari opens the sheet only for a call that is made while the click is being handled.
    player.page.add_init_script(
        "navigator.share = async ({text}) => { window.shared = [text, window.event?.type] }"
    )
    player.open("yukon", 2).from_menu("Share this deal")
    text, during = player.page.wait_for_function("() => window.shared").json_value()
    assert (text.endswith(f"{server.url}/play/yukon/2"), during) == (True, "click")


def test_a_ten_digit_deal_number_shows_whole(new_player):
    player = new_player(**PHONE).open("double", 2_000_000_008)
    number = player.page.locator("h1 small")
    for width, height in [(844, 390), (568, 320), (320, 568), (360, 640)]:
        player.page.set_viewport_size({"width": width, "height": height})
        assert number.evaluate("(small) => small.scrollWidth <= small.clientWidth"), width
        expect(number).to_be_in_viewport(ratio=1)


def test_the_list_of_keys_is_offered_only_once_a_keyboard_has_been_used(new_player):
    player = new_player(**PHONE).open("yukon", 2)
    player.button("Menu").tap()
    expect(player.dialog("Menu").get_by_role("button", name="Settings")).to_be_visible()
    expect(player.button("Keyboard shortcuts")).to_have_count(0)
    player.page.keyboard.press("Tab")
    expect(player.button("Keyboard shortcuts")).to_be_visible()
