"""The installed app: playing with no server, and moving from one release to the next."""

import re
import shutil
import sys
from base64 import b64encode
from contextlib import contextmanager
from hashlib import sha256
from pathlib import Path

from playwright.sync_api import expect

from games.engine import VARIANTS, replay
from tests.browser.helpers.player import Player, eventually
from tests.browser.helpers.saving import (
    FIRST,
    SECOND,
    YUKON,
    expect_page_statistics,
    expect_statistics,
    expect_sync,
    played_logs,
    start_known_game,
    stored,
)
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.server import Server

ROOT = Path(__file__).parents[2]

# Notes what becomes of the next new worker.
WATCH_FOR_UPDATE = """async () => {
    const registration = await navigator.serviceWorker.ready;
    window.update = null;
    registration.onupdatefound = () => {
        registration.installing.onstatechange = ({ target }) => { window.update = target.state; };
    };
}"""


@contextmanager
def browser_run(playwright, profile, server):
    """One run of a browser whose profile outlives it."""
    context = playwright.chromium.launch_persistent_context(
        profile, base_url=server.url, locale="en-GB", **launch_options()
    )
    player = Player(context.pages[0])
    try:
        yield player
    finally:
        context.close()
    assert player.errors == []


def wait_until_installed(player):
    eventually(
        lambda: player.page.evaluate("navigator.serviceWorker.controller?.state"), "activated"
    )


def win_with_finish(player, game):
    player.open(game.variant, game.deal).play(game.line[: game.face_up_at])
    player.button("Finish game").click()
    player.dialog("You won")


def test_games_played_from_a_cold_start_with_no_server_all_reach_it_once(playwright, tmp_path):
    profile = tmp_path / "profile"
    with Server(tmp_path / "data") as server:
        with browser_run(playwright, profile, server) as player:
            player.page.goto("/")
            wait_until_installed(player)
            devtools = player.page.context.new_cdp_session(player.page)
            assert devtools.send("Page.getInstallabilityErrors")["installabilityErrors"] == []
        server.stop()

        with browser_run(playwright, profile, server) as player:
            for path, heading in (("/help", "Scoring"), ("/nowhere", "")):
                player.page.goto(path)
                expect(player.page.get_by_role("heading", name=heading).first).to_be_visible()
            win_with_finish(player, YUKON)
            win_with_finish(player, WINS["russian"])
            third = WINS["double"]
            player.open("double", third.deal, path=f"/play/double/{third.deal}%231cutShort")
            expect(player.page.get_by_text("this link could not be read")).to_be_visible()
            player.open("double", third.deal, path=f"/play/double/{third.deal}?from=a-chat")
            player.play(third.line[:2])
            player.button("Hint").click()
            expect(player.page.locator(".message")).to_be_visible()
            player.button("Undo").click()
            expect_sync(player, "offline")
            expect_page_statistics(player, played=3, won=2)
            wins = {game["variant"]: game["log"].split() for game in stored(player) if game["log"]}
            player.expect_game("double", third.deal, third.line[:1])
            player.drag(third.line[1])
        server.start()

        with browser_run(playwright, profile, server) as player:
            player.open("double", third.deal, third.line[:2], path="/")
            expect_sync(player, "saved")
            wins["double"] = [*third.line[:2], "hint", "undo", third.line[1]]
            assert played_logs(player) == sorted(wins.values())
            for game in (YUKON, WINS["russian"]):
                log = wins[game.variant]
                assert log[: game.face_up_at] == game.line[: game.face_up_at]
                assert replay(VARIANTS[game.variant], game.deal, log).status == "won"
            expect_statistics(player, played=3, won=2)


class Site:
    """A copy of the built site, which a test can turn into a later release."""

    def __init__(self, folder):
        unwanted = shutil.ignore_patterns("*.br", "*.gz")
        shutil.copytree(ROOT / "yukon_site", folder / "yukon_site", ignore=unwanted)
        self.page = folder / "yukon_site/page"
        self.original = (self.page / "index.html").read_text()
        self.command = [sys.executable, shutil.copy(ROOT / "manage.py", folder)]

    def release(self, name, fault=None):
        """Marks the page with `name`. A file may be "missing", or a "portal" answer for it."""
        index = self.page / "index.html"
        marked = re.sub(r"<body[^>]*>", f'<body data-release="{name}">', self.original).encode()
        integrity = f"sha256-{b64encode(sha256(marked).digest()).decode()}"
        absent = '},{"url":"absent.txt","revision":null' if fault == "missing" else ""
        entry = f'"integrity":"{integrity}","revision":"{name}","url":"index.html"{absent}'
        self._edit("sw.js", r'"integrity":[^}]*"url":"index.html"(\},\{"url":"absent[^}]*)?', entry)
        index.write_bytes(b"<h1>Sign in to the Wi-Fi</h1>" if fault == "portal" else marked)

    def _edit(self, name, pattern, replacement):
        text, count = re.subn(pattern, replacement, (self.page / name).read_text())
        assert count == 1
        (self.page / name).write_text(text)


def test_a_spoilt_update_does_no_harm_and_a_whole_one_waits_for_the_move(new_player, tmp_path):
    site = Site(tmp_path)
    with Server(tmp_path / "data", command=site.command) as server:
        player = new_player(base_url=server.url, service_workers="allow")
        page = player.page
        page.clock.install()
        wait_until_installed(start_known_game(player))

        def offer(name, fault=None):
            server.stop()
            site.release(name, fault)
            page.evaluate(WATCH_FOR_UPDATE)
            server.start()
            # The tab stays in view, and looks for a new version by itself.
            page.clock.fast_forward("01:00:00")
            expected = "redundant" if fault else "installed"
            eventually(lambda: page.evaluate("window.update"), expected)

        offer("cut off", "missing")
        offer("intercepted", "portal")
        player.button("Menu").click()
        expect(player.dialog("Menu")).to_contain_text("A newer version of the game could not be")
        player.open("yukon", YUKON.deal, [FIRST], path="/")
        assert page.locator("body").get_attribute("data-release") is None

        start, end = player.route(SECOND)
        page.mouse.move(*start)
        page.mouse.down()
        page.mouse.move(*end, steps=2)
        offer("second")
        page.clock.fast_forward(60_000)
        page.mouse.up()
        player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
        assert page.evaluate("window.update") == "installed"

        # Chromium puts a take-over off by minutes if a request crosses it, so the move goes first.
        page.clock.fast_forward(10_000)
        eventually(player.server_logs, [[FIRST, SECOND]])
        expect_sync(player, "saved")
        page.clock.fast_forward(5_000)
        expect(page.locator("body")).to_have_attribute("data-release", "second")
        player.expect_game("yukon", YUKON.deal, [FIRST, SECOND])
        player.button("Undo").click()
        eventually(player.server_logs, [[FIRST, SECOND, "undo"]])
