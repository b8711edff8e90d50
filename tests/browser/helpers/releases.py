"""The earlier releases' pages, and what they stored. tests/samples/README.md lists the files."""

import json
import mimetypes
import sqlite3
import tarfile
import threading
from contextlib import closing, contextmanager
from dataclasses import dataclass
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from urllib.parse import urlsplit

SAMPLES = Path(__file__).parents[2] / "samples"

FILL_BROWSER_STORAGE = """({ games, meta, localStorage: items }) => new Promise((resolve) => {
    Object.assign(localStorage, items);
    const request = indexedDB.open("northlight", 1);
    request.onupgradeneeded = ({ target: { result: database } }) => {
        const store = database.createObjectStore("games", { keyPath: "id" });
        store.createIndex("version", "version");
        for (const game of games) store.put(game);
        database.createObjectStore("meta").put(meta, "meta");
        database.createObjectStore("unreadable", { autoIncrement: true });
    };
    request.onsuccess = () => resolve(request.result.close());
})"""


@dataclass(frozen=True)
class Release:
    version: str

    def __str__(self):
        return self.version

    def path(self, name):
        return SAMPLES / self.version / name

    def read_json(self, name):
        return json.loads(self.path(name).read_text())

    def exported_logs(self):
        return sorted(game["log"] for game in self.read_json("export.json")["games"] if game["log"])

    def journalled_games(self):
        """The games of which the browser had a move in the journal alone."""
        items = self.read_json("browser.json")["localStorage"]
        return [json.loads(text)["game"] for key, text in items.items() if ".draft." in key]

    def browser_logs(self):
        """Every log that the browser held: those that it exported, with the journal's moves."""
        newer = {game["id"]: game["log"].split() for game in self.journalled_games()}
        games = self.read_json("export.json")["games"]
        return sorted(newer.get(game["id"], game["log"]) for game in games if game["log"])

    def restore_database(self, folder):
        with closing(sqlite3.connect(folder / "yukon.sqlite3")) as database:
            database.executescript(self.path("database.sql").read_text())
            # The sample must outlive its sessions' 400 days.
            database.executescript("UPDATE games_session SET expires_at = '9000-01-01 00:00:00'")

    def restore_browser_storage(self, player):
        """Everything but the cookies, from a page that does not open the database itself."""
        player.page.goto("/help")
        player.page.evaluate(FILL_BROWSER_STORAGE, self.read_json("browser.json"))

    @contextmanager
    def serving_page(self, port):
        """Serves the release's page and service worker. Its API is out of reach meanwhile."""
        with tarfile.open(self.path("page.tar.xz")) as archive:
            files = {f"/{member.name}": archive.extractfile(member).read() for member in archive}
        with ThreadingHTTPServer(("127.0.0.1", port), _PageHandler) as server:
            server.files = files
            threading.Thread(target=server.serve_forever).start()
            try:
                yield
            finally:
                server.shutdown()


RELEASES = [Release("1.0"), Release("1.1")]


class _PageHandler(BaseHTTPRequestHandler):
    def do_GET(self):
        path, files = urlsplit(self.path).path, self.server.files
        if path.startswith(("/api/", "/ws/")):
            self.send_error(503)
            return
        name = next(each for each in (path, f"{path}.html", "/index.html") if each in files)
        self.send_response(200)
        self.send_header("Content-Type", mimetypes.guess_type(name)[0] or "text/plain")
        self.send_header("Cache-Control", "no-cache")
        self.end_headers()
        self.wfile.write(files[name])

    def do_POST(self):
        self.send_error(503)

    def log_message(self, *_):
        pass


def set_cookies(player, url, cookies):
    named = [{"name": name, "value": value, "url": url} for name, value in cookies.items()]
    player.page.context.add_cookies(named)
