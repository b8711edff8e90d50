"""What statistics and history cost as a player's games grow. docs/statistics.md has the figures."""

import os
import statistics
import sys
import time

import django

os.environ["DJANGO_SETTINGS_MODULE"] = "tests.settings"
django.setup()

from django.core.management import call_command  # noqa: E402
from django.db import connection  # noqa: E402

from games.models import Game  # noqa: E402
from tests.api.client import new_browser, upload_of  # noqa: E402
from tests.stats.plays import RESIGNED, WIN  # noqa: E402
from tests.stats.seed import seed_history  # noqa: E402

SIZES = (1_000, 10_000)
ROUNDS = 200
MOST_RATIO = 2


def timed(request, *arguments):
    began = time.perf_counter()
    answer = request(*arguments)
    took = time.perf_counter() - began
    assert answer.status_code == 200, answer.content
    return 1000 * took


def reading(path):
    return lambda browser: lambda _: timed(browser.get, path)


def last_history_page(browser):
    """The last page that is full."""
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
    """Of lost games from all through the history, each of which cuts a streak."""
    starts = list(Game.objects.filter(player=browser.player).values_list("started_at", flat=True))

    def measure(number):
        started_at = starts[number * len(starts) // ROUNDS].isoformat()
        game = upload_of(RESIGNED.line, RESIGNED, kind="random", started_at=started_at)
        return timed(browser.upload, game)

    return measure


# Reads come first, since writes add games.
MEASURES = {
    "Read statistics": reading("stats/"),
    "First page of history": reading("games/"),
    "Last page of history": last_history_page,
    "Winning move": winning_move,
    "Late upload": late_upload,
}


def main():
    call_command("migrate", verbosity=0)
    browsers = [new_browser() for _ in SIZES]
    for browser, size in zip(browsers, SIZES, strict=True):
        seed_history(browser.player, size)

    print(f"Median of {ROUNDS} requests on {connection.display_name}, the two players in turn")
    print(f"{'':24}{SIZES[0]:>8,} games{SIZES[1]:>8,} games   ratio")
    ratios = []
    for name, prepare in MEASURES.items():
        measures = [prepare(browser) for browser in browsers]
        rounds = [[measure(number) for measure in measures] for number in range(ROUNDS)]
        small, large = map(statistics.median, zip(*rounds, strict=True))
        ratios.append(large / small)
        figures = f"{small:11.2f} ms{large:11.2f} ms{ratios[-1]:8.2f}"
        print(f"{name:24}{figures}  (target: at most {MOST_RATIO})")
    return max(ratios) > MOST_RATIO


if __name__ == "__main__":
    sys.exit(main())
