"""The first release's page and what it stored. tests/samples/release-1/README.md lists them."""

import json
import mimetypes
import re
import sqlite3
import tarfile
from contextlib import closing
from functools import cache
from pathlib import Path
from urllib.parse import urlsplit

SAMPLES = Path(__file__).parents[1] / "samples/release-1"
NOT_THE_API = re.compile(r"^http://[^/]+/(?!api/)")

FILL_THE_STORES = """({ games, meta, localStorage: items }) => new Promise((resolve) => {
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


def sample(name):
    return json.loads((SAMPLES / name).read_text())


def restore_database(folder):
    with closing(sqlite3.connect(folder / "yukon.sqlite3")) as database:
        database.executescript((SAMPLES / "database.sql").read_text())
        # The sample must outlive its sessions' 400 days.
        database.executescript("UPDATE games_session SET expires_at = '9000-01-01 00:00:00'")


def set_cookies(player, url, cookies):
    named = [{"name": name, "value": value, "url": url} for name, value in cookies.items()]
    player.page.context.add_cookies(named)


def restore_browser(player, url):
    stored = sample("browser.json")
    set_cookies(player, url, stored["cookies"])
    player.page.goto("/help")
    player.page.evaluate(FILL_THE_STORES, stored)


@cache
def _page():
    with tarfile.open(SAMPLES / "page.tar.xz") as archive:
        return {member.name: archive.extractfile(member).read() for member in archive}


def cache_old_page(player):
    """Answers as that release's service worker would, while the API is today's."""

    def answer(route):
        name = urlsplit(route.request.url).path[1:]
        name = name if name in _page() else "index.html"
        route.fulfill(body=_page()[name], content_type=mimetypes.guess_type(name)[0])

    # Chromium takes a page that a test has served for a public one, and guards loopback from it.
    player.page.context.grant_permissions(["local-network-access"])
    player.page.context.route(NOT_THE_API, answer)
    return player


def update_page(player):
    player.page.context.unroute(NOT_THE_API)
    player.page.reload()
