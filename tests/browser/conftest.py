import pytest
from playwright.sync_api import expect, sync_playwright

from tests.browser.helpers.player import Player
from tests.support.chromium import launch_options
from tests.support.server import Server

expect.set_options(timeout=20_000)


@pytest.fixture(scope="session")
def playwright():
    with sync_playwright() as started:
        yield started


@pytest.fixture(scope="session")
def browser(playwright):
    launched = playwright.chromium.launch(**launch_options())
    yield launched
    launched.close()


@pytest.fixture(scope="session")
def server(tmp_path_factory):
    """One server for all tests that neither stop nor reconfigure it."""
    with Server(tmp_path_factory.mktemp("server")) as running:
        yield running


@pytest.fixture
def new_player(browser, server, request):
    """Makes players, each in a browser profile of their own. Takes `new_context`'s options.

    A test marked `journey` has animations and the service worker, as a real player does. Other
    tests have neither unless they ask, which is quicker and lets them intercept requests.
    """
    players = []
    is_journey = request.node.get_closest_marker("journey") is not None

    def make(**options):
        defaults = {
            "base_url": server.url,
            "locale": "en-GB",
            "viewport": {"width": 1280, "height": 800},
            "reduced_motion": "no-preference" if is_journey else "reduce",
            "service_workers": "allow" if is_journey else "block",
        }
        players.append(Player(browser.new_context(**defaults | options).new_page()))
        return players[-1]

    yield make
    for made in players:
        made.page.context.close()
    assert [error for made in players for error in made.errors] == []


@pytest.fixture
def player(new_player):
    return new_player()
