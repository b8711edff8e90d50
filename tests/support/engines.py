"""Real WebKit and Firefox, driven by WebDriver. Run as a module, it installs them where it may."""

import json
import os
import shutil
import signal
import socket
import subprocess
from contextlib import suppress
from http.client import HTTPConnection
from pathlib import Path

from tests.support.packages import install
from tests.support.ports import free_port
from tests.support.waiting import wait_for

PATIENCE_SECONDS = 120


class DriverError(Exception):
    pass


class Engine:
    """One browser with a new profile in `folder`. `send` takes the names in `COMMANDS`."""

    # Each command's WebDriver route, and its name in Firefox's own transport.
    COMMANDS = {
        "go": ("POST", "url", "Navigate"),
        "run": ("POST", "execute/async", "ExecuteAsyncScript"),
        "act": ("POST", "actions", "PerformActions"),
        "resize": ("POST", "window/rect", "SetWindowRect"),
        "photograph": ("GET", "screenshot", "TakeScreenshot"),
    }

    def __init__(self, folder):
        self.folder = Path(folder)
        self.port = free_port()

    def __enter__(self):
        kept = {name: value for name, value in os.environ.items() if not name.startswith("XDG_")}
        with (self.folder / "log").open("w") as log:
            self.process = subprocess.Popen(
                self.command(),
                env=kept | {"HOME": str(self.folder)} | self.environment,
                stdout=log,
                stderr=log,
                start_new_session=True,
            )
        try:
            wait_for(self._listens, f"{type(self).__name__} to start")
            self.open_session()
        except BaseException:
            self.__exit__()
            raise
        return self

    def __exit__(self, *_):
        with suppress(ProcessLookupError):
            os.killpg(self.process.pid, signal.SIGTERM)
        self.process.wait(PATIENCE_SECONDS)

    def _listens(self):
        if self.process.poll() is not None:
            raise DriverError((self.folder / "log").read_text())
        with socket.socket() as probe:
            return probe.connect_ex(("127.0.0.1", self.port)) == 0


class WebKit(Engine):
    """WebKitGTK, the engine of Safari, on a virtual screen."""

    packages = [
        *["webkit2gtk-driver", "xvfb", "xauth", "dbus-x11", "fonts-dejavu-core"],
        *["gstreamer1.0-plugins-base", "gstreamer1.0-plugins-good"],
    ]
    pointer = "mouse"
    environment = {"GDK_SCALE": "2", "NO_AT_BRIDGE": "1"}
    # Its toolbar would keep the window wider than a phone.
    bare_window = "* {min-width: 0; padding: 0; margin: 0}"

    @staticmethod
    def program():
        has_driver = shutil.which("WebKitWebDriver") and shutil.which("xvfb-run")
        return has_driver and next(Path("/usr/lib").glob("*/webkit2gtk-4.*/MiniBrowser"), None)

    def command(self):
        (self.folder / ".config/gtk-3.0").mkdir(parents=True)
        (self.folder / ".config/gtk-3.0/gtk.css").write_text(self.bare_window)
        screen = ["xvfb-run", "--auto-servernum", "--server-args=-screen 0 2000x2000x24"]
        return [*screen, "WebKitWebDriver", f"--port={self.port}"]

    def open_session(self):
        options = {"binary": str(self.program()), "args": ["--automation"]}
        wanted = {"capabilities": {"alwaysMatch": {"webkitgtk:browserOptions": options}}}
        self.session = self._ask("POST", "/session", wanted)["sessionId"]

    def send(self, name, body=None):
        method, route, _ = self.COMMANDS[name]
        return self._ask(method, f"/session/{self.session}/{route}", body)

    def _ask(self, method, path, body):
        connection = HTTPConnection("127.0.0.1", self.port, timeout=PATIENCE_SECONDS)
        try:
            connection.request(method, path, body and json.dumps(body))
            answer = connection.getresponse()
            value = json.load(answer)["value"]
        finally:
            connection.close()
        if answer.status != 200:
            raise DriverError(value)
        return value


class Firefox(Engine):
    """Spoken to by Marionette, which is built in. Debian has no geckodriver to go between."""

    packages = ["firefox-esr", "fonts-dejavu-core"]
    pointer = "touch"
    environment = {"MOZ_REMOTE_SETTINGS_DEVTOOLS": "1"}
    # Marionette itself turns off updates, telemetry and connectivity checks.
    preferences = {
        "layout.css.devPixelsPerPx": "2",
        "services.settings.server": "data:,",
        "toolkit.legacyUserProfileCustomizations.stylesheets": True,
    }
    # Its toolbar would keep the window wider than a phone.
    bare_window = ":root {min-width: 0 !important} #navigator-toolbox {display: none !important}"

    @staticmethod
    def program():
        return next(filter(None, map(shutil.which, ["firefox", "firefox-esr"])), None)

    def command(self):
        profile = self.folder / "profile"
        (profile / "chrome").mkdir(parents=True)
        (profile / "chrome/userChrome.css").write_text(self.bare_window)
        preferences = self.preferences | {"marionette.port": self.port}
        lines = [f"user_pref({json.dumps(pair)[1:-1]});" for pair in preferences.items()]
        (profile / "user.js").write_text("\n".join(lines))
        screen = ["env", "MOZ_HEADLESS_WIDTH=2000", "MOZ_HEADLESS_HEIGHT=2000"]
        return [*screen, self.program(), "--headless", "--marionette", "--profile", str(profile)]

    def open_session(self):
        with socket.create_connection(("127.0.0.1", self.port), PATIENCE_SECONDS) as connection:
            self.stream = connection.makefile("rwb")
        self._receive()
        self._ask("NewSession", {})

    def __exit__(self, *_):
        with suppress(AttributeError):
            self.stream.close()
        super().__exit__()

    def send(self, name, body=None):
        return self._ask(self.COMMANDS[name][2], body or {"full": False}).get("value")

    def _ask(self, command, body):
        message = json.dumps([0, 1, f"WebDriver:{command}", body]).encode()
        self.stream.write(b"%d:%s" % (len(message), message))
        self.stream.flush()
        _, _, error, result = self._receive()
        if error:
            raise DriverError(error)
        return result

    def _receive(self):
        length = b""
        while (digit := self.stream.read(1)).isdigit():
            length += digit
        return json.loads(self.stream.read(int(length)))


ENGINES = [WebKit, Firefox]


def missing():
    return [package for engine in ENGINES if not engine.program() for package in engine.packages]


if __name__ == "__main__":
    install(missing)
