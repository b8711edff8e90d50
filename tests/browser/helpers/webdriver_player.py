"""A `Player` in a browser that Playwright cannot drive."""

import base64
import json

from tests.browser.helpers.player import SETTLED, Player, eventually

NOTE_ERRORS = """() => {
    window.errors = [];
    const note = (event) => errors.push(`${event.message ?? event.reason ?? event.blockedURI}`);
    for (const type of ["error", "unhandledrejection", "securitypolicyviolation"]) {
        addEventListener(type, note);
    }
}"""

# The middle of a control of the top panel, or else of the page, once it would take a press.
FIND = f"""async (name) => {{
    await ({SETTLED})();
    const scope = [...document.querySelectorAll("dialog[open]")].pop() ?? document;
    const control = [...scope.querySelectorAll("button, a, label")].find((each) =>
        (each.getAttribute("aria-label") ?? each.textContent).trim().startsWith(name));
    if (!control || control.closest(".arriving")) return null;
    control.scrollIntoView({{block: "nearest"}});
    const {{x, y, width, height}} = control.getBoundingClientRect();
    return [x + width / 2, y + height / 2];
}}"""

CALL_API = """async ([method, path, body]) => {
    const token = /csrftoken=([^;]*)/.exec(document.cookie)?.[1];
    const headers = {"Content-Type": "application/json", "X-CSRFToken": token};
    const answer = await fetch(`/api/v1/${path}`, {method, headers, body: body ?? undefined});
    if (!answer.ok) throw new Error(await answer.text());
    return answer.json();
}"""

# A second press on one spot within half a second may be ignored as the echo of the first.
ECHO_MS = 520


class WebDriverTab:
    """As much of Playwright's `Page` as a `Player` needs."""

    def __init__(self, engine, url):
        self.engine = engine
        self.url = url

    def on(self, *_):
        pass

    def goto(self, path):
        self.engine.send("go", {"url": self.url + path})
        self.evaluate(NOTE_ERRORS)

    def evaluate(self, function, argument=None):
        script = f"""const [argument, done] = arguments;
            Promise.resolve(argument).then({function}).then(
                (value) => done({{value}}), (error) => done({{failure: `${{error}}`}}));"""
        answer = self.engine.send("run", {"script": script, "args": [argument]})
        assert "failure" not in answer, answer["failure"]
        return answer.get("value")

    def screenshot(self):
        return base64.b64decode(self.engine.send("photograph"))


class WebDriverPlayer(Player):
    def __init__(self, engine, url):
        super().__init__(WebDriverTab(engine, url))
        self.engine = engine
        self.pressed = None

    def api(self, method, path, body=None):
        return self.page.evaluate(CALL_API, [method, path, body and json.dumps(body)])

    def server_logs(self):
        games = self.api("GET", "games/")["results"]
        return [self.api("GET", f"games/{game['id']}/")["log"] for game in games]

    def resize(self, width, height):
        """Gives the page itself this size."""

        def set_window(across, down):
            self.engine.send("resize", {"width": across, "height": down})

        def inner():
            return self.page.evaluate("() => [innerWidth, innerHeight]")

        set_window(width, height)
        eventually(lambda: inner()[0], width)
        set_window(width, 2 * height - inner()[1])
        eventually(inner, [width, height])

    def text(self, selector):
        return self.page.evaluate("(s) => document.querySelector(s)?.textContent ?? null", selector)

    def press(self, name):
        points = [None]

        def is_found_in_the_same_place_again():
            points.append(self.page.evaluate(FIND, name))
            return points[-1] is not None and points[-1] == points[-2]

        eventually(is_found_in_the_same_place_again, True)
        self.tap(points[-1])

    def tap(self, point):
        self._stroke([point])

    def drag(self, move):
        self._stroke(self.route(move))
        self.state = self.state.extend([move])

    def key(self, key):
        strokes = [{"type": kind, "value": key} for kind in ("keyDown", "keyUp")]
        self.engine.send("act", {"actions": [{"type": "key", "id": "keys", "actions": strokes}]})

    def _stroke(self, points):
        first, *rest = [{"type": "pointerMove", "x": round(x), "y": round(y)} for x, y in points]
        is_near = self.pressed and max(abs(first[n] - self.pressed[n]) for n in "xy") <= 40
        self.pressed = first
        actions = [
            {"type": "pause", "duration": ECHO_MS if is_near else 0},
            *[first, {"type": "pointerDown", "button": 0}],
            *[*rest, {"type": "pointerUp", "button": 0}],
        ]
        kind = {"pointerType": self.engine.pointer}
        pointer = {"type": "pointer", "id": "pointer", "parameters": kind, "actions": actions}
        self.engine.send("act", {"actions": [pointer]})
