"""An impatient player who presses things at random, with the invariants checked at every step."""

import json
import random
import time
from collections import Counter
from pathlib import Path

from games.engine import VARIANTS
from tests.browser.helpers.challenge import CODE, DAILY
from tests.browser.helpers.finger import Finger
from tests.browser.helpers.panels import first_moves, put_on_server
from tests.browser.helpers.player import PHONE, SETTLED, Player
from tests.browser.walk.invariants import INVARIANTS, Step
from tests.support.games import LOST, WINS

WATCH = Path(__file__).with_name("watch.js")
SIZES = [(390, 844), (844, 390), (320, 568), (667, 375), (412, 915), (1280, 800)]
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Space Escape h n p ? Control+z Control+y"
# These lead to the system's dialogs. Links are left alone too, since they lead out of the page.
LEFT_ALONE = ["Import", "Export", "Install"]
# The last is a deal with no way forward.
PAGES = ["/puzzles", "/puzzles", "/alaska", "/russian", "/daily", "/play/russian/6"]
PATIENCE_SECONDS = 20
# Each gap runs from a release to the next touch, and a tap lasts 50 ms.
STEADY_GAP = 1 / 3 - 0.05
LONGEST_DOUBLE_TAP_GAP = 0.2
STEADY_PRESSES = 5
CONTROLS = ":is(button:enabled, label):not(#article *)"
MOVABLE = ".movable:not([data-pile=f])"
MENU, NEW, HINT = (f".toolbar button:nth-child({place})" for place in (1, 2, 4))
STEPPERS = ".toolbar button:nth-last-child(-n + 3), .stepper > button"
# The page may open these by itself as soon as no other panel is in the way.
UNASKED_PANELS = ["You won", "A challenge from a friend"]
# The table labels its cards in the task after a move's first frame.
AFTER_A_FRAME = """new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"""
# The address is changed first, since a link that differs from it only after "#" would load nothing.
FOLLOW_LINK = """(path) => {
    history.replaceState(history.state, "", "/");
    location.replace(path);
}"""

SEEDED_SHUFFLES = """let seed = Number(sessionStorage.getItem("seed") ?? %d);
Math.random = () => {
    sessionStorage.setItem("seed", (seed = (seed * 48271) %% 2147483647));
    return seed / 2147483647;
};"""


class Walker:
    def __init__(self, browser, url, seed):
        self.seed = seed
        self.chance = random.Random(seed)
        motion = "no-preference" if seed % 4 == 0 else "reduce"
        context = browser.new_context(**PHONE, base_url=url, locale="en-GB", reduced_motion=motion)
        self.player = Player(context.new_page())
        self.page = self.player.page
        self.page.add_init_script(path=WATCH)
        self.page.add_init_script(SEEDED_SHUFFLES % (seed * 7919))
        self.finger = Finger(self.page)
        self.trail = []
        self.offline = False
        self.has_focused = False
        self.wins = set()
        self.screens = Counter()
        """For each panel and notice, how many steps ended with it showing."""
        self.steady_presses_counted = 0

    def walk(self, steps):
        actions = {
            self.tap: 24,
            self.double_tap: 20,
            self.steady_presses: 14,
            self.play: 12,
            self.press_key: 20,
            self.hold_key: 2,
            self.back: 7,
            self.rotate: 3,
            self.reload: 2,
            self.change_variant: 3,
            self.follow_link: 5,
            self.open_from_menu: 3,
            self.read_article: 2,
            self.toggle_network: 2,
        }
        try:
            self.page.goto("/", wait_until="commit")
            self.page.evaluate("navigator.serviceWorker.ready.then(() => null)")
            self.seen = self.loaded()
            for _ in range(steps):
                (action,) = self.chance.choices(list(actions), list(actions.values()))
                self.trail.append(action.__name__)
                self.check(action() or [])
        except Exception as failure:
            failure.add_note(f"Seed {self.seed}, step {len(self.trail)}, after: {self.trail[-8:]}")
            raise
        finally:
            self.page.context.close()

    def look(self):
        return json.loads(self.page.evaluate("walk.look()"))

    def loaded(self):
        self.page.locator("main [data-card]").first.wait_for()
        self.has_focused = False
        return self.look()

    def take_pressed(self):
        return self.page.evaluate("walk.takePressed()")

    def check(self, pressed):
        """The page may take a while to get there, but every invariant must come to hold at once."""
        deadline = time.monotonic() + PATIENCE_SECONDS
        while True:
            late = [name for _, name in self.take_pressed()]
            pressed = [*pressed, *late]
            after = self.look()
            self.wins |= {id for id, game in after["games"].items() if game["status"] == "won"}
            step = Step(self.seen, after, pressed, self.has_focused, len(self.wins))
            faults = [fault for invariant in INVARIANTS if (fault := invariant(step))]
            faults += ["still saving"] * after["unsaved"] + self.player.errors
            faults += ["still fetching"] * ("One moment" in after["dialogs"])
            if not faults:
                break
            assert time.monotonic() < deadline, (faults, pressed, after["dialogs"])
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self.trail[-1] += f" {pressed}"
        self.has_focused |= after["focus"] == "fine"
        self.screens.update([*after["dialogs"][-1:], *after["notices"]])
        self.seen = after

    def control(self):
        """A point on one of the controls that the player could press now."""
        self.page.evaluate(SETTLED)
        return self.point_of(CONTROLS)

    def point_of(self, selector):
        which = [self.chance.randrange(1000), selector, LEFT_ALONE]
        return self.page.evaluate("(which) => walk.pointOf(...which)", which)

    def touch(self, point, after=None):
        if point:
            self.finger.tap(point, after)
            self.finger.wait_until_handled()
            self.page.evaluate(AFTER_A_FRAME)

    def tap(self):
        self.touch(self.control())

    def double_tap(self, point=None):
        point = point or self.control()
        self.touch(point)
        meant = self.take_pressed()
        if not meant:
            return []
        gap = self.chance.uniform(0.1, 0.3)
        # The second tap lands on whatever has appeared after this pause. However long the pause
        # really lasts, that tap's timestamp says that it lasted `gap`.
        self.page.wait_for_timeout(gap * 1000)
        self.touch([along + self.chance.uniform(-4, 4) for along in point], gap)
        again = [press for press in self.take_pressed() if press[0] not in dict(meant)]
        names = [name for _, name in meant]
        if gap > LONGEST_DOUBLE_TAP_GAP:
            # At this pace, a button that is drawn anew with the same words may be pressed again.
            again = [press for press in again if press[1] not in names]
        assert again == [], f"a double tap on {meant} also pressed {again}"
        return names

    def steady_presses(self, selector=None):
        """Press a button, or one card after another, three times a second."""
        selector = selector or self.chance.choice(
            [MOVABLE, f"{MOVABLE}:last-child", STEPPERS, CONTROLS]
        )
        self.page.evaluate(SETTLED)
        self.page.evaluate(AFTER_A_FRAME)
        point = self.point_of(selector)
        self.page.evaluate("walk.beginSteadyPresses()")
        for number in range(STEADY_PRESSES):
            if not point:
                break
            self.touch(point, STEADY_GAP if number else None)
            press = self.page.evaluate("(point) => walk.lastSteadyPress(point)", point)
            # The first press may fairly be ignored, if its control has only just appeared.
            if number and press["wasDue"]:
                assert press["counted"], f"steady press {number + 1} on {press['name']} was dropped"
                self.steady_presses_counted += 1
            if not press["counted"]:
                break
            if not press["canRepeat"]:
                point = self.point_of(MOVABLE) if selector.startswith(MOVABLE) else None
        self.page.evaluate("walk.endSteadyPresses()")

    def play(self):
        """Make a move, and perhaps press something before its consequences have arrived.

        In a panel the move is made on its board, as in a puzzle. A panel with no board is closed.
        """
        point = self.point_of(self.chance.choice([".hinted", MOVABLE])) or self.point_of(MOVABLE)
        if self.seen["dialogs"] and not point:
            return self.back()
        self.touch(point)
        if self.chance.random() < 0.3:
            self.page.keyboard.press(self.chance.choice("hnp"))
        return None

    def press_key(self, key=None):
        key = key or self.chance.choice(KEYS.split())
        self.trail[-1] += f" {key}"
        if not self.would_leave_the_page():
            self.page.keyboard.press(key)

    def would_leave_the_page(self):
        return self.page.evaluate("document.activeElement.matches('a, [type=file]')")

    def hold_key(self):
        if self.would_leave_the_page():
            return []
        self.page.keyboard.down("Enter")
        meant = self.take_pressed()
        for _ in range(4):
            self.page.keyboard.down("Enter")
        self.page.keyboard.up("Enter")
        again = [press for press in self.take_pressed() if press[0] not in dict(meant)]
        assert again == [], f"Enter held on {meant} also pressed {again}"
        return [name for _, name in meant]

    def back(self):
        before = self.look()["dialogs"]
        if not before:
            return self.press_key("h")
        self.page.evaluate("navigation.back().finished.then(() => null)")
        after = [title for title in self.look()["dialogs"] if title not in UNASKED_PANELS]
        assert after == [title for title in before[:-1] if title not in UNASKED_PANELS]
        return None

    def rotate(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        self.loaded()

    def open_panel(self, button, title):
        """Tap a button of the toolbar. Returns None if another panel is in the way."""
        self.page.evaluate(SETTLED)
        self.touch(self.point_of(button))
        has_opened = self.look()["dialogs"] in (["One moment"], [title])
        return self.player.dialog(title) if has_opened else None

    def change_variant(self):
        if not (panel := self.open_panel(NEW, "New game")):
            return self.back()
        if (more := panel.get_by_role("button", name="More games")).count():
            more.press("Enter")
        panel.get_by_role("radio").nth(self.chance.randrange(len(VARIANTS))).press("Space")
        panel.get_by_role("button", name="Deal", exact=True).press("Enter")
        return None

    def open_from_menu(self):
        return self.tap() if self.open_panel(MENU, "Menu") else self.back()

    def read_article(self):
        """Scroll the page's article over the game, and leave it by one of its buttons."""
        if self.seen["dialogs"] or not self.page.locator("#article").is_visible():
            return self.back()
        point = self.point_of("#article button")
        self.screens["The article"] += 1
        if not point or not (pressed := self.double_tap(point)):
            self.page.evaluate("scrollTo(0, 0)")
            return []
        return pressed

    def follow_link(self):
        if self.offline or self.seen["dialogs"]:
            return self.back()
        path = self.chance.choice([self.late_game, self.late_game, self.challenge, self.any_page])()
        self.trail[-1] += f" {path[:30]}"
        with self.page.expect_event("domcontentloaded"):
            self.page.evaluate(FOLLOW_LINK, path)
        self.loaded()
        return ["a link"]

    def late_game(self):
        """The link to a game that is about to be won, or is lost."""
        win = self.chance.choice(list(WINS.values()))
        known = self.chance.choice([*(first_moves(win, -left) for left in (1, 1, 6)), LOST])
        put_on_server(self.player, known)
        return f"/play/{known.variant}/{known.deal}"

    def challenge(self):
        """A friend's link, to a deal that the player may have all but won."""
        if self.chance.random() < 0.6:
            put_on_server(self.player, first_moves(DAILY, -1))
        return f"/play/{DAILY.variant}/{DAILY.deal}#{CODE}"

    def any_page(self):
        return self.chance.choice(PAGES)

    def toggle_network(self):
        self.offline = not self.offline
        self.page.context.set_offline(self.offline)
