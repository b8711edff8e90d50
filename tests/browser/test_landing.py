"""Arriving from a search, at a game's own page or the daily's."""

import re

from playwright.sync_api import expect

from games.engine import VARIANTS
from games.solver.catalogue import difficulty_of
from tests.browser.helpers.panels import UNDER_WAY, deal_new_game, dialogs, server_statuses_by_deal
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.saving import expect_sync
from tests.support.server import Server


def title(player):
    return player.page.locator("header h1")


def test_a_games_page_deals_it_at_once_and_keeps_the_game_in_progress(new_player):
    player = new_player(**PHONE).resume(*UNDER_WAY)
    expect_sync(player, "saved")
    player.page.goto("/alaska")
    expect(title(player)).to_contain_text("Alaska")
    expect(dialogs(player)).to_have_count(0)
    expect(player.page.locator("#article")).not_to_be_in_viewport()
    expect(player.page.get_by_text("Your other game is kept.")).to_be_visible()
    expect(player.page).to_have_url(re.compile("/alaska$"))
    dealt = player.columns()
    player.page.reload()
    eventually(player.columns, dealt)
    player.open(*UNDER_WAY, path="/yukon")
    player.page.goto("/alaska")
    eventually(player.columns, dealt)
    assert server_statuses_by_deal(player) == {UNDER_WAY.deal: "playing"}
    deal_new_game(player, "Moosehide", "5")
    expect(player.page).to_have_url(re.compile(r"\d/$"))
    expect(player.page).to_have_title("Northlight: Yukon solitaire")
    expect(player.page.locator("#article")).to_have_count(0)


def test_russians_page_deals_a_proven_game_without_waiting_for_the_catalogue(player):
    held = []
    player.page.route("**/winnable/", lambda route: held.append(route))
    player.page.goto("/russian")
    expect(title(player)).to_contain_text("Winnable")
    deal = int(re.search(r"\d+", title(player).text_content())[0])
    assert difficulty_of(VARIANTS["russian"], deal) == "easy"
    eventually(lambda: player.page.evaluate("true") and len(held), 1)
    held[0].continue_()
    expect(title(player)).to_contain_text("Easy")


def test_the_dailys_page_deals_todays_even_after_a_game_that_has_none(player):
    player.page.goto("/relaxed")
    expect(title(player)).to_contain_text("Relaxed Yukon")
    player.page.goto("/daily")
    expect(title(player)).to_contain_text("Yukon Daily, ")


def test_the_dailys_page_deals_todays_with_the_api_blocked(player):
    player.page.route("**/api/**", lambda route: route.abort())
    player.page.goto("/daily")
    expect(title(player)).to_contain_text("Yukon Daily, ")
    expect(player.page).to_have_url(re.compile("/daily$"))
    expect(player.page).to_have_title(re.compile("^The daily Yukon deal"))


def test_dealing_another_variant_keeps_the_game_in_progress(new_player):
    player = new_player(**PHONE).resume(*UNDER_WAY)
    player.button("New").click()
    panel = player.dialog("New game")
    expect(panel).to_contain_text("A new deal gives up your game in progress")
    panel.get_by_label("Deal number or link").fill("/play/alaska/5")
    expect(panel).to_contain_text("Your Yukon game is kept")
    player.button("Deal").click()
    player.expect_game("alaska", 5)
    expect(player.page.get_by_text("Your other game is kept.")).to_be_visible()
    player.button("New").click()
    player.dialog("New game").get_by_role("button", name="Back to your Yukon game").click()
    player.expect_game(*UNDER_WAY)
    expect_sync(player, "saved")
    assert server_statuses_by_deal(player) == {UNDER_WAY.deal: "playing"}


def test_without_javascript_a_games_page_can_be_read_to_its_end(new_player):
    page = new_player(**PHONE, java_script_enabled=False).page
    page.goto("/russian")
    expect(page.get_by_role("heading", name="Russian solitaire")).to_be_in_viewport()
    page.keyboard.press("End")
    expect(page.get_by_role("link", name="Privacy")).to_be_in_viewport()


def test_the_installed_page_has_the_hosts_name_as_text_and_follows_a_new_one(new_player, tmp_path):
    with Server(tmp_path, {"YUKON_SITE_NAME": "<b>Attic</b>"}) as server:
        player = new_player(base_url=server.url, service_workers="allow")
        player.page.goto("/")
        player.page.wait_for_function("() => navigator.serviceWorker.controller")
        server.stop()
        player.page.goto("/russian")
        expect(player.page.get_by_role("img", name="<b>Attic</b>")).to_be_visible()
        expect(player.page).to_have_title("<b>Attic</b>: Yukon solitaire")
        server.env["YUKON_SITE_NAME"] = "Cellar"
        server.start()
        player.page.reload()
        expect(player.page).to_have_title("Cellar: Yukon solitaire")
