"""A long random walk: `make walk ARGS="--first 1 --seeds 80"`."""

import argparse
import sys
import tempfile
import traceback
from collections import Counter

from playwright.sync_api import expect, sync_playwright

from tests.browser.walk.walker import PATIENCE_SECONDS, Walker
from tests.support.chromium import launch_options
from tests.support.server import Server


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--first", type=int, default=1, help="the first seed")
    parser.add_argument("--seeds", type=int, default=80)
    parser.add_argument("--steps", type=int, default=250, help="for each seed")
    options = parser.parse_args()
    expect.set_options(timeout=PATIENCE_SECONDS * 1000)
    failed = steady_presses = 0
    screens = Counter()
    with tempfile.TemporaryDirectory() as folder, Server(folder) as server, sync_playwright() as pw:
        browser = pw.chromium.launch(**launch_options())
        for seed in range(options.first, options.first + options.seeds):
            walker = Walker(browser, server.url, seed)
            try:
                walker.walk(options.steps)
                print(f"Seed {seed}: {options.steps} steps passed", flush=True)
            except Exception:
                failed += 1
                traceback.print_exc(limit=-2)
            steady_presses += walker.steady_presses_counted
            screens += walker.screens
    print(f"{steady_presses} steady presses counted. Steps that ended on each screen:")
    for title, steps in screens.most_common():
        print(f"{steps:7} {title}")
    sys.exit(f"{failed} of {options.seeds} seeds failed" if failed else 0)


main()
