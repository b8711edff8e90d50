"""What the tests of statistics, dailies and history share."""

import datetime as dt
import re
from uuid import uuid4

from playwright.sync_api import expect

from tests.browser.helpers.player import eventually

NOON = dt.datetime(2026, 3, 11, 12, tzinfo=dt.UTC)

FIGURES = """(root) => Object.fromEntries([...root.querySelectorAll("dl > div")].map((item) =>
    [item.querySelector("dt").textContent, item.querySelector("dd").textContent]))"""


def player_at_time(new_player, moment=NOON, zone="UTC", **options):
    """A player whose device is in that zone, and whose clock starts at that moment."""
    player = new_player(timezone_id=zone, **options)
    player.page.clock.install(time=moment)
    return player


def date_text(text):
    """Matches a text that starts with a weekday, after which only some browsers put a comma."""
    weekday, rest = text.split(" ", 1)
    return re.compile(f"^{weekday},? {re.escape(rest)}$")


def past_game(known, days_ago=1, minutes=5, **fields):
    started = NOON - dt.timedelta(days=days_ago)
    return {
        "id": str(uuid4()),
        "variant": known.variant,
        "deal": known.deal,
        "kind": "random",
        "started_at": started.isoformat(),
        "played_at": (started + dt.timedelta(minutes=minutes)).isoformat(),
        "elapsed_ms": minutes * 60_000,
        "base": 0,
        "entries": known.line,
        **fields,
    }


def open_with_games(player, games):
    """Open the page for a player who already has these games on the server."""
    player.api("POST", "session/")
    for start in range(0, len(games), 12):
        results = player.api("POST", "sync/games/", {"games": games[start : start + 12]})["results"]
        assert [result for result in results if "error" in result] == []
    player.page.goto("/")
    eventually(lambda: bool(player.columns()), True)
    return player


def open_statistics(player):
    """Open Statistics, and wait until its games are analysed."""
    player.from_menu("Statistics")
    dialog = player.dialog("Statistics")
    expect(dialog.get_by_role("progressbar", name="Games reviewed")).to_have_count(
        0, timeout=90_000
    )
    return dialog


def expect_figures(dialog, expected):
    """Wait until the dialog shows these figures, by their names."""
    eventually(
        lambda: {n: v for n, v in dialog.evaluate(FIGURES).items() if n in expected}, expected
    )


def server_count(player):
    overall = player.api("GET", "stats/")["overall"]
    return overall["played"], overall["won"]


def set_hidden(player, hidden):
    """A headless browser never hides a page, so this tells the page as the browser would."""
    player.page.evaluate(
        """(hidden) => {
            const state = { hidden, visibilityState: hidden ? "hidden" : "visible" };
            for (const [name, value] of Object.entries(state)) {
                Object.defineProperty(document, name, { value, configurable: true });
            }
            document.dispatchEvent(new Event("visibilitychange"));
        }""",
        hidden,
    )
