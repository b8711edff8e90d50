"""The games that came after the first release, beside a page that has never heard of them."""

import json
from pathlib import Path

from playwright.sync_api import expect

from games.engine import DAILY_VARIANTS, VARIANTS
from tests.browser import release
from tests.browser.player import eventually
from tests.browser.saving import (
    FIRST,
    SECOND,
    THIRD,
    YUKON,
    choose_file,
    expect_page_statistics,
    expect_statistics,
    expect_sync,
    joined,
    open_data,
    played_logs,
    seed,
    started,
    stored,
)
from tests.support.games import WINS

LATER = [WINS[key] for key in VARIANTS if key not in DAILY_VARIANTS]
ALASKA = WINS["alaska"]


def exported(player):
    open_data(player)
    with player.page.expect_download() as download:
        player.button("Export").click()
    player.button("Close").click()
    return Path(download.value.path()).read_bytes()


def test_the_old_page_plays_on_and_gets_the_other_games_once_it_is_updated(new_player):
    new = started(new_player())
    old = joined(new, release.cache_old_page(new_player()))
    expect_sync(old, "saved")
    # These reach it by the socket, and after the reload by comparison.
    for known in LATER:
        seed(new, *known)
    new.open("alaska", ALASKA.deal).play(ALASKA.line[:2])
    expect_sync(new, "saved")
    old.play([SECOND])
    old.page.reload()
    old.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
    old.play([THIRD])
    everything = sorted([[FIRST, SECOND, THIRD], ALASKA.line[:2], *(each.line for each in LATER)])
    eventually(lambda: played_logs(old), everything)
    expect_sync(old, "saved")
    assert stored(old, "unreadable") == []
    expect_page_statistics(old, played=1, won=0)

    # What it exports is what it knows, and brings nothing twice.
    partial = exported(old)
    assert {game["variant"] for game in json.loads(partial)["games"]} == {"yukon"}
    panel = open_data(new)
    choose_file(new, "old.json", partial)
    expect(panel.get_by_text("Imported")).to_be_visible()
    expect_sync(new, "saved")
    assert played_logs(new) == everything

    release.update_page(old)
    expect_sync(old, "saved")
    assert sorted(game["log"].split() for game in stored(old) if game["log"]) == everything
    expect_statistics(old, played=len(everything), won=len(LATER))


def test_an_unsent_game_outlasts_an_old_tab_that_cannot_read_it(new_player):
    new = started(new_player())
    new.page.context.route("**/api/**", lambda route: route.abort())
    new.open("alaska", ALASKA.deal).play(ALASKA.line[:2])
    eventually(lambda: " ".join(ALASKA.line[:2]) in [game["log"] for game in stored(new)], True)

    release.cache_old_page(new).open("yukon", YUKON.deal, [FIRST]).play([SECOND])
    assert [game["variant"] for game in stored(new, "unreadable")] == ["alaska"]

    new.page.context.unroute("**/api/**")
    release.update_page(new)
    eventually(lambda: played_logs(new), sorted([[FIRST, SECOND], ALASKA.line[:2]]))
    assert stored(new, "unreadable") == []


def test_a_catalogue_kept_before_there_were_seven_games_is_fetched_again(player):
    kept = "JSON.parse(localStorage['northlight.winnable'] ?? '{}').variants ?? {}"
    player.page.goto("/help")
    player.page.evaluate("""localStorage["northlight.winnable"] =
        JSON.stringify({ version: 1, fetchedAt: Date.now(), variants: { yukon: {} } })""")
    player.open("yukon", YUKON.deal)
    eventually(lambda: list(player.page.evaluate(kept)), list(VARIANTS))


def test_an_export_of_every_game_imports_whole_and_counts_the_same(new_player):
    owner, stranger = new_player(), new_player()
    for known in WINS.values():
        seed(owner, *known)
    expect_sync(owner.open("yukon", 1), "saved")
    open_data(stranger.open("yukon", 1))
    choose_file(stranger, "all.json", exported(owner))
    eventually(lambda: played_logs(stranger), sorted(known.line for known in WINS.values()))
    statistics = stranger.api("GET", "stats/")
    assert statistics == owner.api("GET", "stats/")
    wins = {key: figures["won"] for key, figures in statistics["variants"].items()}
    assert wins == dict.fromkeys(VARIANTS, 1)
