"""A first visit: how soon a move can be made on a slow phone, and what is downloaded.

Given the path of another built checkout, it measures that one too, in alternate runs.
"""

import argparse
import statistics
import tempfile
from contextlib import ExitStack
from pathlib import Path

from playwright.sync_api import sync_playwright

from tests.browser.helpers.first_visit import MAX_BYTES, MAX_REQUESTS, first_visit
from tests.browser.helpers.player import PHONE, Player
from tests.support.chromium import launch_options
from tests.support.server import Server

THIS_CHECKOUT = Path(__file__).parents[2]
CPU_SLOWDOWN = 4
MAX_TIME_RATIO = 1.15
# Lighthouse's slow 4G: 1.6 Mbit/s down, 750 kbit/s up, and 150 ms for a round trip.
SLOW_4G = {
    "offline": False,
    "latency": 150,
    "downloadThroughput": 1_600_000 / 8,
    "uploadThroughput": 750_000 / 8,
}

NOTE_FIRST_MOVE = """new MutationObserver(() => {
    const moves = document.querySelector('[data-counter="moves"]')?.textContent;
    if (moves === "1") window.firstMoveAt ??= performance.now();
}).observe(document, {childList: true, characterData: true, subtree: true})"""

# Once the cards are dealt: a point on one that can move in Yukon, or [] if none can.
FIND_MOVABLE_CARD = """() => {
    const cards = [...document.querySelectorAll('main [data-card][data-pile^="t"]')].map((card) => {
        const { x, y, width } = card.getBoundingClientRect();
        const [rank, suit] = [card.dataset.card.slice(0, -1), card.dataset.card.at(-1)];
        return { pile: card.dataset.pile, point: [x + width / 2, y + 6], y,
            rank: "A23456789TJQK".indexOf(rank), isRed: "DH".includes(suit) };
    });
    if (cards.length === 0) return null;
    const isLast = (card) => !cards.some(({ pile, y }) => pile === card.pile && y > card.y);
    const fits = (card, target) =>
        card.pile !== target.pile && card.isRed !== target.isRed && card.rank === target.rank - 1;
    const targets = cards.filter(isLast);
    return cards.find((card) => targets.some((target) => fits(card, target)))?.point ?? [];
}"""


def time_to_first_move(player):
    """Milliseconds from opening / until a tap is counted as a move. None if the deal has none."""
    page = player.page
    devtools = page.context.new_cdp_session(page)
    devtools.send("Network.enable")
    devtools.send("Network.emulateNetworkConditions", SLOW_4G)
    devtools.send("Emulation.setCPUThrottlingRate", {"rate": CPU_SLOWDOWN})
    page.add_init_script(NOTE_FIRST_MOVE)
    page.goto("/", wait_until="commit")
    # A tap can miss a card that is still on its way to its column.
    for _ in range(20):
        point = page.wait_for_function(FIND_MOVABLE_CARD).json_value()
        if not point:
            return None
        page.touchscreen.tap(*point)
        if moved_at := page.evaluate("window.firstMoveAt"):
            return moved_at
    raise RuntimeError("No tap was accepted.")


def serve(checkout, data_dir):
    return Server(data_dir, command=[checkout / ".venv/bin/python", checkout / "manage.py"])


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("other", nargs="?", type=Path, help="a checkout after `make setup`")
    parser.add_argument("--runs", type=int, default=15, help="timed visits to each checkout")
    parser.add_argument("--locale", default="en-GB", help="the browser's language")
    arguments = parser.parse_args()
    checkouts = [THIS_CHECKOUT, *([arguments.other.resolve()] if arguments.other else [])]

    with ExitStack() as stack:
        folder = Path(stack.enter_context(tempfile.TemporaryDirectory()))
        servers = [stack.enter_context(serve(c, folder / str(n))) for n, c in enumerate(checkouts)]
        playwright = stack.enter_context(sync_playwright())
        browser = stack.enter_context(playwright.chromium.launch(**launch_options()))

        def in_new_profile(measure, server):
            options = {"device_scale_factor": 2, "base_url": server.url, "locale": arguments.locale}
            with browser.new_context(**PHONE, **options) as context:
                return measure(Player(context.new_page()))

        # These visits also warm each server up.
        visits = [in_new_profile(first_visit, server) for server in servers]
        times = [[] for _ in servers]
        for run in range(arguments.runs):
            for server, taken in zip(servers, times, strict=True):
                while len(taken) <= run:
                    if milliseconds := in_new_profile(time_to_first_move, server):
                        taken.append(milliseconds)

    print(f"A 390x844 phone at 2x on slow 4G, its CPU slowed {CPU_SLOWDOWN} times")
    for checkout, visit, taken in zip(checkouts, visits, times, strict=True):
        print(
            f"{checkout}\n"
            f"  First move after  {statistics.median(taken):.0f} ms, median of {len(taken)}"
            f" ({min(taken):.0f} to {max(taken):.0f})\n"
            f"  Before the cards  {visit.bytes_before_cards / 1000:.1f} kB"
            f" (limit {MAX_BYTES // 1000})\n"
            f"  Requests in all   {len(visit.urls)} (limit {MAX_REQUESTS})"
        )
    if arguments.other:
        ratio = statistics.median(times[0]) / statistics.median(times[1])
        verdict = "" if ratio <= MAX_TIME_RATIO else "  MISSED"
        print(f"This checkout takes {ratio:.2f} x as long (limit {MAX_TIME_RATIO}){verdict}")


if __name__ == "__main__":
    main()
