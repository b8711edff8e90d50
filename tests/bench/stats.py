"""What statistics and history cost as a player's games grow. docs/figures.md has the figures."""

import argparse
import os
import statistics
import sys
import time

import django
from playwright.sync_api import sync_playwright

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402

from games.models import Game  # noqa: E402
from games.services.sessions import COOKIE  # noqa: E402
from tests.api.client import new_browser, upload_of  # noqa: E402
from tests.browser.helpers.history import open_statistics  # noqa: E402
from tests.browser.helpers.player import Player  # noqa: E402
from tests.stats.seed import seed_history  # noqa: E402
from tests.stats.uploads import RESIGNED, WIN  # noqa: E402
from tests.support.chromium import launch_options  # noqa: E402
from tests.support.server import Server  # noqa: E402

SIZES = (1_000, 10_000)
REQUESTS = 100
OPENINGS = 15
MAX_RATIO = 2
STATISTICS_MAX_RATIO = 1.5

CLICK_TO_PAINT = """async (button, shown) => {
    const frame = () => new Promise(requestAnimationFrame);
    const began = performance.now();
    button.click();
    do await frame(); while (!document.querySelector(shown));
    await new Promise((painted) => setTimeout(painted));
    return performance.now() - began;
}"""


def timed(request, *arguments):
    began = time.perf_counter()
    answer = request(*arguments)
    took = time.perf_counter() - began
    assert answer.status_code == 200, answer.content
    return 1000 * took


def reading(path):
    return lambda browser: lambda _: timed(browser.get, path)


def last_history_page(browser):
    """The last page that is sure to be full."""
    paths = ["games/"]
    while following := browser.get(paths[-1]).json()["next"]:
        paths.append(following.partition("/api/v1/")[2])
    return reading(paths[-2])(browser)


def winning_move(browser):
    def measure(_):
        game = browser.start(WIN, WIN.line[:-1])
        return timed(browser.move, game, len(WIN.line) - 1, WIN.line[-1:])

    return measure


def late_upload(browser):
    """Uploads lost games from all through the history, each of which cuts a streak."""
    starts = list(Game.objects.filter(player=browser.player).values_list("started_at", flat=True))

    def measure(number):
        started_at = starts[number * len(starts) // REQUESTS].isoformat()
        game = upload_of(RESIGNED.line, RESIGNED, kind="random", started_at=started_at)
        return timed(browser.upload, game)

    return measure


def opening(panel, shown):
    def measure(player):
        player.button("Menu").click()
        item = player.dialog("Menu").get_by_role("button", name=panel)
        took = item.evaluate(CLICK_TO_PAINT, shown)
        player.button("Close").click()
        return took

    return lambda player: lambda _: measure(player)


def first_opening(panel, shown, is_analysed=True):
    """Reloads the page before each opening, so that nothing is compiled or remembered yet."""

    def prepare(player):
        measure = opening(panel, shown)(player)

        def reload_and_measure(number):
            if not is_analysed:
                player.page.evaluate("localStorage.removeItem('northlight.analysed')")
            player.page.reload()
            player.page.wait_for_selector('[data-sync="saved"]', state="attached")
            return measure(number)

        return reload_and_measure

    return prepare


READS = {
    "Read statistics": reading("stats/"),
    "First page of history": reading("games/"),
    "Last page of history": last_history_page,
}
WRITES = {"Winning move": winning_move, "Late upload": late_upload}
# The charts are drawn, and "Am I getting better?" has its answer or shows its progress.
ANSWERED = ".stats:has(.chart) .headline .answer"
ANALYSING = ".stats:has(.chart) .headline progress"
STATISTICS = {
    "Open Statistics": opening("Statistics", ANSWERED),
    "The same, on a new page": first_opening("Statistics", ANSWERED),
    "With no game analysed": first_opening("Statistics", ANALYSING, is_analysed=False),
}
HISTORY = {"Open History": opening("History", ".history li")}


def compare(measures, players, rounds, max_ratio=MAX_RATIO):
    """Print each median for both players, measured in turn, and whether it meets the target."""
    for name, prepare in measures.items():
        measurers = [prepare(player) for player in players]
        times = [[measure(number) for measure in measurers] for number in range(rounds)]
        small, large = map(statistics.median, zip(*times, strict=True))
        figures = f"{small:11.2f} ms{large:11.2f} ms{large / small:8.2f}"
        print(f"{name:24}{figures}  (target: at most {max_ratio})", flush=True)
        yield large / small <= max_ratio


def restored_page(chromium, url, browser, games):
    context = chromium.new_context(base_url=url, reduced_motion="reduce", service_workers="block")
    context.add_cookies([{"name": COOKIE, "value": browser.cookie(COOKIE), "url": url}])
    player = Player(context.new_page())
    player.page.goto("/")
    player.from_menu("History")
    player.page.get_by_text(f"of {games:,}").wait_for(timeout=900_000)
    player.button("Close").click()
    # The latest games are analysed once, in a worker that would compete with the measured page.
    open_statistics(player)
    player.button("Close").click()
    return player


def compare_panels(browsers, sizes):
    with Server(os.environ["YUKON_DATA_DIR"]) as server, sync_playwright() as playwright:
        chromium = playwright.chromium.launch(**launch_options())
        sized = zip(browsers, sizes, strict=True)
        pages = [restored_page(chromium, server.url, browser, size) for browser, size in sized]
        return [
            *compare(HISTORY, pages, OPENINGS),
            *compare(STATISTICS, pages, OPENINGS, STATISTICS_MAX_RATIO),
        ]


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--no-page", action="store_true", help="leave out the browser's part")
    parser.add_argument(
        "--sizes", type=int, nargs=2, default=SIZES, help="the two players' numbers of games"
    )
    options = parser.parse_args()
    sizes = options.sizes
    call_command("migrate", verbosity=0)
    browsers = [new_browser() for _ in sizes]
    for browser, size in zip(browsers, sizes, strict=True):
        seed_history(browser.player, size)

    print(f"{'Median':24}{sizes[0]:>8,} games{sizes[1]:>8,} games   ratio")
    met = list(compare(READS, browsers, REQUESTS))
    if not options.no_page:
        met += compare_panels(browsers, sizes)
    met += compare(WRITES, browsers, REQUESTS)  # last, since they add games
    return not all(met)


if __name__ == "__main__":
    sys.exit(main())
