"""Every variant, and not only the three that have a daily, is catalogued, exported and imported."""

from pathlib import Path

from games.engine import VARIANTS
from tests.browser.helpers.player import eventually
from tests.browser.helpers.saving import (
    YUKON,
    choose_file,
    expect_sync,
    open_data,
    played_logs,
    upload_log,
)
from tests.support.games import WINS


def exported(player):
    open_data(player)
    with player.page.expect_download() as download:
        player.button("Export").click()
    player.button("Close").click()
    return Path(download.value.path()).read_bytes()


def test_a_cached_catalogue_that_lacks_a_variant_is_fetched_again(player):
    kept = "JSON.parse(localStorage['northlight.winnable'] ?? '{}').variants ?? {}"
    player.page.goto("/help")
    player.page.evaluate("""localStorage["northlight.winnable"] =
        JSON.stringify({ version: 1, fetchedAt: Date.now(), variants: { yukon: {} } })""")
    player.open("yukon", YUKON.deal)
    eventually(lambda: list(player.page.evaluate(kept)), list(VARIANTS))


def test_an_export_of_every_game_imports_whole_and_counts_the_same(new_player):
    owner, stranger = new_player(), new_player()
    for known in WINS.values():
        upload_log(owner, *known)
    expect_sync(owner.open("yukon", 1), "saved")
    open_data(stranger.open("yukon", 1))
    choose_file(stranger, "all.json", exported(owner))
    eventually(lambda: played_logs(stranger), sorted(known.line for known in WINS.values()))
    statistics = stranger.api("GET", "stats/")
    assert statistics == owner.api("GET", "stats/")
    wins = {key: figures["won"] for key, figures in statistics["variants"].items()}
    assert wins == dict.fromkeys(VARIANTS, 1)
