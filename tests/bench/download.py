"""A long history's way to a new device, over a slow link and a fast one. See docs/sync.md."""

import os
import time

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402

from games.services.sessions import COOKIE  # noqa: E402
from tests.api.client import YUKON, new_browser  # noqa: E402
from tests.browser.helpers.player import Player  # noqa: E402
from tests.stats.seed import seed_history  # noqa: E402
from tests.support.chromium import launch_options  # noqa: E402
from tests.support.server import Server  # noqa: E402

GAMES = 10_000
BYTES_A_SECOND, LATENCY_MS = 2500, 300
MOVES, THINKING_MS = 8, 7000
MOVES_ROUTE = "**/moves/"


def throttle(devtools, rate, latency):
    rates = {"downloadThroughput": rate, "uploadThroughput": rate}
    conditions = {"offline": False, "latency": latency, **rates}
    devtools.send("Network.emulateNetworkConditions", conditions)


def arrived(page):
    return page.evaluate("document.querySelector('[data-sync] progress')?.value ?? 0")


def main():
    call_command("migrate", verbosity=0)
    owner = new_browser()
    seed_history(owner.player, GAMES)
    with Server(os.environ["YUKON_DATA_DIR"]) as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        context = chromium.new_context(
            base_url=server.url, reduced_motion="reduce", service_workers="block"
        )
        context.add_cookies([{"name": COOKIE, "value": owner.cookie(COOKIE), "url": server.url}])
        page = context.new_page()
        devtools = context.new_cdp_session(page)
        devtools.send("Network.enable")
        # The page's own files come first, at full speed.
        page.route("**/api/**", lambda route: route.abort())
        player = Player(page).open("yukon", YUKON.deal)
        player.play(YUKON.line[:1])
        throttle(devtools, BYTES_A_SECOND, LATENCY_MS)
        page.unroute_all()
        failed = []
        page.on("requestfailed", lambda request: failed.append(request.url))
        page.evaluate("dispatchEvent(new Event('online'))")

        began, waits = time.monotonic(), []
        for move in YUKON.line[1 : MOVES + 1]:
            page.wait_for_timeout(THINKING_MS)
            with page.expect_response(MOVES_ROUTE, timeout=100_000):
                player.drag(move)
                made = time.monotonic()
            waits.append(time.monotonic() - made)
        print(
            f"At {BYTES_A_SECOND * 8 // 1000} kbit/s the slowest of {MOVES} moves was stored after "
            f"{max(waits):.1f} s; {arrived(page):,} games came in {time.monotonic() - began:.0f} s "
            f"and {len(failed)} requests failed"
        )
        throttle(devtools, -1, 0)
        began = time.monotonic()
        page.locator('[data-sync="saved"]').wait_for(timeout=600_000)
        print(f"At full speed the rest of {GAMES:,} came in {time.monotonic() - began:.0f} s")


if __name__ == "__main__":
    main()
