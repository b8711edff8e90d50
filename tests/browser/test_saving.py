"""Saving on the device, and keeping it in step with the server."""

import json
import shutil

from playwright.sync_api import expect

from tests.browser.helpers.player import Player, eventually
from tests.browser.helpers.saving import (
    FIRST,
    OTHER,
    SECOND,
    THIRD,
    YUKON,
    expect_statistics,
    expect_sync,
    played_logs,
    start_known_game,
    stored,
    upload_log,
)
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.server import Server

# No later transaction can start, as in a page that is closed before it gets its turn.
HOLD_THE_DATABASE = """() => new Promise((resolve) => {
    indexedDB.open("northlight").onsuccess = ({ target: { result: database } }) => {
        const meta = database.transaction("meta", "readwrite").objectStore("meta");
        const spin = () => { meta.count().onsuccess = () => { resolve(); spin(); }; };
        spin();
    };
})"""

DAMAGE_THE_SAVE = """(game) => new Promise((resolve) => {
    indexedDB.open("northlight").onsuccess = ({ target: { result: database } }) => {
        const transaction = database.transaction("games", "readwrite");
        transaction.objectStore("games").put(game);
        transaction.oncomplete = () => resolve(database.close());
    };
})"""

BLOCK_STORAGE = """for (const name of ["indexedDB", "localStorage", "BroadcastChannel"]) {
    Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""

FILL_STORAGE = """() => {
    IDBObjectStore.prototype.put = Storage.prototype.setItem = () => {
        throw new DOMException("", "QuotaExceededError");
    };
}"""


def refuse(route, status, code, detail, **headers):
    route.fulfill(status=status, headers=headers, json={"code": code, "detail": detail})


def test_a_move_outlives_a_page_closed_before_the_database_could_take_it(player):
    start_known_game(player).page.evaluate(HOLD_THE_DATABASE)
    player.drag(SECOND)
    reopened = player.new_tab()
    assert player.server_logs() == [[FIRST]]
    player.page.close()
    reopened.open("yukon", YUKON.deal, [FIRST, SECOND], path="/")
    eventually(reopened.server_logs, [[FIRST, SECOND]])


def test_a_tab_that_never_lets_go_of_the_database_does_not_keep_another_from_play(player):
    start_known_game(player).page.evaluate(HOLD_THE_DATABASE)
    other = player.new_tab()
    other.open("yukon", YUKON.deal, [FIRST], path="/").play([SECOND])
    eventually(other.server_logs, [[FIRST, SECOND]])
    player.page.close()
    eventually(lambda: [game["log"] for game in stored(other)], [f"{FIRST} {SECOND}"])


def test_finish_game_is_played_from_the_http_answer_when_the_socket_is_down(player):
    player.page.route_web_socket("**/ws/**", lambda socket: socket.close())
    player.page.clock.install()
    player.resume("yukon", YUKON.deal, YUKON.line[: YUKON.face_up_at])
    expect(player.button("Finish game")).to_be_visible()
    expect_sync(player, "saved")
    # With the page's clock stopped, its own line never gets its turn.
    player.page.clock.pause_at(player.page.evaluate("Date.now()") / 1000 + 10)
    with player.page.expect_response("**/finish/") as answer:
        player.button("Finish game").click()
    game = player.page.request.get(answer.value.url.removesuffix("finish/")).json()
    assert game["status"] == "won"
    expect(player.page.locator('[data-counter="moves"]')).to_have_text(str(game["moves"]))


def test_wiped_storage_gets_its_games_and_statistics_back_from_the_server(player):
    upload_log(player, *WINS["russian"])
    start_known_game(player)
    origin = player.page.evaluate("location.origin")
    player.page.goto("/help")
    player.page.context.new_cdp_session(player.page).send(
        "Storage.clearDataForOrigin", {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    )
    assert player.page.evaluate("indexedDB.databases()") == []
    player.open("yukon", YUKON.deal, [FIRST], path="/")
    expect_statistics(player, played=2, won=1)


def test_a_server_restored_from_a_backup_gets_back_what_it_lost(new_player, tmp_path):
    data, backup = tmp_path / "data", tmp_path / "backup"
    with Server(data) as server:
        player = start_known_game(new_player(base_url=server.url))
        shutil.copytree(data, backup)
        player.play([SECOND, THIRD])
        player.open("russian", 1)
        player.button("Hint").click()
        eventually(lambda: played_logs(player), [["hint"], [FIRST, SECOND, THIRD]])

        server.stop()
        shutil.rmtree(data)
        backup.rename(data)
        expect_sync(player, "offline")
        player.page.context.set_offline(True)
        server.start()
        assert played_logs(player) == [[FIRST]]
        player.page.context.set_offline(False)
        eventually(lambda: played_logs(player), [["hint"], [FIRST, SECOND, THIRD]])


def test_a_game_played_on_in_two_places_is_the_players_choice(new_player):
    here = start_known_game(new_player(), [])
    elsewhere = new_player(storage_state={"cookies": here.page.context.cookies(), "origins": []})
    elsewhere.open("yukon", YUKON.deal, path="/")
    here.page.context.set_offline(True)
    here.play([FIRST, SECOND])
    expect_sync(here, "offline")
    elsewhere.play([OTHER])
    eventually(elsewhere.server_logs, [[OTHER]])
    here.page.context.set_offline(False)

    here.dialog("This game went two ways")
    assert here.axe_violations() == []
    here.button("Close").click()
    here.button("Needs attention").click()
    here.page.get_by_role("button", name="The one played here 2 moves").click()
    for device in (here, elsewhere):
        device.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    expect_sync(here, "saved")
    assert played_logs(here) == [[OTHER, "resign"], [FIRST, SECOND]]
    expect_statistics(here, played=1, won=0)


def test_a_refusal_is_shown_and_a_busy_server_is_waited_for(player):
    start_known_game(player)
    page = player.page
    page.route("**/moves/", lambda route: refuse(route, 413, "too_large", "Full."), times=1)
    player.play([SECOND])
    notice = page.get_by_role("region", name="The server refused 1 game")
    expect(notice).to_contain_text("more than the server takes at once")
    expect(notice).not_to_contain_text("Full")
    expect_sync(player, "attention")
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []

    busy = {"Retry-After": "1"}
    page.route("**/moves/", lambda route: refuse(route, 503, "busy", "Busy.", **busy), times=1)
    with page.expect_response("**/moves/") as answer:
        player.button("Try again").click()
    assert answer.value.status == 503
    expect_sync(player, "saved")
    assert player.server_logs() == [[FIRST, SECOND]]


def test_a_daily_that_the_server_denies_is_kept_as_a_numbered_game(player):
    wrong = {"deal": YUKON.deal, "difficulty": "easy"}
    deals = json.dumps({"date": "2026-01-01", "deals": dict.fromkeys(WINS, wrong)})
    player.page.route("**/daily/2026-01-01/", lambda route: route.fulfill(body=deals))
    player.open("yukon", YUKON.deal, path="/daily/2026-01-01/yukon").play([FIRST])
    expect(player.page.get_by_text("kept as an ordinary game")).to_be_visible()
    expect_sync(player, "saved")
    assert [(g["kind"], g["log"]) for g in player.server_games()] == [("numbered", [FIRST])]


def test_blocked_storage_gives_a_warning_and_the_server_keeps_the_game(player):
    player.page.add_init_script(BLOCK_STORAGE)
    start_known_game(player)
    expect(player.page.get_by_text("This browser is not saving")).to_be_visible()
    player.open("yukon", YUKON.deal, [FIRST], path="/")


def test_full_storage_gives_a_warning_and_play_goes_on(player):
    start_known_game(player).page.evaluate(FILL_STORAGE)
    player.play([SECOND])
    expect(player.page.get_by_text("This browser is not saving")).to_be_visible()
    eventually(player.server_logs, [[FIRST, SECOND]])


def test_an_unreadable_save_is_set_aside_and_the_servers_copy_comes_back(player):
    (game,) = stored(start_known_game(player))
    player.page.goto("/help")
    player.page.evaluate(DAMAGE_THE_SAVE, game | {"log": "t9-"})
    player.open("yukon", YUKON.deal, [FIRST], path="/")
    expect(player.page.get_by_text("A saved game could not be read")).to_be_visible()
    assert stored(player, "unreadable") == [game | {"log": "t9-"}]


def test_two_tabs_play_on_plain_http_with_no_locks_and_no_worker(playwright, server):
    rule = "--host-resolver-rules=MAP home.test 127.0.0.1"
    with playwright.chromium.launch(
        args=[rule, "--no-proxy-server"], **launch_options()
    ) as browser:
        context = browser.new_context(base_url=f"http://home.test:{server.port}")
        player = start_known_game(Player(context.new_page()))
        assert player.page.evaluate("[isSecureContext, 'locks' in navigator]") == [False, False]
        second = player.new_tab().open("yukon", YUKON.deal, [FIRST], path="/")
        second.play([SECOND])
        player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
        eventually(lambda: [game["confirmed"]["revision"] for game in stored(player)], [2])
        assert player.errors == []
