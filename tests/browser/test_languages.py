"""The whole page in each language."""

import re

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.language_checker import LanguageChecker
from tests.browser.helpers.panels import YUKON, first_moves, put_on_server
from tests.browser.helpers.player import PHONE, eventually
from tests.browser.helpers.review import WRONG_KING
from tests.browser.helpers.saving import expect_sync
from tests.support.games import LOST
from tests.support.languages import LANGUAGES, path_in
from tests.support.server import Server

NARROW = PHONE | {"viewport": {"width": 320, "height": 640}}
REGIONS = {"en": "en-GB", "pt": "pt-BR"}


def cached_languages(page):
    return [name.split()[1] for name in page.evaluate("caches.keys()") if name.startswith("pack")]


@pytest.mark.parametrize("language", LANGUAGES)
def test_a_game_is_won_and_every_panel_reads_whole_at_320_px(new_player, language):
    player = new_player(**NARROW, locale=REGIONS.get(language, language))
    reader, page, fetched = LanguageChecker(player, language), player.page, []
    page.on("request", lambda request: fetched.append(request.url))

    player.open("yukon", YUKON.deal)
    expect(page.locator("html")).to_have_attribute("lang", language)
    reader.press("Hint")
    expect(page.locator(".message")).to_be_visible()
    reader.check_screen("first hint")
    reader.press("One-minute lesson")
    reader.expect_panel("{game} in a minute")
    reader.close_panels()
    reader.press("Menu")
    reader.expect_panel("Menu")
    reader.press("Can I still win?")
    expect(page.get_by_role("region", name=reader.name("Yes, you can still win"))).to_be_visible()
    reader.check_screen("solver's card")

    put_on_server(player, LOST)
    player.resume(*WRONG_KING)
    reader.press("New")
    reader.expect_panel("New game")
    reader.press("More games")
    reader.check_screen("more games")
    page.get_by_role("textbox").fill("0")
    page.keyboard.press("Enter")
    expect(page.get_by_role("alert")).to_contain_text("647")
    reader.check_screen("bad number")
    reader.close_panels()
    reader.press("Daily")
    reader.expect_panel("Daily deal")
    for title in ("Settings", "Your data", "Keyboard shortcuts", "History"):
        reader.close_panels()
        reader.press("Menu")
        reader.press(title)
        panel = reader.expect_panel(title)
    panel.get_by_role("listitem").first.get_by_role("button").click()
    reader.expect_panel("Yukon (Classic)")
    reader.press("Review")
    reader.expect_panel("Review")
    reader.press("Mistake at move {move}")
    reader.check_screen("mistake")
    reader.press("Try again")
    reader.expect_panel("Try again")
    reader.press("Show me")
    reader.check_screen("solution")
    reader.press("Done")
    expect(page.locator(".best-moves button")).to_have_count(3)
    reader.check_screen("best moves")
    reader.press("Summary")
    reader.press("Where was it lost?")
    reader.expect_panel("Where was it lost?")
    reader.press("Show the winning move")
    reader.check_screen("winning move")
    reader.close_panels()
    reader.press("Menu")
    reader.press("Puzzles")
    expect(page.locator(".moves-left")).to_be_visible()
    reader.expect_panel("Puzzles")

    reader.close_panels()
    player.resume(*first_moves(YUKON, -2)).play(YUKON.line[-2:])
    reader.expect_panel("You won")
    reader.close_panels()
    reader.press("Menu")
    reader.press("Statistics")
    reader.expect_panel("Statistics")
    reader.close_panels()
    reader.press("Menu")
    reader.press("Solve any position")
    reader.expect_panel("Solver")
    reader.press("Load")
    reader.expect_panel("Load a position")
    page.get_by_role("textbox").fill(str(YUKON.deal))
    reader.press("Solve")
    expect(
        page.get_by_text(reader.name("Step through the win, or try moves of your own."))
    ).to_be_visible()
    reader.check_screen("solved")

    page.goto("/join")
    reader.expect_panel("Bring your games here")
    page.goto("/daily")
    expect(page.locator("header h1 small")).to_contain_text("·")
    reader.check_screen("daily on the table")
    for text in ("/help", "/privacy", "/nowhere"):
        page.goto(path_in(language, text))
        reader.check_screen(text[1:])
    assert not reader.faults, "\n".join(map(str, reader.faults))
    assert set(re.findall(r"/messages\.(\w\w)\.", " ".join(fetched))) == {language}


def test_the_address_wins_over_the_setting_and_the_setting_over_the_browser(new_player):
    player = new_player(locale="fr-CA")
    page, root = player.page, player.page.locator("html")
    player.open("yukon", YUKON.deal).play(YUKON.line[:1])
    french = LanguageChecker(player, "fr")
    french.press("Menu")
    french.press("Settings")
    page.get_by_role("combobox").select_option("de")
    expect(root).to_have_attribute("lang", "de")
    player.expect_table()
    player.open(*first_moves(YUKON, 1), path="/")
    expect(root).to_have_attribute("lang", "de")
    player.open(*first_moves(YUKON, 1), path="/ru/")
    expect(root).to_have_attribute("lang", "ru")
    player.open(*first_moves(YUKON, 1))
    expect(root).to_have_attribute("lang", "de")


def test_an_installed_app_keeps_the_address_s_language_until_another_is_chosen(new_player):
    player = new_player(locale="en-GB")
    page = player.page
    start_url = page.request.get("/ja/manifest.webmanifest").json()["start_url"]

    def expect_language_at(path, language):
        page.goto(path)
        menu = LanguageChecker(player, language).name("Menu")
        expect(page.get_by_role("button", name=menu, exact=True)).to_be_visible()

    expect_language_at(start_url, "ja")
    expect_language_at(f"/play/yukon/{YUKON.deal}", "ja")
    expect_language_at("/ja/russian", "ja")
    page.locator("#article").get_by_role("link", name="English").click()
    expect(page.get_by_role("button", name="Menu", exact=True)).to_be_visible()
    expect_language_at(start_url, "en")


def test_court_letters_are_offered_in_the_languages_that_have_them(new_player):
    player = new_player(locale="ru").open("yukon", YUKON.deal)
    reader, table = LanguageChecker(player, "ru"), player.page.locator("main")
    reader.press("Dismiss")
    before = table.screenshot()
    for letters, is_as_before in (("В Д К", False), ("J Q K", True)):  # noqa: RUF001
        reader.press("Menu")
        reader.press("Settings")
        player.page.get_by_role("radio", name=letters).click()
        reader.close_panels()
        assert (table.screenshot() == before) == is_as_before


def test_offline_a_player_has_their_own_language_and_is_told_of_any_other(new_player, tmp_path):
    with Server(tmp_path) as server:
        player = new_player(base_url=server.url, service_workers="allow", locale="ja")
        reader, page = LanguageChecker(player, "ja"), player.open("yukon", YUKON.deal).page
        expect_sync(player, "saved")
        page.wait_for_function("() => navigator.serviceWorker.controller")
    assert cached_languages(page) == ["ja"]
    player.open("yukon", YUKON.deal, path="/de/")
    reader.press("Menu")
    reader.press("Settings")
    page.get_by_role("combobox").select_option("es")
    refusal = "That language is not on this device yet. Try again when you are online."
    expect(page.get_by_role("alert")).to_have_text(reader.name(refusal))
    reader.close_panels()
    reader.press("Menu")
    reader.press("How to play")
    panel = player.dialog(reader.name("Yukon solitaire"))
    panel.locator('a[href="/ja/help#controls"]').click()
    expect(page.get_by_role("heading", level=1)).to_have_text(reader.name("How to play Yukon"))


def test_the_language_is_not_changed_at_the_cost_of_moves_kept_only_in_memory(player):
    player.page.add_init_script(
        "indexedDB.open = Storage.prototype.setItem = () => { throw new Error('Blocked'); }"
    )
    player.page.route("**/api/**", lambda route: route.abort())
    player.open("yukon", YUKON.deal).play(YUKON.line[:1])
    expect_sync(player, "attention")
    player.from_menu("Settings")
    player.page.get_by_role("combobox").select_option("de")
    expect(player.dialog("Settings").get_by_role("alert")).to_contain_text("not every move")
    player.expect_table()


def test_a_language_that_the_first_worker_knew_nothing_of_is_kept_for_offline(new_player):
    player = new_player(service_workers="allow", locale="en-GB")
    player.page.add_init_script("""localStorage["northlight.language"] = '{"chosen": "de"}'""")
    page = player.open("yukon", YUKON.deal).page
    eventually(lambda: "de" in cached_languages(page), True)


def test_a_slow_page_of_text_is_not_replaced_by_one_in_another_language(new_player):
    player = new_player(service_workers="allow", locale="en-GB")
    page = player.open("yukon", YUKON.deal).page
    page.wait_for_function("() => navigator.serviceWorker.controller")

    (worker,) = page.context.service_workers
    worker.evaluate("""() => {
        const plain = setTimeout;
        self.setTimeout = (call, _, ...rest) => plain(call, 0, ...rest);
    }""")

    def slowly(route):
        # The worker's timers run at once, so this waits until any time limit of its has passed.
        worker.evaluate("new Promise((resolve) => setTimeout(resolve))")
        route.continue_()

    page.context.route("**/fr/help", slowly)
    page.goto("/fr/help")
    expect(page.locator("html")).to_have_attribute("lang", "fr")
