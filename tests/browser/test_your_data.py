"""The player key, export, import and deletion."""

import json
import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import (
    FIRST,
    SECOND,
    YUKON,
    choose_file,
    expect_statistics,
    expect_sync,
    join_second_browser,
    open_data,
    played_logs,
    start_known_game,
    stored,
    upload_log,
)
from tests.support.games import WINS

RUSSIAN = WINS["russian"]
FIELDS = ("id", "variant", "deal", "kind", "started_at", "played_at", "elapsed_ms", "log")


def history(player):
    return [[game[name] for name in FIELDS] for game in player.server_games() if game["log"]]


def test_a_keys_link_merges_two_histories_and_doing_it_twice_changes_nothing(new_player):
    old, new = new_player(), new_player(**PHONE)
    upload_log(old, *RUSSIAN)
    panel = open_data(start_known_game(old))
    old.button("Make my key").click()
    expect(panel.get_by_role("img", name="QR code")).to_be_visible()
    key, link = panel.locator("code").all_inner_texts()
    assert link.endswith(f"/join#{key}")
    assert old.axe_violations() == []

    new.resume("double", WINS["double"].deal, WINS["double"].line[:1])
    requests = []
    new.page.on("request", lambda request: requests.append(request.url.partition("#")[0]))
    new.page.goto(link)
    expect(new.dialog("Bring your games here")).to_contain_text("history of 2 games")
    assert new.axe_violations() == []
    assert len(played_logs(new)) == 1
    new.button("Join").click()
    expect(new.page).not_to_have_url(re.compile(key))
    assert not any(key in url for url in requests)
    old.button("Close").click()
    for device in (new, old):
        expect_statistics(device, played=3, won=1)

    merged = played_logs(new)
    open_data(new).get_by_label("Player key or link").fill(f" {key.lower().replace('-', ' ')}")
    new.button("Use key").click()
    expect(new.page.get_by_text("already has that key's games")).to_be_visible()
    assert played_logs(new) == merged


def test_replacing_the_key_ends_the_old_one_and_can_disconnect_other_browsers(new_player):
    owner = start_known_game(new_player())
    lost = join_second_browser(owner, new_player())
    old_key = owner.api("POST", "player/key/", {})["key"]
    panel = open_data(owner)
    owner.button("Replace my key").click()
    panel.get_by_label("Disconnect 1 other browser").check()
    owner.button("Replace key").click()

    lost.dialog("This browser was disconnected")
    assert lost.axe_violations() == []
    lost.button("Close").click()
    panel = open_data(lost)
    expect(panel).to_contain_text("Start afresh, and then enter the current key here.")
    lost.button("Start afresh").click()
    lost.button("Remove this copy").click()
    expect(lost.page.locator('[data-counter="moves"]')).to_have_text("0")
    expect_sync(lost, "saved")
    assert (played_logs(lost), played_logs(owner)) == ([], [[FIRST]])

    for typed, reason in (("ABCD", "24 letters and digits"), (old_key, "No player has this key")):
        panel.get_by_label("Player key or link").fill(typed)
        lost.button("Use key").click()
        expect(panel.get_by_role("alert")).to_contain_text(reason)


def test_the_key_is_offered_once_after_three_days_of_play(player):
    for day in (1, 2):
        upload_log(player, *RUSSIAN, played_at=f"2026-01-0{day}T12:00:00Z")
    offer = player.page.get_by_role("region", name="Keep your history safe")
    start_known_game(player, [])
    expect(offer).to_be_hidden()
    player.play([FIRST])
    offer.get_by_role("button", name="Get my key").click()
    player.dialog("Your data")
    player.open("yukon", YUKON.deal, [FIRST]).play([SECOND])
    expect_sync(player, "saved")
    assert stored(player, "meta")[0]["keyOffered"]
    expect(offer).to_be_hidden()


@pytest.mark.parametrize("presses", [["Make my key"], ["Delete everything", "Delete for good"]])
def test_the_key_is_offered_on_installing_until_it_is_made_or_all_is_deleted(player, presses):
    start_known_game(player, []).page.evaluate("dispatchEvent(new Event('appinstalled'))")
    offer = player.page.locator("button", has_text="Get my key")
    expect(offer).to_be_visible()
    open_data(player)
    for name in presses:
        player.button(name).click()
    expect(offer).to_have_count(0)


def test_an_export_imports_for_another_player_and_a_bad_file_changes_nothing(new_player):
    source, target = new_player(), new_player()
    upload_log(source, *RUSSIAN, elapsed_ms=200_000)
    open_data(start_known_game(source))
    with source.page.expect_download() as download:
        source.button("Export").click()
    exported = download.value.path().read_bytes()

    panel = open_data(target.open("double", 1))
    for name, content, reason in (
        ("half.json", exported[:-60], "is cut short or damaged"),
        ("<i>recipes.json", b'{"soup": 1}', "is not a Northlight export"),
    ):
        choose_file(target, name, content)
        expect(panel.get_by_role("alert")).to_contain_text(f"“{name}” {reason}")
    assert len(stored(target)) == 1

    resaved = json.dumps(json.loads(exported), indent=4).replace("\n", "\r\n").encode("utf-8-sig")
    choose_file(target, "resaved.json", resaved)
    expect(panel.get_by_role("status")).to_have_text("Imported 2 games.")
    eventually(lambda: history(target), history(source))
    choose_file(target, "again.json", exported)
    expect(panel.get_by_role("status")).to_contain_text("Already here: 2 games.")
    assert target.axe_violations() == []
    target.button("Close").click()
    expect_statistics(target, played=2, won=1)


def test_after_a_deletion_no_tab_or_joined_device_uploads_the_games_again(new_player):
    owner = start_known_game(new_player())
    tab = owner.new_tab().open("yukon", YUKON.deal, [FIRST], path="/")
    phone = join_second_browser(owner, new_player())
    phone.page.context.set_offline(True)
    phone.play([SECOND])

    owner.page.evaluate("localStorage.setItem('northlight.solver.typed', '{}')")
    open_data(owner)
    owner.button("Delete everything").click()
    assert owner.axe_violations() == []
    owner.button("Delete for good").click()
    eventually(lambda: owner.page.evaluate("localStorage['northlight.solver.typed']"), None)
    expect(tab.page.locator('[data-counter="moves"]')).to_have_text("0")
    phone.page.context.set_offline(False)
    expect(phone.page.get_by_text("Your data was deleted")).to_be_visible()
    for page in (owner, tab, phone):
        expect_sync(page, "saved")
        assert played_logs(page) == []
        assert [game for game in stored(page) if game["log"]] == []
