"""How light the page is, and how quickly the table answers a finger on a slow phone."""

import math
import statistics
import tempfile
from pathlib import Path
from urllib.parse import urlsplit

from playwright.sync_api import sync_playwright

from tests.browser.finger import Finger, strip
from tests.browser.player import PHONE, Player
from tests.support.chromium import launch_options
from tests.support.games import WINS
from tests.support.long_columns import TWENTY
from tests.support.server import Server

SLOWDOWN = 4
TAPS = 100
DRAGS = 6
FRAME_MS = 1000 / 60

NOTE_PLAYABLE = """new MutationObserver(() => {
    if (document.querySelector("[data-card]")) window.playableAt ??= Date.now();
}).observe(document, {childList: true, subtree: true})"""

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


def slow_down(player):
    """Slow the page's CPU once its first-visit downloads are over."""
    player.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    player.page.wait_for_timeout(1500)
    session = player.page.context.new_cdp_session(player.page)
    session.send("Emulation.setCPUThrottlingRate", {"rate": SLOWDOWN})
    return session


def first_visit(player):
    """The bytes of all that was asked for before the cards appeared, and every host asked."""
    page, requests = player.page, []
    page.context.on("request", lambda request: requests.append(request))
    page.add_init_script(NOTE_PLAYABLE)
    page.goto("/")
    playable_at = page.wait_for_function("() => window.playableAt").json_value()
    page.evaluate("navigator.serviceWorker.ready.then(() => null)")
    player.button("Hint").tap()
    player.from_menu("Statistics")
    page.wait_for_timeout(1500)
    early = [r.sizes() for r in requests if 0 < r.timing["startTime"] <= playable_at]
    weight = sum(sizes["responseBodySize"] + sizes["responseHeadersSize"] for sizes in early)
    return weight, {urlsplit(request.url).netloc for request in requests}


def shows_its_state(player):
    shown = player.columns()
    columns = enumerate(player.state.position.columns, start=1)
    return all(len(shown.get(f"t{number}", [])) == len(column.up) for number, column in columns)


def tap_times(player):
    """Milliseconds from each tap to its paint, for taps that move cards in Double Yukon."""
    variant, deal, line = WINS["double"]
    page = player.open(variant, deal).page
    slow_down(player)
    page.evaluate(WATCH_TAPS)
    times = []
    for move in line[:TAPS]:
        before, (start, end) = player.columns(), player.route(move)
        page.evaluate("window.since = performance.now(), window.slowest = 16")
        page.touchscreen.tap(*start)
        page.wait_for_timeout(400)
        times.append(page.evaluate("slowest"))
        assert player.columns() != before, f"The tap for {move} moved nothing."
        player.state = player.state.extend([move])
        # A tap may choose another place than the line does.
        if not shows_its_state(player):
            page.keyboard.press("Control+z")
            Finger(page).drag(start, end)
            player.expect_table()
    return sorted(times)


def frames_while_dragging(player):
    """The frames that were due while 20 cards were dragged, and how many of them were dropped."""
    page = player.resume(*TWENTY).page
    session = slow_down(player)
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


def report(name, figure, target, met):
    print(f"{name:<40}{figure:<28}target: {target:<16}{'met' if met else 'MISSED'}")


def main():
    with (
        tempfile.TemporaryDirectory() as folder,
        Server(Path(folder)) as server,
        sync_playwright() as playwright,
        playwright.chromium.launch(**launch_options()) as browser,
    ):

        def measure(job):
            player = phone(browser, server)
            with player.page.context:
                return job(player)

        weight, hosts = measure(first_visit)
        others = hosts - {urlsplit(server.url).netloc}
        taps = measure(tap_times)
        due, dropped = measure(frames_while_dragging)
    p95 = taps[math.ceil(len(taps) * 0.95) - 1]
    tap_figure = f"{p95} ms (median {statistics.median(taps):.0f})"
    frame_figure = f"{dropped / due:.1%} ({dropped} of {due})"
    print(f"A 390x844 phone at 2x, its CPU slowed {SLOWDOWN} times for taps and drags")
    report("Transferred before play", f"{weight / 1000:.1f} kB", "100 kB", weight <= 100_000)
    report("Other hosts asked", ", ".join(others) or "none", "none", not others)
    report(f"Tap to paint, p95 of {len(taps)}", tap_figure, "50 ms", p95 <= 50)
    report("Frames dropped, dragging 20 cards", frame_figure, "under 5%", dropped < due * 0.05)


if __name__ == "__main__":
    main()
