"""A tab that is open while a later release upgrades the browser's database loses no move."""

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import eventually
from tests.browser.helpers.releases import RELEASES
from tests.browser.helpers.saving import (
    FIRST,
    SECOND,
    THIRD,
    YUKON,
    expect_sync,
    played_logs,
    start_known_game,
    stored,
    stored_logs,
)
from tests.support.games import WINS
from tests.support.server import Server

pytestmark = pytest.mark.journey
each_release = pytest.mark.parametrize("release", RELEASES, ids=str)

IDLE_MS = 16_000
"""Longer than any release waits after the last input before it reloads."""

DATABASE_VERSION = (
    "indexedDB.databases().then((all) => all.find(({name}) => name === 'northlight').version)"
)

FREEZE = "setTimeout(() => { console.log('Freezing'); debugger; })"

DOWNLOAD_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    await registration.update();
}"""
IS_UPDATE_WAITING = "navigator.serviceWorker.ready.then(({ waiting }) => waiting !== null)"
# What any idle tab does with a waiting update.
ACTIVATE_UPDATE = """async () => {
    const { waiting } = await navigator.serviceWorker.ready;
    const changed = new Promise((resolve) => {
        navigator.serviceWorker.oncontrollerchange = resolve;
    });
    waiting.postMessage({ type: "SKIP_WAITING" });
    await changed;
}"""

# Makes each page that loads afterwards a later release, as far as the database can tell.
RAISE_DATABASE_VERSION = """{
    const { open } = IDBFactory.prototype;
    IDBFactory.prototype.open = function (name, version) {
        return version ? open.call(this, name, version + 1) : open.call(this, name);
    };
}"""


@pytest.fixture
def own_server(tmp_path):
    """Today's server, not yet started, so that an earlier release can have its port first."""
    server = Server(tmp_path)
    yield server
    server.stop()


def wait_for_service_worker(tab):
    eventually(lambda: tab.page.evaluate("navigator.serviceWorker.controller?.state"), "activated")


def pick_up(tab, move):
    """Holds a card, which keeps the tab from reloading. Returns a function that makes the move."""
    start, end = tab.route(move)
    tab.page.evaluate("window.isFirstLoad = true")
    tab.page.mouse.move(*start)
    tab.page.mouse.down()
    tab.page.mouse.move(*end, steps=2)

    def put_down():
        tab.page.mouse.up()
        tab.state = tab.state.extend([move])
        tab.expect_table()

    return put_down


def let_it_reload(tab):
    assert tab.page.evaluate("window.isFirstLoad")
    with tab.page.expect_event("load"):
        tab.page.clock.fast_forward(IDLE_MS)


def old_tab_holding_a_card(release, server, new_player):
    """A tab of `release` in mid-move, whose service worker has just been replaced by today's."""
    old = new_player(base_url=server.url)
    old.page.clock.install()
    with release.serving_page(server.port):
        old.open("yukon", YUKON.deal).play([FIRST])
        wait_for_service_worker(old)
    put_down = pick_up(old, SECOND)
    server.start()
    old.page.evaluate("dispatchEvent(new Event('online'))")
    old.page.evaluate(DOWNLOAD_UPDATE)
    eventually(lambda: old.page.evaluate(IS_UPDATE_WAITING), True)
    # Chromium puts a take-over off by minutes if a request crosses it.
    expect_sync(old, "saved")
    old.page.evaluate(ACTIVATE_UPDATE)
    assert old.page.evaluate(DATABASE_VERSION) == 1
    return old, put_down


@each_release
def test_an_old_tab_plays_on_beside_the_new_one_and_then_reloads(release, own_server, new_player):
    old, put_down = old_tab_holding_a_card(release, own_server, new_player)
    new = old.new_tab().open("yukon", YUKON.deal, [FIRST], path="/")
    assert new.page.evaluate(DATABASE_VERSION) > 1

    put_down()
    new.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    let_it_reload(old)
    old.expect_table()
    old.play([THIRD])
    eventually(lambda: played_logs(old), [[FIRST, SECOND, THIRD]])
    eventually(lambda: stored_logs(old), [[FIRST, SECOND, THIRD]])
    assert stored(old, "unreadable") == []


@each_release
def test_moves_that_an_old_tab_makes_offline_after_the_upgrade_survive_its_reload(
    release, own_server, new_player
):
    old, put_down = old_tab_holding_a_card(release, own_server, new_player)
    own_server.stop()
    old.new_tab().open("yukon", YUKON.deal, [FIRST], path="/").page.close()

    put_down()
    old.play([THIRD])
    assert stored_logs(old) == [[FIRST]]
    let_it_reload(old)
    old.expect_table()
    eventually(lambda: stored_logs(old), [[FIRST, SECOND, THIRD]])
    own_server.start()
    old.page.evaluate("dispatchEvent(new Event('online'))")
    eventually(lambda: played_logs(old), [[FIRST, SECOND, THIRD]])


@each_release
def test_a_frozen_old_tab_only_delays_the_upgrade(release, own_server, new_player):
    old, put_down = old_tab_holding_a_card(release, own_server, new_player)
    own_server.stop()
    debugger = old.page.context.new_cdp_session(old.page)
    debugger.send("Debugger.enable")
    with old.page.context.expect_console_message(lambda message: message.text == "Freezing"):
        debugger.send("Runtime.evaluate", {"expression": FREEZE})

    other = WINS["russian"]
    new = old.new_tab().open("russian", other.deal)
    new.play(other.line[:1])
    warning = new.page.get_by_text("This browser is not saving")
    expect(warning).to_be_visible()

    debugger.send("Debugger.disable")
    eventually(lambda: stored_logs(new), sorted([[FIRST], other.line[:1]]), seconds=60)
    expect(warning).to_be_hidden()
    put_down()
    let_it_reload(old)
    eventually(lambda: stored_logs(old), sorted([[FIRST, SECOND], other.line[:1]]))


@pytest.mark.parametrize("service_workers", ["allow", "block"])
def test_todays_page_reloads_for_a_later_release_once_it_can(
    service_workers, own_server, new_player
):
    tab = new_player(base_url=own_server.start().url, service_workers=service_workers)
    tab.page.clock.install()
    start_known_game(tab)
    if service_workers == "allow":
        wait_for_service_worker(tab)
    put_down = pick_up(tab, SECOND)
    tab.page.context.add_init_script(RAISE_DATABASE_VERSION)
    tab.new_tab().open("yukon", YUKON.deal, [FIRST], path="/").page.close()
    own_server.stop()
    put_down()
    tab.play([THIRD])
    expect_sync(tab, "offline")
    assert stored_logs(tab) == [[FIRST]]

    if service_workers == "allow":
        let_it_reload(tab)
    else:
        with tab.page.expect_event("requestfailed", lambda request: "/healthz" in request.url):
            tab.page.clock.fast_forward(IDLE_MS)
        assert tab.page.evaluate("window.isFirstLoad")
        expect(tab.page.get_by_text("This browser is not saving")).to_be_hidden()
        with tab.page.expect_event("load", timeout=90_000):
            own_server.start()
    tab.expect_table()
    eventually(lambda: stored_logs(tab), [[FIRST, SECOND, THIRD]])


def test_a_page_older_than_its_database_warns_and_plays_on_without_reloading(player):
    """As after a host has gone back to an earlier release."""
    player.page.clock.install()
    later = player.new_tab()
    later.page.add_init_script(RAISE_DATABASE_VERSION)
    start_known_game(later).page.close()

    player.open("yukon", YUKON.deal, [FIRST], path="/").play([SECOND])
    player.page.evaluate("window.isFirstLoad = true")
    player.page.clock.fast_forward(IDLE_MS)
    expect(player.page.get_by_text("This browser is not saving")).to_be_visible()
    player.play([THIRD])
    eventually(lambda: played_logs(player), [[FIRST, SECOND, THIRD]])
    assert player.page.evaluate("window.isFirstLoad")
