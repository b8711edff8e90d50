"""What the tests of panels, notices and the choice of game share."""

import datetime as dt
import json
import subprocess
from functools import cache
from pathlib import Path

from playwright.sync_api import expect

from games.engine import VARIANTS, format_card, replay
from tests.browser.helpers.player import SETTLED, eventually
from tests.support.dailies import daily_win
from tests.support.games import WINS, KnownGame

FRONTEND = Path(__file__).parents[3] / "frontend"
YUKON = WINS["yukon"]
UNDER_WAY = YUKON._replace(line=YUKON.line[:3])
ALL_BUT_WON = YUKON._replace(line=YUKON.line[:-1])
DATE = dt.date(2026, 1, 20)

# For scripts that play within the page, which Playwright would otherwise wait on for ever.
FRAME = """const deadline = performance.now() + 90_000;
    const frame = () => new Promise((resolve, reject) =>
        performance.now() < deadline ? requestAnimationFrame(resolve) : reject("No progress."));"""


@cache
def played_by_hints(variant, deal):
    """The game that following every hint leads to."""
    command = ["npm", "--prefix", FRONTEND, "run", "-s", "autoplay", "--", variant]
    printed = subprocess.run(command, input=str(deal), capture_output=True, text=True, check=True)
    return KnownGame(variant, deal, json.loads(printed.stdout)["line"])


def first_moves(known, moves):
    return known._replace(line=known.line[:moves])


def put_on_server(player, known, **fields):
    """Put a game on the server, as another device would."""
    player.api("POST", "session/")
    game = player.api("POST", "games/", {"variant": known.variant, "deal": known.deal, **fields})
    player.api("POST", f"games/{game['id']}/moves/", {"base": 0, "entries": known.line})
    return known


def put_daily_on_server(player, moves):
    return put_on_server(
        player, first_moves(daily_win("russian", DATE), moves), kind="archive", date=str(DATE)
    )


def server_statuses_by_deal(player):
    """The status of each game on the server that has a move in it, by deal."""
    return {game["deal"]: game["status"] for game in player.server_games() if game["moves"]}


def dialogs(player):
    return player.page.locator("dialog[open]")


def notice(player, title):
    found = player.page.get_by_role("region", name=title)
    expect(found).to_be_visible()
    return found


def wait_until_still(player):
    """Wait until nothing is moving, and whatever has just appeared can be pressed."""
    player.page.evaluate(SETTLED)
    expect(player.page.locator(".arriving")).to_have_count(0)


def deal_new_game(player, variant=None, typed=""):
    player.button("New").click()
    panel = player.dialog("New game")
    if variant:
        if not panel.get_by_role("radio", name=variant).count():
            panel.get_by_role("button", name="More games").press("Enter")
        panel.get_by_role("radio", name=variant).check()
    panel.get_by_label("Deal number or link").fill(typed)
    player.button("Deal").click()


def expect_board(dialog, known):
    """Wait until a panel's practice board shows the end of a line."""
    columns = replay(VARIANTS[known.variant], known.deal, known.line).position.columns
    expected = {
        (f"t{number}", format_card(card))
        for number, column in enumerate(columns, start=1)
        for card in column.up
    }
    cards = dialog.locator("[data-card]:not([data-pile=f])")
    read = "(cards) => cards.map(({ dataset }) => [dataset.pile, dataset.card])"
    eventually(lambda: set(map(tuple, cards.evaluate_all(read))), expected)


def overlap(a, b):
    return all(
        a[start] < b[start] + b[size] and b[start] < a[start] + a[size]
        for start, size in (("x", "width"), ("y", "height"))
    )
