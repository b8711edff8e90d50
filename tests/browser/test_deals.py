"""Winnable deals and their difficulty, sharing a win, and the lesson."""

import json

import pytest
from playwright.sync_api import expect

from games.engine import VARIANTS, deal_position
from games.solver import solve
from games.solver.catalogue import difficulty_of, winnable_deals
from tests.browser.helpers.finger import Finger, strip
from tests.browser.helpers.history import player_at_time
from tests.browser.helpers.panels import (
    ALL_BUT_WON,
    YUKON,
    deal_new_game,
    dialogs,
    played_by_hints,
    put_on_server,
    wait_until_still,
)
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_sync

HARD = winnable_deals(VARIANTS["yukon"], "hard")[0]


def heading(player):
    return player.page.get_by_role("heading", level=1)


def deal_on_table(player):
    return int(heading(player).inner_text().split()[-1])


def test_a_difficulty_is_a_remembered_choice_and_is_dealt_offline(player):
    with player.page.expect_response("**/winnable/") as catalogue:
        player.open("yukon", 1)
    catalogue.value.finished()
    player.button("New").click()
    player.dialog("New game").get_by_role("radio", name="Russian").check()
    player.page.get_by_role("radio", name="Hard", exact=True).check()
    player.page.context.set_offline(True)
    player.button("Deal").click()
    expect(heading(player)).to_contain_text("Russian Hard")
    assert deal_on_table(player) in winnable_deals(VARIANTS["russian"], "hard")

    player.page.context.set_offline(False)
    player.page.reload()
    player.button("New").click()
    expect(player.page.get_by_role("radio", name="Hard", exact=True)).to_be_checked()


def test_russian_is_dealt_winnable_unless_the_player_says_otherwise(player):
    deal_new_game(player.open("yukon", 1), "Russian")
    expect(heading(player)).to_contain_text("Russian")
    difficulty = difficulty_of(VARIANTS["russian"], deal_on_table(player))
    expect(heading(player)).to_contain_text(difficulty.title())


def test_a_page_that_deals_by_itself_fetches_the_catalogue_for_a_winnable_choice(player):
    player.page.add_init_script("localStorage['northlight.new'] = '{\"variant\":\"russian\"}'")
    player.page.goto("/")
    expect(heading(player)).to_contain_text("Russian")
    assert difficulty_of(VARIANTS["russian"], deal_on_table(player))


def test_a_links_difficulty_shows_in_its_preview_the_bar_history_and_statistics(player):
    player.resume("yukon", HARD, played_by_hints("yukon", HARD).line[:2])
    expect(heading(player)).to_have_text(f"Yukon Deal {HARD} · Hard")
    preview = player.page.locator('meta[property="og:title"]')
    expect(preview).to_have_attribute("content", f"Yukon (Classic) solitaire, deal {HARD} (hard)")
    player.from_menu("Statistics")
    row = player.dialog("Statistics").get_by_role("row", name="Hard")
    expect(row.get_by_role("cell")).to_have_text(["1", "0", "0%"])
    player.button("History").click()
    expect(player.dialog("History").get_by_role("listitem")).to_contain_text("Hard")


def test_once_the_catalogue_is_used_up_the_page_finds_a_deal_and_its_link_keeps_its_rating(
    new_player,
):
    player = new_player()
    catalogue = {"variants": {"yukon": {"easy": [1], "medium": [], "hard": []}}}
    player.page.route("**/winnable/", lambda route: route.fulfill(body=json.dumps(catalogue)))
    player.open("yukon", 1).button("New").click()
    player.dialog("New game").get_by_role("radio", name="Easy").check()
    player.button("Deal").click()
    expect(dialogs(player)).to_have_count(0)
    expect(heading(player)).to_contain_text("Yukon Easy")
    deal = deal_on_table(player)
    assert deal != 1
    assert solve(deal_position(VARIANTS["yukon"], deal)).verdict == "winnable"
    player.expect_game(*played_by_hints("yukon", deal)._replace(line=[]))
    assert player.state.extend(played_by_hints("yukon", deal).line).status == "won"
    expect(heading(new_player().open("yukon", deal))).to_have_text(f"Yukon Deal {deal} · Easy")


def test_any_win_is_shared_with_its_time_and_moves(new_player, server):
    player = new_player(permissions=["clipboard-read", "clipboard-write"])
    put_on_server(player, ALL_BUT_WON)
    game = player.server_games()[0]
    body = {"base": game["revision"], "entries": [], "elapsed_ms": 312_000}
    player.api("POST", f"games/{game['id']}/moves/", body)
    player.open(*ALL_BUT_WON).play(YUKON.line[-1:])
    player.dialog("You won").get_by_role("button", name="Share").click()
    expect(player.dialog("You won")).to_contain_text("Copied")
    first, result, _, link = player.page.evaluate("navigator.clipboard.readText()").split("\n")
    assert first == f"Northlight: Deal {YUKON.deal}"
    assert link.startswith(f"{server.url}/play/yukon/{YUKON.deal}#1")
    assert result.startswith("Yukon (Classic) won: 5:")
    assert result.endswith(f" · {len(YUKON.line)} moves")


def test_the_lesson_is_played_on_a_board_of_its_own_and_counts_for_nothing(new_player):
    player = new_player(**PHONE).open("yukon", 1)
    player.button("One-minute lesson").tap()
    lesson = player.dialog("Yukon in a minute")

    finger = Finger(player.page)

    def tap(card):
        wait_until_still(player)
        finger.tap(strip(lesson.locator(f'[data-card="{card}"]').bounding_box()))

    tap("7S")
    expect(lesson).to_contain_text("Now try the one with the arrow")
    for step, card in enumerate(["4H", "7S", "KS", "AH"], start=1):
        expect(lesson).to_contain_text(f"Step {step} of 4")
        expect(lesson.locator(".hinted")).to_have_attribute("data-card", card)
        tap(card)
    assert player.axe_violations(**{"target-size": {"enabled": False}}) == []
    player.button("Play").tap()
    expect(player.button("One-minute lesson")).to_be_hidden()
    player.expect_table()
    expect_sync(player, "saved")
    eventually(player.server_logs, [[]])


@pytest.mark.parametrize(
    ("route", "stored_key"),
    [("winnable/", "northlight.winnable"), ("daily/*/", "northlight.dailies")],
)
def test_deals_for_offline_play_are_fetched_again_after_one_failure(new_player, route, stored_key):
    player = player_at_time(new_player)
    player.page.route(f"**/api/v1/{route}", lambda request: request.fulfill(status=503), times=1)
    player.open("yukon", 1)
    eventually(lambda: stored_key in player.page.evaluate("Object.keys(localStorage)"), True)
