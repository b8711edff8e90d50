"""Measures what a first visit downloads, for the test and for the start-up benchmark."""

from typing import NamedTuple

from playwright.sync_api import expect

MAX_BYTES = 90_000
MAX_REQUESTS = 49

# Resource Timing gives each body's size as it was sent, compressed and without its headers.
BYTES_BEFORE_CARDS = """() => performance.getEntries()
    .filter(({ entryType }) => entryType === "navigation" || entryType === "resource")
    .filter(({ startTime }) => startTime < window.cardsShownAt)
    .reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0)"""

NOTE_CARDS_SHOWN = """new MutationObserver(() => {
    if (document.querySelector("[data-card]")) window.cardsShownAt ??= performance.now();
}).observe(document, {childList: true, subtree: true})"""

IS_READY_FOR_OFFLINE = """() => navigator.serviceWorker.controller?.state === "activated"
    && localStorage["northlight.winnable"]
    && Object.keys(JSON.parse(localStorage["northlight.dailies"] ?? "{}").days ?? {}).length > 7"""


class FirstVisit(NamedTuple):
    bytes_before_cards: int
    # Every request of the page and its workers, those that a cache answered included.
    urls: list[str]


def first_visit(player, path="/"):
    """Opens a page, waits until it could be played offline, and asks for a hint and a panel."""
    page, urls = player.page, []
    page.context.on("request", lambda request: urls.append(request.url))
    page.add_init_script(NOTE_CARDS_SHOWN)
    page.goto(path)
    page.wait_for_function(IS_READY_FOR_OFFLINE)
    *_, hint, _undo, _redo = page.locator(".toolbar button").all()
    hint.click()
    expect(page.locator(".message")).to_be_visible(timeout=30_000)
    page.keyboard.press("?")
    expect(page.locator("dialog kbd").first).to_be_visible()
    return FirstVisit(page.evaluate(BYTES_BEFORE_CARDS), urls)
