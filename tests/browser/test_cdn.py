"""The game behind a proxy that edits HTML, which spoils the hash that the service worker checks."""

from playwright.sync_api import expect

from tests.browser.helpers.player import eventually
from tests.browser.helpers.rewriting_proxy import rewriting_proxy
from tests.browser.helpers.saving import YUKON

NOT_INSTALLED = "For now, the game needs a connection to start"

# The page pauses longer after each failed installation, but tries at once on coming online.
RETRY_AND_READ_STATE = """() => {
    dispatchEvent(new Event("online"));
    return navigator.serviceWorker.controller?.state;
}"""


def test_the_game_starts_offline_behind_a_proxy_that_obeys_no_transform(new_player, server):
    with rewriting_proxy(server, obeys_no_transform=True) as proxy:
        player = new_player(base_url=proxy.url, service_workers="allow").open("yukon", YUKON.deal)
        eventually(
            lambda: player.page.evaluate("navigator.serviceWorker.controller?.state"), "activated"
        )
    player.open("yukon", YUKON.deal)


def test_a_failed_installation_is_shown_until_one_succeeds(new_player, server):
    with rewriting_proxy(server, obeys_no_transform=False) as proxy:
        player = new_player(base_url=proxy.url, service_workers="allow")
        player.page.goto(f"/play/yukon/{YUKON.deal}")
        expect(player.page.get_by_label("Messages")).to_contain_text(NOT_INSTALLED, timeout=60_000)
        player.button("Menu").click()
        menu = player.dialog("Menu")
        expect(menu).to_contain_text(NOT_INSTALLED)

        proxy.obeys_no_transform = True
        eventually(lambda: player.page.evaluate(RETRY_AND_READ_STATE), "activated", seconds=60)
        expect(menu).not_to_contain_text(NOT_INSTALLED)
