"""The main journeys in WebKit and Firefox. With SCREENSHOTS set to a folder, each step is kept."""

import io
import os
from pathlib import Path

import pytest
from PIL import Image

from tests.browser.helpers.finger import strip
from tests.browser.helpers.paint import contrast, painted
from tests.browser.helpers.player import SETTLED, eventually
from tests.browser.helpers.review import MISTAKE, WRONG_KING
from tests.browser.helpers.table import card_box, expect_moves
from tests.browser.helpers.webdriver_player import WebDriverPlayer
from tests.support.engines import ENGINES
from tests.support.games import WINS
from tests.support.long_columns import THIRTY
from tests.support.server import Server

ESCAPE = "\ue00c"
MENU_PANELS = ["Statistics", "History", "Settings", "Your data", "Keyboard shortcuts"]

# What lies beyond the screen's sides, or lets its content be scrolled sideways. Only the list of
# moves is meant to scroll that way.
TOO_WIDE = """() => [...document.querySelectorAll("dialog[open], dialog[open] :not(.move-list)")]
    .filter((each) => {
        const {left, right} = each.getBoundingClientRect();
        if (each.matches("dialog")) return left < 0 || right > innerWidth;
        const scrolls = /auto|scroll/.test(getComputedStyle(each).overflowX);
        return scrolls && each.scrollWidth > each.clientWidth;
    })
    .map((each) => `${each.className}: ${each.scrollWidth} in ${each.clientWidth}`)"""

# Groups of options in which the chosen one looks like some other.
UNMARKED = """() => [...document.querySelectorAll("dialog[open] :checked[type=radio]")]
    .filter((input) => {
        const look = (label) => ["color", "backgroundColor", "borderColor"]
            .map((name) => getComputedStyle(label)[name]).join();
        const labels = [...input.closest("fieldset").querySelectorAll("label")];
        return labels.filter((label) => look(label) === look(input.closest("label"))).length > 1;
    }).map((input) => input.closest("fieldset").textContent)"""


def keep(visitor, name):
    if folder := os.environ.get("SCREENSHOTS"):
        visitor.page.evaluate(SETTLED)
        path = Path(folder, f"{type(visitor.engine).__name__}-{name}.png")
        path.parent.mkdir(parents=True, exist_ok=True)
        path.write_bytes(visitor.page.screenshot())


def expect_saved(visitor, state="Saved"):
    eventually(lambda: visitor.text("[data-sync]"), state)


def expect_title(visitor, title):
    top = "() => [...document.querySelectorAll('dialog[open] h2')].pop()?.textContent ?? ''"
    eventually(lambda: title in visitor.page.evaluate(top), True)


def expect_panel(visitor, title, name=None):
    expect_title(visitor, title)
    visitor.page.evaluate(SETTLED)
    keep(visitor, name or title)
    assert (visitor.page.evaluate(TOO_WIDE), visitor.page.evaluate(UNMARKED)) == ([], []), title


def close_panels(visitor):
    def press_escape():
        visitor.key(ESCAPE)
        return visitor.text("dialog[open]")

    eventually(press_escape, None)


def reads_right(paint):
    ink, is_red = paint.get("ink"), paint["card"][1] in "DH"
    return ink and contrast(ink, paint["paper"]) >= 4.5 and (ink[0] > 150) == is_red


def open_the_lesson(visitor):
    visitor.open("yukon", 2)
    visitor.press("One-minute lesson")
    expect_panel(visitor, "Yukon in a minute", "lesson")
    close_panels(visitor)


def move_hint_and_reload(visitor):
    visitor.tap(strip(card_box(visitor, "AS")))
    expect_moves(visitor, "t4-f")
    visitor.play(["t2-t1:4"])
    visitor.press("Hint")
    eventually(lambda: visitor.text("main .hinted"), "")
    keep(visitor, "hint")
    eventually(visitor.server_logs, [["t4-f", "t2-t1:4", "hint"]])
    assert visitor.page.evaluate("() => errors") == []

    def reload_and_see_if_black():
        visitor.open("yukon", 2, ["t4-f", "t2-t1:4"], path="/")
        return Image.open(io.BytesIO(visitor.page.screenshot())).convert("RGB").getbbox() is None

    # Now and then, WebKitGTK's screenshots of a page are wholly black, toolbar and all.
    eventually(reload_and_see_if_black, False, seconds=60)
    assert len(painted(visitor)) > 30
    # The cards' elements are there before the first frame is.
    eventually(lambda: [paint for paint in painted(visitor) if not reads_right(paint)], [])


def win(visitor):
    variant, deal, line = WINS["russian"]
    visitor.resume(variant, deal, line[:-3])
    visitor.press("Finish game")
    eventually(lambda: visitor.text("dialog[open] h2") is None, False)
    expect_panel(visitor, "", "win")
    expect_saved(visitor)
    assert visitor.api("GET", "games/")["results"][0]["status"] == "won"
    close_panels(visitor)


def open_every_panel(visitor):
    visitor.resume(*THIRTY)
    for button, title in [("New", "New game"), ("Daily", "Daily"), ("Menu", "Menu")]:
        visitor.press(button)
        expect_panel(visitor, title)
        close_panels(visitor)
    for title in MENU_PANELS:
        visitor.press("Menu")
        visitor.press(title)
        expect_panel(visitor, title)
        if title == "History":
            visitor.press("Yukon Deal")
            expect_panel(visitor, "Yukon", "replay")
        close_panels(visitor)
    visitor.press("Menu")
    visitor.press("Can I still win?")
    eventually(lambda: any(log[-1:] == ["peek"] for log in visitor.server_logs()), True)
    keep(visitor, "solver")
    assert visitor.page.evaluate("() => errors") == []


def review_and_practise(visitor):
    visitor.resume(*WRONG_KING)
    for name in ("Menu", "History", "Yukon Deal", "Review"):
        visitor.press(name)
    expect_title(visitor, "Review")
    eventually(lambda: visitor.text("dialog[open] progress"), None, seconds=90)
    visitor.press(f"Mistake at move {MISTAKE + 1}")
    expect_panel(visitor, "Review")
    visitor.press("Try again")
    expect_panel(visitor, "Try again")
    close_panels(visitor)
    for name in ("Menu", "Puzzles"):
        visitor.press(name)
    eventually(lambda: visitor.text("dialog[open] .moves-left"), "3 moves left", seconds=90)
    expect_panel(visitor, "Puzzles")
    close_panels(visitor)
    assert visitor.page.evaluate("() => errors") == []


def solve_a_position(visitor):
    visitor.press("Menu")
    visitor.press("Solve any position")
    expect_panel(visitor, "Solver", "empty solver")
    visitor.press("Load")
    expect_panel(visitor, "Load a position")
    visitor.press("Position, deal number or link")
    visitor.key("2")
    visitor.press("Solve")
    eventually(lambda: "Step through the win" in visitor.text("dialog[open]"), True)
    expect_panel(visitor, "Solver", "solved")
    close_panels(visitor)
    assert visitor.page.evaluate("() => errors") == []


def follow_a_link_to_join(visitor):
    visitor.page.goto("/join")
    expect_panel(visitor, "Bring your games here")
    close_panels(visitor)


def turn_sideways(visitor):
    visitor.resize(844, 390)
    tools = "() => document.querySelector('.toolbar').getBoundingClientRect().toJSON()"
    assert visitor.page.evaluate(tools)["left"] > 760
    keep(visitor, "sideways")
    visitor.resize(390, 844)


def start_offline(visitor, server):
    eventually(lambda: visitor.page.evaluate("() => !!navigator.serviceWorker.controller"), True)
    server.kill()
    visitor.open("yukon", 3).play(["t5-t7:5"])
    expect_saved(visitor, "Offline")
    visitor.open("yukon", 3, ["t5-t7:5"], path="/")
    keep(visitor, "offline")
    visitor.page.goto("/help")
    assert "How to play" in visitor.text("h1")
    keep(visitor, "help")


@pytest.mark.parametrize("kind", ENGINES)
def test_the_main_journeys(kind, tmp_path):
    if not kind.program():
        pytest.skip(f"Install {', '.join(kind.packages)}.")
    with Server(tmp_path / "server") as server, kind(tmp_path) as engine:
        visitor = WebDriverPlayer(engine, server.url)
        visitor.resize(390, 844)
        open_the_lesson(visitor)
        move_hint_and_reload(visitor)
        win(visitor)
        open_every_panel(visitor)
        review_and_practise(visitor)
        solve_a_position(visitor)
        follow_a_link_to_join(visitor)
        turn_sideways(visitor)
        start_offline(visitor, server)
