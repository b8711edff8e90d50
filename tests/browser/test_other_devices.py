"""What one device does, loses or deletes, and what the player is told there and on the others."""

import json

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, format_entry, legal_moves, new_game
from tests.browser.helpers.history import NOON, open_with_games, past_game, player_at_time
from tests.browser.helpers.panels import notice
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import (
    FIRST,
    SECOND,
    YUKON,
    choose_file,
    expect_sync,
    join_second_browser,
    open_data,
    played_logs,
    start_known_game,
    stored,
)
from tests.support.dailies import daily_win
from tests.support.games import WINS

RUSSIAN = WINS["russian"]


def clear_site_data(player):
    """Clears the cookies and the storage. The page is offline meanwhile, because a request between
    the two steps would restore the cookie from the stored secret, and nothing would be lost."""
    context = player.page.context
    origin = player.page.evaluate("location.origin")
    context.set_offline(True)
    context.clear_cookies()
    request = {"origin": origin, "storageTypes": "indexeddb,local_storage"}
    context.new_cdp_session(player.page).send("Storage.clearDataForOrigin", request)
    context.set_offline(False)


def dates_and_times(player):
    fields = ("id", "played_at", "ended_at", "elapsed_ms")
    return [[game[name] for name in fields] for game in player.server_games()]


def test_reviewing_an_old_game_leaves_its_dates_and_the_game_in_progress(new_player):
    lost = past_game(RUSSIAN, days_ago=9, entries=[*RUSSIAN.line[:3], "resign"])
    player = open_with_games(player_at_time(new_player), [lost, past_game(YUKON, entries=[FIRST])])
    player.expect_game("yukon", YUKON.deal, [FIRST])
    expect_sync(player, "saved")
    before = dates_and_times(player)[1]

    player.from_menu("History")
    player.dialog("History").locator(".outcome").last.click()
    player.button("Review").click()
    eventually(lambda: player.api("GET", f"games/{lost['id']}/")["revision"], 5)
    assert dates_and_times(player)[1] == before
    join_second_browser(player, player_at_time(new_player))


def test_the_other_device_follows_the_choice_in_a_daily_and_says_so(new_player):
    day = NOON.date()
    daily = daily_win("yukon", day)
    first, second, third = daily.line[:3]
    openings = map(format_entry, legal_moves(new_game(VARIANTS["yukon"], daily.deal).position))
    rejected = next(move for move in openings if move != first)
    path = f"/daily/{day}/yukon"
    here = player_at_time(new_player).open("yukon", daily.deal, path=path)
    expect_sync(here, "saved")
    cookies = {"cookies": here.page.context.cookies(), "origins": []}
    elsewhere = player_at_time(new_player, storage_state=cookies, **PHONE).open(
        "yukon", daily.deal, path=path
    )
    here.page.context.set_offline(True)
    here.play([first, second])
    elsewhere.play([rejected])
    eventually(lambda: played_logs(elsewhere), [[rejected]])
    here.page.context.set_offline(False)
    here.page.get_by_role("button", name="The one played here 2 moves").click()

    elsewhere.expect_game("yukon", daily.deal, [first, second])
    expect(notice(elsewhere, "played in two places")).to_contain_text("You chose on another device")
    elsewhere.play([third])
    here.expect_game("yukon", daily.deal, [first, second, third])
    assert played_logs(here) == sorted([[rejected, "resign"], [first, second, third]])
    elsewhere.open("yukon", daily.deal, [first, second, third], path=path)


def test_with_no_storage_and_no_server_history_and_export_admit_that_games_may_be_missing(
    new_player,
):
    cookies = {"cookies": start_known_game(new_player()).page.context.cookies(), "origins": []}
    player = new_player(storage_state=cookies, **PHONE)
    player.page.route("**/api/v1/**", lambda route: route.abort())
    player.page.goto("/")
    expect_sync(player, "offline")
    player.from_menu("History")
    expect(player.dialog("History")).to_contain_text("some of your games may be missing")
    expect(player.dialog("History")).not_to_contain_text("No games yet")
    player.button("Close").click()

    panel = open_data(player)
    player.button("Export").click()
    expect(panel).to_contain_text("some of your games may be missing")
    with player.page.expect_download() as download:
        player.button("Export these").click()
    assert download.value.suggested_filename.endswith("-incomplete.json")


def test_data_cleared_under_an_open_page_leads_to_the_key(new_player):
    player = start_known_game(new_player(**PHONE))
    key = player.api("POST", "player/key/", {})["key"]
    clear_site_data(player)
    card = notice(player, "data was cleared")
    assert player.axe_violations() == []
    card.get_by_role("button", name="Enter my key").click()
    player.page.get_by_label("Player key or link").fill(key)
    player.button("Use key").click()
    player.button("Join").click()
    player.expect_game("yukon", YUKON.deal, [FIRST])


def test_a_device_whose_session_expired_asks_before_it_uploads_a_deleted_history(new_player):
    owner = start_known_game(new_player())
    phone = join_second_browser(owner, new_player(**PHONE))
    expect_sync(phone, "saved")
    phone.page.goto("about:blank")
    owner.api("DELETE", "player/")
    phone.page.context.clear_cookies()
    expired = json.dumps({"secret": "of a session that has expired"})
    phone.page.route("**/session/", lambda route: route.continue_(post_data=expired), times=1)
    phone.page.goto("/")
    phone.dialog("This browser needs your key")
    assert phone.server_games() == []

    phone.button("Delete the games here").click()
    assert phone.axe_violations() == []
    phone.button("Delete for good").click()
    expect_sync(phone, "saved")
    assert played_logs(phone) == []
    assert [game for game in stored(phone) if game["log"]] == []


def test_a_deletion_clears_a_joined_devices_caches_and_keeps_its_settings(new_player):
    owner = start_known_game(new_player())
    phone = join_second_browser(owner, new_player())
    phone.play([SECOND])
    expect_sync(phone, "saved")
    (game,) = owner.server_games()
    for name in ("mistakes", "puzzles", "solver", "solver.typed", "solver.deals", "settings"):
        phone.page.evaluate("(key) => localStorage.setItem(key, '{\"a\":1}')", f"northlight.{name}")
    owner.api("DELETE", "player/")
    notice(phone, "Your data was deleted")
    kept = phone.page.evaluate("({ ...localStorage })")
    assert [key for key, value in kept.items() if '"a":1' in value] == ["northlight.settings"]
    assert game["id"] not in str(kept)


@pytest.mark.parametrize("encoding", ["utf-8", "utf-16-le", "utf-16-be"])
def test_an_export_with_a_byte_order_mark_imports(player, encoding):
    game = past_game(YUKON, entries=[FIRST])
    file = {"format": "northlight-export", "version": 1, "games": [game | {"log": [FIRST]}]}
    panel = open_data(player.open("double", 1))
    choose_file(player, "saved.json", f"\ufeff{json.dumps(file)}".encode(encoding))
    expect(panel.get_by_role("status")).to_have_text("Imported 1 game.")
