"""A player's history stays accurate through lost sessions, conflicts, resets and wrong clocks."""

import datetime as dt
import json

from playwright.sync_api import expect

from tests.browser.helpers.history import (
    NOON,
    date_text,
    expect_figures,
    open_statistics,
    open_with_games,
    past_game,
    player_at_time,
    server_count,
)
from tests.browser.helpers.panels import deal_new_game, notice, played_by_hints
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import (
    FIRST,
    OTHER,
    SECOND,
    YUKON,
    choose_file,
    expect_statistics,
    expect_sync,
    finish_game,
    join_second_browser,
    open_data,
    played_logs,
    start_known_game,
    upload_log,
)
from tests.support.games import WINS

RUSSIAN = WINS["russian"]
LATE = YUKON.line[: YUKON.face_up_at]
DAY = dt.timedelta(days=1)


def history_of(player):
    player.from_menu("History")
    return player.dialog("History").locator(".outcome")


def delete_everything(player):
    panel = open_data(player)
    player.button("Delete everything").click()
    player.button("Delete for good").click()
    return panel


def test_a_phone_that_loses_its_cookie_stays_its_player_down_to_the_deletion(new_player):
    phone = start_known_game(new_player(**PHONE))
    desktop = join_second_browser(phone, new_player())
    phone.page.context.clear_cookies()
    phone.play([SECOND])
    desktop.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    assert desktop.api("GET", "player/")["browsers"] == 2

    phone.page.context.clear_cookies()
    delete_everything(phone)
    expect(phone.page.get_by_text("Everything is deleted.")).to_be_visible()
    notice(desktop, "Your data was deleted")


def test_a_session_that_the_server_has_lost_is_reported_and_the_key_restores_it(new_player):
    desktop = start_known_game(new_player())
    phone = join_second_browser(desktop, new_player(**PHONE))
    key = desktop.api("POST", "player/key/", {})["key"]
    expect_sync(phone, "saved")
    unknown = json.dumps({"secret": "from before the backup"})
    phone.page.route("**/session/", lambda route: route.continue_(post_data=unknown), times=1)
    phone.page.context.clear_cookies()
    phone.play([SECOND])
    phone.dialog("This browser needs your key")
    assert played_logs(phone) == []
    expect_sync(phone, "attention")
    assert phone.axe_violations() == []

    phone.button("Enter my key").click()
    panel = phone.dialog("Your data")
    phone.button("Delete everything").click()
    expect(panel).to_contain_text("earlier history on the server, which will stay")
    panel.get_by_label("Player key or link").fill(f"My key is {key}, keep it safe")
    phone.button("Use key").click()
    phone.button("Join").click()
    desktop.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    expect_sync(phone, "saved")


def test_a_reset_is_told_of_before_a_join_and_an_import_and_can_be_undone(new_player):
    owner, guest = new_player(), new_player()
    upload_log(guest, *RUSSIAN)
    owner.api("POST", "session/")
    owner.api("POST", "stats/reset/", {})
    panel = open_data(guest.open("double", 1))
    panel.get_by_label("Player key or link").fill(owner.api("POST", "player/key/", {})["key"])
    guest.button("Use key").click()
    expect(panel).to_contain_text("will leave out 1 game that this browser counts")
    guest.button("Join").click()
    expect(panel).to_be_hidden()
    expect_statistics(guest, played=0, won=0)

    old = past_game(YUKON, days_ago=60)
    file = {"format": "northlight-export", "version": 1, "games": [old | {"log": old["entries"]}]}
    panel = open_data(guest)
    choose_file(guest, "old.json", json.dumps(file).encode())
    expect(panel).to_contain_text("will leave out 1 game of this file")
    guest.button("Import anyway").click()
    expect(panel.get_by_role("status")).to_have_text("Imported 1 game.")
    guest.button("Close").click()

    open_statistics(guest)
    guest.button("Undo reset").click()
    panel = guest.dialog("Statistics")
    panel.get_by_role("combobox", name="Kind of game").select_option(label="All games")
    expect_figures(panel, {"Played": "2", "Won": "2"})
    eventually(lambda: server_count(owner), (2, 2))


def test_a_game_begun_offline_outlives_a_deletion_whose_answer_is_lost(new_player):
    owner = start_known_game(new_player())
    phone = join_second_browser(owner, new_player(**PHONE)).open("russian", RUSSIAN.deal)
    expect_sync(phone, "saved")
    phone.page.context.set_offline(True)

    def lose_the_answer(route):
        answer = route.fetch()
        return route.abort() if route.request.method == "DELETE" else route.fulfill(response=answer)

    owner.page.route("**/api/v1/player/", lose_the_answer)
    delete_everything(owner)
    expect(owner.page.get_by_text("Everything is deleted.")).to_be_visible()
    expect(owner.page.get_by_text("elsewhere")).to_be_hidden()

    phone.play(RUSSIAN.line[:2])
    phone.page.context.set_offline(False)
    expect(phone.dialog("Your data was deleted")).to_contain_text("except for 1 game")
    assert phone.axe_violations() == []
    phone.button("Keep it").click()
    eventually(lambda: played_logs(phone), [RUSSIAN.line[:2]])
    phone.expect_table()


def share_a_late_game(new_player):
    phone = new_player(**PHONE).resume("yukon", YUKON.deal, LATE)
    desktop = join_second_browser(phone, new_player(), LATE)
    expect_sync(phone, "saved")
    phone.page.context.set_offline(True)
    return phone, desktop


def test_a_clean_win_offline_is_kept_as_played_beside_the_other_devices_branch(new_player):
    phone, desktop = share_a_late_game(new_player)
    finish_game(phone)
    (game,) = desktop.server_games()
    other = {"base": len(LATE), "entries": ["undo", "peek"], "elapsed_ms": 900_000}
    desktop.api("POST", f"games/{game['id']}/moves/", other)
    phone.page.context.set_offline(False)

    expect(desktop.dialog("You won")).to_contain_text("A win without help")
    expect(phone.dialog("You won")).to_contain_text("A win without help")
    overall = phone.api("GET", "stats/")["overall"]
    assert (overall["played"], overall["clean_wins"], overall["best_score"]) == (1, 1, 625)
    phone.button("Close").click()
    expect(notice(phone, "played in two places")).to_contain_text("Your win here counts")
    phone.button("See both").click()
    outcomes = phone.dialog("History").locator(".outcome")
    expect(outcomes).to_contain_text(["Played again · not counted", "Won · 0:0"])
    phone.button("Close").click()
    expect(phone.page.get_by_role("dialog")).to_have_count(0)


def test_moves_made_beside_a_win_elsewhere_stay_in_history_and_the_player_is_told(new_player):
    phone, desktop = share_a_late_game(new_player)
    phone.button("Undo").click()
    finish_game(desktop)
    expect_sync(desktop, "saved")
    phone.page.context.set_offline(False)
    phone.dialog("You won")
    phone.button("Close").click()
    expect(notice(phone, "played in two places")).to_contain_text("Your moves here stay in History")
    eventually(lambda: [*LATE, "undo"] in played_logs(phone), True)
    expect_statistics(phone, played=1, won=1)


def test_a_game_keeps_its_day_when_it_is_left_and_a_dead_end_is_called_one(new_player):
    stuck = played_by_hints("russian", 1)
    games = [past_game(YUKON, 5, minutes=2), past_game(YUKON, 4, minutes=20)]
    games += [past_game(stuck, 3, entries=[*stuck.line, "resign"])]
    player = open_with_games(
        player_at_time(new_player), [*games, past_game(YUKON, 2, entries=[FIRST])]
    )
    player.expect_game("yukon", YUKON.deal, [FIRST])
    deal_new_game(player)
    expect(history_of(player)).to_contain_text(["Given up", "No way forward", "Won", "Won"])
    expect(player.dialog("History").locator("h3").first).to_have_text(
        date_text("Monday 9 March 2026")
    )
    player.button("Close").click()
    player.from_menu("Statistics")
    expect(player.dialog("Statistics")).to_contain_text("Half of your wins took 11:00 or less.")


def test_a_fast_clock_neither_hides_the_next_game_nor_displaces_the_latest(new_player):
    now = dt.datetime.now(dt.UTC)
    player = player_at_time(new_player, now + 365 * DAY).open("russian", RUSSIAN.deal)
    player.play(RUSSIAN.line[:1])
    open_statistics(player)
    player.button("Reset statistics").click()
    player.button("Reset").click()
    eventually(lambda: server_count(player), (0, 0))

    player.page.clock.set_system_time(now)
    start_known_game(player, [OTHER])
    expect_statistics(player, played=1, won=0)
    join_second_browser(player, new_player(), [OTHER])


def test_a_long_download_is_not_called_saved_and_an_export_waits_for_it(player):
    player.api("POST", "session/")
    games = [past_game(YUKON, entries=[FIRST]) for _ in range(100)]
    player.api("POST", "sync/games/", {"games": games})
    held = []
    player.page.route("**/sync/index/*", lambda route: held.append(route))
    player.page.goto("/")
    eventually(lambda: bool(player.columns() and held), True)
    expect_sync(player, "loading")
    player.from_menu("Statistics")
    expect(player.dialog("Statistics")).to_contain_text("Only 50 of your 100 games")
    player.button("Close").click()

    panel = open_data(player)
    with player.page.expect_download() as download:
        player.button("Export").click()
        expect(panel).to_contain_text("saved once this device has every game")
        assert player.axe_violations() == []
        held.pop().continue_()
    assert len(json.loads(download.value.path().read_text())["games"]) == 100
    expect_sync(player, "saved")


def test_under_a_long_retry_after_the_page_says_that_it_is_waiting(new_player):
    player = start_known_game(player_at_time(new_player, NOON))
    refusal = {"json": {"code": "rate_limited", "detail": "Too many."}, "status": 429}
    headers = {"Retry-After": "1800"}
    player.page.route("**/moves/", lambda route: route.fulfill(headers=headers, **refusal))
    player.play([SECOND])
    player.button("Waiting").click()
    expect(player.page.get_by_text("asked for a pause until 12:3").first).to_be_visible()
