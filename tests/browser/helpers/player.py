"""Drives the page as a person does, by real pointer input."""

import json
import time
from pathlib import Path

from playwright.sync_api import expect

from games.engine import (
    VARIANTS,
    FromFoundation,
    ToFoundation,
    format_card,
    parse_move,
    replay,
)
from games.engine.cards import make_card

AXE = Path(__file__).parents[3] / "frontend/node_modules/axe-core/axe.min.js"
WCAG_AA = ["wcag2a", "wcag2aa", "wcag21a", "wcag21aa", "wcag22aa"]
PHONE = {"viewport": {"width": 390, "height": 844}, "has_touch": True, "is_mobile": True}

SETTLED = """() => Promise.allSettled(document.getAnimations()
    .filter((animation) => animation.effect.getTiming().iterations !== Infinity)
    .map((animation) => animation.finished)).then(() => null)"""

# As JSON text, which crosses to Python many times faster than objects do.
BOXES = f"""async (selector) => {{
    await ({SETTLED})();
    return JSON.stringify([...document.querySelectorAll(selector)].map((element) =>
        ({{ ...element.dataset, ...element.getBoundingClientRect().toJSON() }})));
}}"""


def eventually(read, expected, seconds=20):
    """Wait until `read()` gives `expected`."""
    deadline = time.monotonic() + seconds
    while (found := read()) != expected and time.monotonic() < deadline:
        time.sleep(0.03)
    assert found == expected, f"{found!r} never became {expected!r}"


class Player:
    """One tab. `state` mirrors the game in the engine, for the moves made through this object."""

    def __init__(self, page, errors=None):
        self.page = page
        self.state = None
        self.errors = [] if errors is None else errors
        page.on("pageerror", lambda error: self.errors.append(error.stack))
        page.on("console", self._note_policy_violation)

    def _note_policy_violation(self, message):
        if "Content Security Policy" in message.text:
            self.errors.append(message.text)

    def new_tab(self):
        return Player(self.page.context.new_page(), self.errors)

    def open(self, variant, deal, log=(), path=None):
        """Go to a deal's link, or to `path`, and wait for the position that `log` leads to."""
        self.page.goto(path or f"/play/{variant}/{deal}")
        self.expect_game(variant, deal, log)
        return self

    def resume(self, variant, deal, log, **fields):
        """Put a game on the server and open it: a quick way to a late position."""
        self.api("POST", "session/")
        game = self.api("POST", "games/", {"variant": variant, "deal": deal, **fields})
        self.api("POST", f"games/{game['id']}/moves/", {"base": 0, "entries": list(log)})
        return self.open(variant, deal, log)

    def api(self, method, path, body=None):
        """Call the API with this browser's cookies."""
        cookies = {cookie["name"]: cookie["value"] for cookie in self.page.context.cookies()}
        answer = self.page.request.fetch(
            f"/api/v1/{path}",
            method=method,
            data=body,
            headers={"X-CSRFToken": cookies.get("csrftoken", "")},
        )
        assert answer.ok, answer.text()
        return answer.json() if answer.body() else None

    def server_games(self):
        """The server's games with their logs, last played first."""
        if not any(cookie["name"] == "csrftoken" for cookie in self.page.context.cookies()):
            return []
        return [self.api("GET", f"games/{g['id']}/") for g in self.api("GET", "games/")["results"]]

    def server_logs(self):
        return [game["log"] for game in self.server_games()]

    def button(self, name):
        """A button of the open dialog, or of the page if there is none."""
        dialogs = self.page.locator("dialog[open]")
        scope = dialogs.last if dialogs.count() else self.page
        return scope.get_by_role("button", name=name, exact=True).first

    def dialog(self, title):
        found = self.page.get_by_role("dialog", name=title)
        expect(found).to_be_visible()
        return found

    def from_menu(self, item):
        self.button("Menu").click()
        self.dialog("Menu").get_by_role("button", name=item).click()

    def restart(self):
        self.button("New").click()
        self.dialog("New game").get_by_role("button", name="Restart").click()

    def cards(self):
        """Each face-up card's `card`, `pile` and rectangle, from the top of the screen down."""
        return self._boxes("main [data-card]")

    def _boxes(self, selector):
        return sorted(json.loads(self.page.evaluate(BOXES, selector)), key=lambda box: box["y"])

    def columns(self):
        """The face-up cards on the screen, by column."""
        shown = {}
        for card in self.cards():
            if card["pile"] != "f":
                shown.setdefault(card["pile"], []).append(card["card"])
        return shown

    def expect_game(self, variant, deal, log=()):
        self.state = replay(VARIANTS[variant], deal, log)
        self.expect_table()

    def expect_table(self):
        """Wait until the screen shows `state`."""
        expected = {
            f"t{number}": [format_card(card) for card in column.up]
            for number, column in enumerate(self.state.position.columns, start=1)
            if column.cards
        }
        eventually(self.columns, expected)

    def play(self, moves):
        """Drag each move with the mouse, then check the screen."""
        for move in moves:
            self.drag(move)
        self.expect_table()

    def drag(self, move):
        start, end = self.route(move)
        self.page.mouse.move(*start)
        self.page.mouse.down()
        self.page.mouse.move(*end)
        self.page.mouse.up()
        self.state = self.state.extend([move])

    def route(self, text):
        """Where to pick a move's card up, and where to let it go."""
        move = parse_move(text)
        if isinstance(move, FromFoundation):
            name = format_card(make_card(self.state.position.foundations[move.suit], move.suit))
            source = f'[data-pile="f"][data-card="{name}"]'
        else:
            source = f'[data-pile="t{move.source + 1}"][data-card]'
        target = "f" if isinstance(move, ToFoundation) else f"t{move.target + 1}"
        boxes = self._boxes(f'main :is({source}, [data-slot="{target}"])')
        card = [box for box in boxes if "card" in box][-getattr(move, "count", 1)]
        slot = next(box for box in boxes if "slot" in box)
        return [(box["x"] + box["width"] / 2, box["y"] + 5) for box in (card, slot)]

    def axe_violations(self, themes=("dark", "light"), **rules):
        """WCAG 2.2 AA violations on the screen as it is, in the light theme and in the dark."""
        if not self.page.evaluate("'axe' in window"):
            self.page.evaluate(AXE.read_text())
        options = {"runOnly": WCAG_AA, "rules": rules, "resultTypes": ["violations"]}
        found = []
        for theme in themes:
            self.page.emulate_media(color_scheme=theme)
            self.page.wait_for_function(
                "(theme) => (document.documentElement.dataset.theme ?? theme) === theme", arg=theme
            )
            self.page.evaluate(SETTLED)
            violations = self.page.evaluate("async (o) => (await axe.run(o)).violations", options)
            found += [(theme, v["id"], node["html"]) for v in violations for node in v["nodes"]]
        return found
