"""How quickly the table answers a finger on a slow phone: the delay of taps, and dropped frames."""

import argparse
import math
import statistics
import tempfile
from pathlib import Path

from playwright.sync_api import sync_playwright

from games.engine import parse_move
from tests.browser.helpers.finger import Finger, strip
from tests.browser.helpers.player import PHONE, Player
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.long_columns import FORTY_FIVE, TWENTY
from tests.support.server import Server

SLOWDOWN = 4
DEFAULT_TAPS = 100
DRAGS = 6
LONG_GROUP = 10
DEFAULT_LONG_REPEATS = 5
FRAME_MS = 1000 / 60
MAX_DROPPED = 0.01

ONE_BOX = """<meta name="viewport" content="width=device-width, initial-scale=1">
<body style="margin: 0; height: 100vh; touch-action: none">
<div id="box" style="width: 35px; height: 60px; background: green"></div>
<script>
    let x = 0;
    onpointerup = () => { box.style.transform = `translate(${x = (x + 40) % 360}px, 300px)` };
</script>"""

# Event Timing reports from the input to the frame on the screen, in steps of 8 ms from 16 ms up.
WATCH_TAPS = """() => new PerformanceObserver((list) => {
    for (const {interactionId, duration, startTime} of list.getEntries()) {
        if (interactionId && startTime >= since) slowest = Math.max(slowest, duration);
    }
}).observe({type: "event", durationThreshold: 16})"""

WATCH_DRAGS = """() => {
    window.gaps = [];
    let dragging = false;
    let last = null;
    const held = document.getElementsByClassName("held");
    const frame = (time) => {
        if (last !== null) gaps.push(time - last);
        last = dragging ? time : null;
        if (dragging) requestAnimationFrame(frame);
    };
    addEventListener("pointerdown", () => { dragging = true; requestAnimationFrame(frame) });
    addEventListener("pointermove", () => { window.held = held.length });
    addEventListener("pointerup", () => { dragging = false });
}"""


def phone(browser, server):
    options = PHONE | {"device_scale_factor": 2, "base_url": server.url}
    return Player(browser.new_context(**options).new_page())


def finish_downloads(page):
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    page.wait_for_timeout(1500)


def slow_down(page):
    session = page.context.new_cdp_session(page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return session


def table_matches_state(player):
    shown = player.columns()
    columns = enumerate(player.state.position.columns, start=1)
    return all(len(shown.get(f"t{number}", [])) == len(column.up) for number, column in columns)


def timed_tap(page, point):
    """Milliseconds from a tap to its paint."""
    page.evaluate("window.since = performance.now(), window.slowest = 16")
    page.touchscreen.tap(*point)
    page.wait_for_timeout(400)
    return page.evaluate("slowest")


def one_box_times(player, taps):
    """Taps on a page that only moves a box: what the browser and this machine cost."""
    page = player.page
    page.set_content(ONE_BOX)
    slow_down(page)
    page.evaluate(WATCH_TAPS)
    return [timed_tap(page, (200, 400)) for _ in range(taps)]


def tap_and_play(player, move, times=1):
    """Times taps on the card of `move`, and leaves that move made."""
    page, taken = player.page, []
    before, (start, end) = player.columns(), player.route(move)
    for again in range(times):
        if again:
            page.keyboard.press("Control+z")
            player.expect_table()
        taken.append(timed_tap(page, start))
        assert player.columns() != before, f"The tap for {move} moved nothing."
    player.state = player.state.extend([move])
    # A tap may choose another place than the line does.
    if not table_matches_state(player):
        page.keyboard.press("Control+z")
        Finger(page).drag(start, end)
        player.expect_table()
    return taken


def open_slowed_game(player, variant, deal):
    page = player.open(variant, deal).page
    finish_downloads(page)
    slow_down(page)
    page.evaluate(WATCH_TAPS)


def game_times(player, taps):
    """Taps that play the first moves of a Double Yukon win."""
    variant, deal, line = WINS["double"]
    open_slowed_game(player, variant, deal)
    return [ms for move in line[:taps] for ms in tap_and_play(player, move)]


def long_group_times(player, repeats):
    """Taps that move from 10 to 45 cards at once, each made several times."""
    variant, deal, line = FORTY_FIVE
    open_slowed_game(player, variant, deal)
    times = []
    for move in line:
        is_long = parse_move(move).count >= LONG_GROUP
        taken = tap_and_play(player, move, repeats if is_long else 1)
        times += taken if is_long else []
    return times


def frames_while_dragging(player):
    """The frames that were due while 20 cards were dragged, and how many of them were dropped."""
    page = player.resume(*TWENTY).page
    finish_downloads(page)
    session = slow_down(page)
    page.evaluate(WATCH_DRAGS)
    for _ in range(DRAGS):
        x, y = strip([card for card in player.cards() if card["pile"] == "t2"][-20])
        path = {"x": x, "y": y, "xDistance": 295, "yDistance": 60, "speed": 140}
        session.send("Input.synthesizeScrollGesture", path | {"gestureSourceType": "touch"})
        assert page.evaluate("held") == 20
        page.keyboard.press("Control+z")
        player.expect_table()
    due = [max(1, round(gap / FRAME_MS)) for gap in page.evaluate("gaps")]
    return sum(due), sum(due) - len(due)


def p95(times):
    return sorted(times)[math.ceil(len(times) * 0.95) - 1]


def report(name, figure, met=True):
    print(f"{name:<48}{figure}{'' if met else '  MISSED'}")


def report_taps(name, times, floor):
    figure = f"{p95(times)} ms, {p95(times) / floor:.2f} x one box"
    middle = f"median {statistics.median(times):.0f} ms"
    report(f"{name}, p95 of {len(times)}", f"{figure} ({middle})", p95(times) <= 2 * floor)


def parse_arguments():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--taps", type=int, default=DEFAULT_TAPS, help="on the box, and in a game")
    parser.add_argument(
        "--long-repeats",
        type=int,
        default=DEFAULT_LONG_REPEATS,
        help="how often each move of a long group is tapped; 0 skips them",
    )
    parser.add_argument("--no-drags", action="store_true", help="measure only taps")
    return parser.parse_args()


def main():
    arguments = parse_arguments()
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):

        def measure(job, *counts):
            player = phone(browser, server)
            with player.page.context:
                return job(player, *counts)

        print(f"A 390x844 phone at 2x, its CPU slowed {SLOWDOWN} times")
        one_box = measure(one_box_times, arguments.taps)
        floor = p95(one_box)
        report_taps("Tap to paint: one box", one_box, floor)
        report_taps("Tap to paint: a game", measure(game_times, arguments.taps), floor)
        if arguments.long_repeats:
            long_groups = measure(long_group_times, arguments.long_repeats)
            report_taps("Tap to paint: long groups", long_groups, floor)
        if not arguments.no_drags:
            due, dropped = measure(frames_while_dragging)
            figure = f"{dropped / due:.1%} ({dropped} of {due})"
            report("Frames dropped, dragging 20 cards", figure, dropped < due * MAX_DROPPED)


if __name__ == "__main__":
    main()
