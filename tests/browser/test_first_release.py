"""What the first release stored opens whole, and its page loses nothing against today's server."""

import datetime as dt

import pytest
from playwright.sync_api import expect

from tests.browser import release
from tests.browser.player import eventually
from tests.browser.saving import (
    FIRST,
    SECOND,
    YUKON,
    choose_file,
    expect_statistics,
    expect_sync,
    joined,
    open_data,
    played_logs,
    started,
    stored,
    win,
)
from tests.support.dailies import daily_win
from tests.support.games import WINS
from tests.support.server import Server

EXPORTED = sorted(game["log"] for game in release.sample("export.json")["games"] if game["log"])


@pytest.fixture(scope="module")
def upgraded(tmp_path_factory):
    folder = tmp_path_factory.mktemp("upgraded")
    release.restore_database(folder)
    with Server(folder) as server:
        yield server


def stored_logs(player):
    return sorted(game["log"].split() for game in stored(player) if game["log"])


def test_its_database_and_then_its_browser_storage_open_whole(new_player, upgraded):
    answers = release.sample("answers.json")
    # One daily was won twice, the second time in two minutes.
    corrections = {"played": 8, "won": 5, "clean_wins": 5, "best_time_ms": 300_000}
    corrections |= {"win_rate": 5 / 8, "average_time_ms": 516_000}
    corrections |= {"current_streak": 3, "best_streak": 3}
    for then, corrected in zip(answers["players"], [corrections, {}], strict=True):
        reader = new_player(base_url=upgraded.url)
        release.set_cookies(reader, upgraded.url, {"yukon_session": then["cookie"]})
        reader.api("POST", "session/")
        assert reader.server_games() == then["games"]
        assert then["sync"].items() <= reader.api("GET", "sync/").items()
        assert (then["overall"] | corrected).items() <= reader.api("GET", "stats/")[
            "overall"
        ].items()
    assert reader.api("POST", "player/lookup/", {"key": answers["key"]})["games"] == 10
    assert upgraded.run("verify", "-v", "0").returncode == 0

    player = new_player(base_url=upgraded.url)
    release.restore_browser(player, upgraded.url)
    player.page.goto("/")
    player.dialog("This game went two ways")
    eventually(lambda: played_logs(player), EXPORTED)
    player.page.get_by_role("button", name="The one played here 2 moves").click()
    player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    expect_sync(player, "saved")
    expect_statistics(player, played=9, won=5)
    assert stored(player, "unreadable") == []

    player.from_menu("Statistics")
    player.button("Undo reset").click()
    eventually(lambda: player.api("GET", "stats/")["overall"]["won"], 6)
    assert upgraded.run("verify", "-v", "0").returncode == 0


def test_its_export_imports_whole(player):
    open_data(player.open("double", 1))
    choose_file(player, "old.json", (release.SAMPLES / "export.json").read_bytes())
    player.dialog("This game went two ways")
    eventually(lambda: played_logs(player), EXPORTED)
    overall = player.api("GET", "stats/")["overall"]
    assert (overall["played"], overall["won"]) == (9, 5)


def test_its_page_keeps_every_line_beside_todays_and_agrees_once_updated(new_player):
    new = new_player().resume("yukon", YUKON.deal, YUKON.line[: YUKON.face_up_at])
    old = release.cache_old_page(new_player())
    joined(new, old, YUKON.line[: YUKON.face_up_at])
    assert old.page.locator("script[src*='index-CYtpHZ4W']").count() == 1
    expect_sync(new, "saved")

    new.page.context.set_offline(True)
    win(new)
    old.button("Undo").click()
    undone = [*YUKON.line[: YUKON.face_up_at], "undo"]
    eventually(old.server_logs, [undone])
    new.page.context.set_offline(False)
    eventually(lambda: len(stored_logs(old)), 2)

    old.page.context.set_offline(True)
    old.button("Undo").click()
    old.page.context.set_offline(False)
    eventually(lambda: [*undone, "undo"] in played_logs(old), True)
    for device in (old, new):
        eventually(lambda device=device: stored_logs(device), played_logs(old))
    assert stored(old, "unreadable") == []

    release.update_page(old)
    expect_sync(old, "saved")
    expect_statistics(old, played=1, won=1)
    assert old.api("GET", "stats/")["overall"]["clean_wins"] == 1


def test_its_page_takes_up_an_undone_reset_and_opens_what_todays_page_stored(new_player):
    new = started(new_player())
    old = joined(new, release.cache_old_page(new_player()))
    old.from_menu("Statistics")
    old.button("Reset statistics").click()
    old.button("Reset").click()
    new.from_menu("Statistics")
    new.button("Undo reset").click()
    eventually(lambda: stored(old, "meta")[0]["statsSince"], None)
    assert old.api("GET", "stats/")["since"] is None

    # As in a tab that has not yet taken the update.
    release.cache_old_page(new).open("yukon", YUKON.deal, [FIRST]).play([SECOND])
    eventually(new.server_logs, [[FIRST, SECOND]])
    assert stored(new, "unreadable") == []
    assert stored(new, "meta")[0]["secret"]


def test_its_page_keeps_a_daily_that_is_ahead_of_the_servers_clock(new_player):
    day = dt.datetime.now(dt.UTC).date() + dt.timedelta(days=30)
    known = daily_win("yukon", day)
    deals = {key: {"deal": known.deal, "difficulty": "easy"} for key in WINS}
    old = release.cache_old_page(new_player())
    old.page.clock.install(time=dt.datetime.combine(day, dt.time(12)))
    old.page.route(f"**/api/v1/daily/{day}/", lambda route: route.fulfill(json={"deals": deals}))
    old.open("yukon", known.deal, path=f"/daily/{day}/yukon").play(known.line[:1])
    expect_sync(old, "saved")
    assert [game["kind"] for game in old.server_games()] == ["daily"]
    expect(old.page.get_by_text("numbered game")).to_be_hidden()
