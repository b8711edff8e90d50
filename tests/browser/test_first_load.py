"""What a first visit downloads, and that a failed download leaves no trace."""

from urllib.parse import urlsplit

import pytest
from playwright.sync_api import expect

from tests.browser.helpers.first_visit import MAX_BYTES, MAX_REQUESTS, first_visit
from tests.browser.helpers.player import eventually

ENGLISH = "**/assets/*.en.*.json"
GERMAN = "**/assets/*.de.*.json"


def refuse(route):
    route.fulfill(status=503, json={"code": "busy"})


def expect_language(page, language, path):
    expect(page.locator("main [data-card]").first).to_be_visible()
    expect(page.locator("html")).to_have_attribute("lang", language)
    assert urlsplit(page.url).path == path
    # Only a language that the address names, and that has arrived, is remembered.
    remembered = {"version": 1, "visited": language} if path.startswith(f"/{language}/") else None
    assert page.evaluate("JSON.parse(localStorage['northlight.language'] ?? null)") == remembered


# Russian has the largest translation.
@pytest.mark.parametrize("locale", ["en-GB", "ru"])
def test_a_first_visit_is_small_and_asks_no_other_host(new_player, server, locale):
    visit = first_visit(new_player(service_workers="allow", locale=locale))
    assert 50_000 < visit.bytes_before_cards <= MAX_BYTES
    assert len(visit.urls) <= MAX_REQUESTS, "\n".join(visit.urls)
    assert f"{server.url}/privacy" in [url.replace("/ru/", "/") for url in visit.urls]
    assert {urlsplit(url).netloc for url in visit.urls} == {urlsplit(server.url).netloc}


def test_a_games_page_with_its_article_is_within_the_limit_too(new_player):
    visit = first_visit(new_player(service_workers="allow", locale="ru"), "/ru/alaska")
    assert 50_000 < visit.bytes_before_cards <= MAX_BYTES
    assert len(visit.urls) <= MAX_REQUESTS, "\n".join(visit.urls)


def test_the_translation_is_fetched_without_waiting_for_the_main_script(new_player):
    page = new_player(locale="de").page
    held = []
    page.route("**/assets/index-*.js", lambda route: held.append(route))
    with page.expect_response(GERMAN):
        page.goto("/", wait_until="commit")
    held[0].continue_()
    expect_language(page, "de", "/")


@pytest.mark.parametrize("fail", [refuse, lambda route: route.abort()], ids=["503", "cut off"])
def test_one_failure_of_the_translation_changes_nothing(player, fail):
    player.page.route(ENGLISH, fail, times=1)
    player.page.goto("/")
    expect_language(player.page, "en", "/")


def test_a_language_that_the_player_does_not_read_is_never_fetched_instead(player):
    page, fetched = player.page, []
    page.on("request", lambda request: fetched.append(request.url))
    page.route(ENGLISH, refuse)
    page.goto("/")
    expect(page.get_by_text("The game could not be loaded")).to_be_visible()
    page.unroute(ENGLISH)
    expect_language(page, "en", "/")
    expect(page.get_by_text("The game could not be loaded")).to_be_hidden()
    assert all(".en." in url for url in fetched if url.endswith(".json"))


@pytest.mark.parametrize(("locale", "path"), [("de", "/"), ("en-GB", "/de/")])
def test_english_stands_in_for_a_missing_translation_for_one_visit_only(new_player, locale, path):
    page = new_player(locale=locale).page
    page.route(GERMAN, refuse)
    page.goto(path)
    expect_language(page, "en", path)
    page.unroute(GERMAN)
    page.reload()
    expect_language(page, "de", path)


@pytest.mark.parametrize("name", ["screens-*.js", "screens-*.css", "screen-messages.*"])
def test_screens_that_failed_to_download_open_without_a_reload(player, name):
    page, files = player.page, f"**/assets/{name}*"
    page.route(files, refuse)
    player.open("yukon", 1)
    page.evaluate("window.isSamePage = true")
    player.button("Menu").click()
    expect(player.dialog("Not available").get_by_role("alert")).to_be_visible()
    page.unroute(files)
    expect(player.dialog("Menu").locator(".menu")).to_have_css("display", "flex")
    assert page.evaluate("window.isSamePage")


def test_a_service_worker_that_failed_to_install_is_tried_again(new_player):
    player = new_player(service_workers="allow")
    player.page.context.route("**/privacy", refuse, times=1)
    with player.page.context.expect_event("response", lambda response: response.status == 503):
        player.open("yukon", 1)
    player.page.wait_for_function("() => navigator.serviceWorker.controller")


def test_the_sites_name_is_asked_for_again_after_a_refusal(new_player):
    page = new_player(service_workers="allow").open("yukon", 1).page
    page.wait_for_function("() => navigator.serviceWorker.controller?.state === 'activated'")
    answers = iter([{"status": 503, "json": {"short_name": "Busy"}}])

    def answer(route):
        is_the_pages = route.request.resource_type == "fetch"
        renamed = {"json": {"short_name": "Renamed"}}
        route.fulfill(**(next(answers, renamed) if is_the_pages else renamed))

    page.context.route("**/manifest.webmanifest", answer)
    page.reload()
    eventually(page.title, "Renamed: Yukon solitaire")
