"""Real input, through Chromium's own pipeline, at a rhythm that the test decides.

The page reads the time of a press from its event, so these helpers stamp their events. Playwright's
clock overwrites those stamps. On a page that has it, press inside `clock_stopped` instead.
"""

import time
from contextlib import contextmanager

# The page takes no press for a repeat of another after this many seconds.
PAUSE = 0.6


def after_a_pause(last):
    """A time that is well after `last`, and after any press that Playwright has just made."""
    return max(last, time.time()) + PAUSE


@contextmanager
def clock_stopped(page):
    """No time passes in the page meanwhile, however slow the machine is, except by `run_for`."""
    # The clock can be stopped only at a time that is still ahead when the request arrives.
    page.clock.pause_at(page.evaluate("Date.now()") / 1000 + 30)
    yield
    page.clock.resume()


def strip(card, across=0.5):
    """A point on the part of a card that shows even in the tightest column."""
    return card["x"] + card["width"] * across, card["y"] + 6.5


class Finger:
    """Stamps its own times on touches, so a slow machine cannot turn a tap into a long press."""

    def __init__(self, page):
        self.page = page
        self.session = page.context.new_cdp_session(page)
        self.clock = 0
        self.at = None

    def _send(self, kind, points, after):
        self.clock += after
        touches = [{"id": n, "x": x, "y": y} for n, (x, y) in enumerate(points)]
        event = {"type": kind, "touchPoints": touches, "timestamp": self.clock}
        self.session.send("Input.dispatchTouchEvent", event)

    def down(self, point, after=None):
        """Touch `after` seconds from the last event, or else as a gesture of its own."""
        self.at = point
        self._send("touchStart", [point], after or after_a_pause(self.clock) - self.clock)

    def move(self, point, steps=3):
        (x0, y0), (x1, y1) = self.at, point
        for step in range(1, steps + 1):
            self.at = (x0 + (x1 - x0) * step / steps, y0 + (y1 - y0) * step / steps)
            self._send("touchMove", [self.at], 0.016)

    def up(self, after=0.05):
        self._send("touchEnd", [], after)

    def cancel(self):
        self._send("touchCancel", [], 0.05)

    def add_second(self, point):
        self._send("touchStart", [self.at, point], 0.05)

    def spread(self, point):
        """Two fingers moving apart from `point`."""
        x, y = point
        self.down(point)
        self.add_second((x, y + 40))
        for apart in range(20, 140, 20):
            self._send("touchMove", [(x, y - apart), (x, y + 40 + apart)], 0.016)
        self.up()

    def tap(self, point, after=None):
        self.down(point, after)
        self.up()

    def wait_until_handled(self):
        """Waits until the page has had every event of the last tap, its click included.

        Input is delivered in order, so a harmless key that is pressed now arrives after them.
        """
        self.page.keyboard.press("Shift")

    def drag(self, start, end, steps=3):
        self.down(start)
        self.move(end, steps)
        self.up()


class StampedInput:
    """A mouse and a keyboard that stamp their own times, so that a test decides their rhythm."""

    def __init__(self, page):
        self.session = page.context.new_cdp_session(page)
        self.began = 0

    def _press(self, method, down, up, after):
        """`after` is the seconds since the last press began. Without it, this one stands alone."""
        self.began = self.began + after if after else after_a_pause(self.began + 0.08)
        self.session.send(method, down | {"timestamp": self.began})
        self.session.send(method, up | {"timestamp": self.began + 0.08})

    def click(self, point, after=None):
        at = {"x": point[0], "y": point[1], "button": "left", "clickCount": 1}
        down, up = at | {"type": "mousePressed"}, at | {"type": "mouseReleased"}
        self._press("Input.dispatchMouseEvent", down, up, after)

    def enter(self, after=None):
        key = {"key": "Enter", "code": "Enter", "windowsVirtualKeyCode": 13}
        down, up = key | {"type": "keyDown", "text": "\r"}, key | {"type": "keyUp"}
        self._press("Input.dispatchKeyEvent", down, up, after)


def centre(box):
    return box["x"] + box["width"] / 2, box["y"] + box["height"] / 2
