"""What each earlier release stored opens whole in today's server and page."""

import json
from functools import partial
from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.history import open_statistics
from tests.browser.helpers.player import eventually
from tests.browser.helpers.releases import RELEASES, Release, set_cookies
from tests.browser.helpers.saving import (
    FIRST,
    SECOND,
    YUKON,
    choose_file,
    expect_statistics,
    expect_sync,
    open_data,
    played_logs,
    stored,
    stored_logs,
)
from tests.browser.helpers.webdriver_player import WebDriverPlayer
from tests.support.engines import ENGINES
from tests.support.server import Server

pytestmark = pytest.mark.journey
each_release = pytest.mark.parametrize("release", RELEASES, ids=str)

CONFLICT = "This game went two ways"

# Release 1.0 counted a daily that was won twice as two wins, the second made in two minutes.
RECOUNTED = {
    "played": 8,
    "won": 5,
    "clean_wins": 5,
    "best_time_ms": 300_000,
    "win_rate": 5 / 8,
    "average_time_ms": 516_000,
    "current_streak": 3,
    "best_streak": 3,
}
# The games played and won since the last reset, the browser's unsent ones included.
COUNTS = {"1.0": (9, 5), "1.1": (6, 2)}


@pytest.fixture
def upgraded_server(release, tmp_path):
    """Today's server, started on the release's database."""
    release.restore_database(tmp_path)
    with Server(tmp_path) as server:
        yield server


@each_release
def test_the_database_gives_the_answers_that_it_gave(release, upgraded_server, new_player):
    answers = release.read_json("answers.json")
    corrections = [RECOUNTED if release.version == "1.0" else {}, {}]
    for then, corrected in zip(answers["players"], corrections, strict=True):
        reader = new_player(base_url=upgraded_server.url)
        set_cookies(reader, upgraded_server.url, {"yukon_session": then["cookie"]})
        reader.api("POST", "session/")
        for game, game_then in zip(reader.server_games(), then["games"], strict=True):
            assert game_then.items() <= game.items()
        assert then["sync"].items() <= reader.api("GET", "sync/").items()
        overall = reader.api("GET", "stats/")["overall"]
        assert (then["overall"] | corrected).items() <= overall.items()
    found = reader.api("POST", "player/lookup/", {"key": answers["key"]})
    assert found["games"] == answers["players"][0]["sync"]["games"]
    assert upgraded_server.run("verify", "-v", "0").returncode == 0


@each_release
def test_the_browser_keeps_its_unsent_moves_conflict_and_reset(
    release, upgraded_server, new_player
):
    player = new_player(base_url=upgraded_server.url)
    set_cookies(player, upgraded_server.url, release.read_json("browser.json")["cookies"])
    release.restore_browser_storage(player)
    player.page.goto("/")
    player.dialog(CONFLICT)
    eventually(lambda: played_logs(player), release.browser_logs())
    player.page.get_by_role("button", name="The one played here 2 moves").click()
    player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    expect_sync(player, "saved")
    played, won = COUNTS[release.version]
    expect_statistics(player, played, won)
    assert stored(player, "unreadable") == []

    open_statistics(player)
    player.button("Undo reset").click()
    eventually(lambda: player.api("GET", "stats/")["overall"]["won"], won + 1)
    assert upgraded_server.run("verify", "-v", "0").returncode == 0


@pytest.mark.parametrize("release", [Release("1.1")], ids=str)
def test_the_browser_keeps_its_session_settings_and_solver_page(
    release, upgraded_server, new_player
):
    """It has no cookies, so only the stored secret can bring its player back."""
    sample = release.read_json("browser.json")
    player = new_player(base_url=upgraded_server.url)
    release.restore_browser_storage(player)
    [unsent] = release.journalled_games()
    player.open(unsent["variant"], unsent["deal"], unsent["log"].split(), path="/")
    eventually(lambda: played_logs(player), release.browser_logs())
    assert player.api("GET", "sync/")["player"] == sample["meta"]["player"]
    expect(player.page.locator("html")).to_have_attribute("data-theme", "dark")

    player.page.goto("/solver")
    positions = json.loads(sample["localStorage"]["northlight.solver"])["trail"].split()
    eventually(lambda: player.page.evaluate("location.hash"), f"#{positions[-1]}")


def test_a_link_to_a_position_still_opens_it(player):
    link = Release("1.1").read_json("answers.json")["position_link"]
    player.page.goto(link)
    expect(player.dialog("Solver")).to_contain_text("This can be won")
    assert urlsplit(player.page.url).fragment == urlsplit(link).fragment


@each_release
def test_the_export_imports_whole(release, player):
    open_data(player.open("double", 1))
    choose_file(player, "old.json", release.path("export.json").read_bytes())
    eventually(lambda: played_logs(player), release.exported_logs())
    counts = player.api("GET", "stats/")["variants"].values()
    played, won = (sum(each[name] for each in counts) for name in ("played", "won"))
    assert (played, won) == COUNTS[release.version]


@pytest.mark.parametrize("kind", ENGINES)
def test_other_engines_convert_the_browser_storage_too(kind, tmp_path):
    if not kind.program():
        pytest.skip(f"Install {', '.join(kind.packages)}.")
    for release in RELEASES:
        folder = tmp_path / release.version
        with Server(folder / "server") as server, kind(folder) as engine:
            visitor = WebDriverPlayer(engine, server.url)
            release.restore_browser_storage(visitor)
            visitor.page.goto("/")
            eventually(partial(stored_logs, visitor), release.browser_logs())
            assert stored(visitor, "unreadable") == []
