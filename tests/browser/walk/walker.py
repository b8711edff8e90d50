"""An impatient player who presses things at random, with the invariants checked at every step."""

import json
import random
import time
from pathlib import Path

from games.engine import VARIANTS
from tests.browser.helpers.finger import Finger
from tests.browser.helpers.panels import first_moves, put_on_server
from tests.browser.helpers.player import PHONE, SETTLED, Player
from tests.browser.walk.invariants import INVARIANTS, Step
from tests.support.games import LOST, WINS

WATCH = Path(__file__).with_name("watch.js")
SIZES = [(390, 844), (844, 390), (320, 568), (667, 375), (412, 915), (1280, 800)]
KEYS = "ArrowLeft ArrowRight ArrowUp ArrowDown Enter Enter Space Escape h n ? Control+z Control+y"
# These lead to the system's dialogs. Links are left alone too, since they lead out of the page.
LEFT_ALONE = ["Import", "Export", "Install"]
PATIENCE_SECONDS = 20
# With the 50 ms that a tap lasts, this makes three presses a second.
STEADY_GAP = 1 / 3 - 0.05
MOVABLE = "main .movable:not([data-pile=f])"
STEPPERS = "nav button:nth-last-child(-n + 3), .stepper > button"
# The table labels its cards in the task after a move's first frame.
AFTER_A_FRAME = """new Promise((done) =>
    requestAnimationFrame(() => setTimeout(() => setTimeout(done))))"""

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
        self.dropped = []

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
            self.follow_link: 3,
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
            step = Step(self.seen, after, pressed, self.has_focused, len(self.wins), self.dropped)
            faults = [fault for invariant in INVARIANTS if (fault := invariant(step))]
            faults += ["still saving"] * after["unsaved"] + self.player.errors
            faults += ["still fetching"] * ("One moment" in after["dialogs"])
            if not faults:
                break
            assert time.monotonic() < deadline, (faults, pressed, after["dialogs"])
            self.page.evaluate("new Promise(requestAnimationFrame)")
        self.trail[-1] += f" {pressed}"
        self.has_focused |= after["focus"] == "fine"
        self.seen = after

    def control(self):
        """A point on one of the controls that the player could press now."""
        self.page.evaluate(SETTLED)
        return self.point_of("button:enabled, label")

    def point_of(self, selector):
        which = [self.chance.randrange(1000), selector, LEFT_ALONE]
        return self.page.evaluate("(which) => walk.pointOf(...which)", which)

    def touch(self, point, after=None):
        if point:
            self.finger.tap(point, after or max(0.6, time.time() - self.finger.clock))
            self.page.evaluate("new Promise(requestAnimationFrame)")

    def tap(self):
        self.touch(self.control())

    def double_tap(self):
        point = self.control()
        self.touch(point)
        meant = self.take_pressed()
        if not meant:
            return []
        gap = self.chance.uniform(0.1, 0.3)
        # The pause is part of the input: the second tap lands on whatever has appeared by then.
        self.page.wait_for_timeout(gap * 1000)
        self.touch([along + self.chance.uniform(-4, 4) for along in point], gap)
        again = [press for press in self.take_pressed() if press[0] not in dict(meant)]
        assert again == [], f"a double tap on {meant} also pressed {again}"
        return [name for _, name in meant]

    def steady_presses(self):
        """Press a button, or one card after another, three times a second."""
        self.page.evaluate(SETTLED)
        self.page.evaluate(AFTER_A_FRAME)
        selector = self.chance.choice([MOVABLE, f"{MOVABLE}:last-child", STEPPERS, None])
        point = self.point_of(selector) if selector else self.control()
        is_on_cards = selector and selector.startswith(MOVABLE)
        self.page.evaluate("walk.beginSteadyPresses()")
        for number in range(5):
            if not point:
                break
            self.touch(point, STEADY_GAP if number else None)
            self.finger.wait_until_handled()
            self.page.evaluate(AFTER_A_FRAME)
            press = self.page.evaluate("(point) => walk.lastSteadyPress(point)", point)
            if not press["counted"]:
                # The first press may fairly be ignored, if its control has only just appeared.
                if number and press["wasDue"]:
                    self.dropped.append(f"press {number + 1} at {point}")
                break
            if not press["canRepeat"]:
                point = self.point_of(MOVABLE) if is_on_cards else None
        self.page.evaluate("walk.endSteadyPresses()")

    def play(self):
        """Make a move, and perhaps press something before its consequences have arrived."""
        if self.seen["dialogs"]:
            return self.back()
        selector = self.chance.choice(["main .hinted", MOVABLE])
        self.touch(self.point_of(selector))
        if self.chance.random() < 0.3:
            self.page.keyboard.press(self.chance.choice("hn"))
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
        after = [title for title in self.look()["dialogs"] if title != "You won"]
        assert after == [title for title in before[:-1] if title != "You won"]
        return None

    def rotate(self):
        width, height = self.chance.choice(SIZES)
        self.page.set_viewport_size({"width": width, "height": height})

    def reload(self):
        self.page.reload()
        self.loaded()

    def change_variant(self):
        if self.seen["dialogs"] or not self.page.get_by_role("button", name="Menu").is_visible():
            return self.back()
        self.player.button("New").click()
        panel = self.player.dialog("New game")
        if (more := panel.get_by_role("button", name="More games")).count():
            more.press("Enter")
        panel.get_by_role("radio").nth(self.chance.randrange(len(VARIANTS))).press("Space")
        panel.get_by_role("button", name="Deal", exact=True).press("Enter")
        return None

    def follow_link(self):
        """Open a game that is about to be won or lost, or a deal with no way forward."""
        if self.offline or self.seen["dialogs"]:
            return self.back()
        win = self.chance.choice(list(WINS.values()))
        known = self.chance.choice(
            [first_moves(win, -1), first_moves(win, -1), first_moves(win, -6), LOST, None]
        )
        if known:
            put_on_server(self.player, known)
        path = f"/play/{known.variant}/{known.deal}" if known else "/play/russian/6"
        with self.page.expect_navigation():
            self.page.evaluate("(path) => location.replace(path)", path)
        self.loaded()
        return ["a link"]

    def toggle_network(self):
        self.offline = not self.offline
        self.page.context.set_offline(self.offline)
