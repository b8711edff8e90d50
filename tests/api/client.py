"""A test client that calls the API as a browser does, with cookies, a CSRF header and JSON."""

import json
from contextlib import contextmanager
from uuid import uuid4

from django.apps import apps
from django.db import connection
from django.test import Client

from tests.support.games import WINS

YUKON = WINS["yukon"]


class Browser:
    def __init__(self):
        self.client = Client()
        self.player = None

    def visit(self, **body):
        answer = self.post("session/", body)
        self.player = answer.json().get("player")
        return answer

    def tab(self):
        """Another page with the same cookies, which another thread can use."""
        other = Browser()
        other.client.cookies.update(self.client.cookies)
        other.player = self.player
        return other

    def cookie(self, name):
        return self.client.cookies[name].value if name in self.client.cookies else ""

    def send(self, method, path, body=b"", content_type="application/json", headers=None):
        headers = {"Host": "testserver", "X-CSRFToken": self.cookie("csrftoken"), **(headers or {})}
        return self.client.generic(method, f"/api/v1/{path}", body, content_type, headers=headers)

    def get(self, path, headers=None):
        return self.send("GET", path, headers=headers)

    def post(self, path, body=None, headers=None):
        return self.send("POST", path, "" if body is None else json.dumps(body), headers=headers)

    def start(self, known=YUKON, entries=(), **more):
        """Creates a game, plays `entries` in it and gives its id."""
        answer = self.post("games/", {"variant": known.variant, "deal": known.deal, **more})
        assert answer.status_code == 201, answer.json()
        if entries:
            assert self.move(answer.json()["id"], 0, entries).status_code == 200
        return answer.json()["id"]

    def move(self, game_id, base, entries, **more):
        return self.post(f"games/{game_id}/moves/", {"base": base, "entries": entries, **more})

    def game(self, game_id):
        return self.get(f"games/{game_id}/").json()

    def upload(self, *games):
        return self.post("sync/games/", {"games": games})

    def key(self, **options):
        return self.post("player/key/", options).json()["key"]

    def join(self, key):
        return self.post("player/join/", {"key": key})


def new_browser():
    browser = Browser()
    assert browser.visit().status_code == 201
    return browser


def upload_of(entries=(), known=YUKON, **more):
    game = {"id": str(uuid4()), "variant": known.variant, "deal": known.deal}
    return {**game, "base": 0, "entries": entries, **more}


def refusal(answer):
    """The status and code of an answer, which must have the one error shape."""
    assert answer["Content-Type"] == "application/json"
    assert len(answer.json()["detail"]) > 10
    return answer.status_code, answer.json()["code"]


@contextmanager
def statements():
    """Collects the SQL that is run, leaving out that of the test's own transaction."""
    seen = []

    def note(execute, sql, *arguments):
        if "SAVEPOINT" not in sql:
            seen.append(sql.strip())
        return execute(sql, *arguments)

    with connection.execute_wrapper(note):
        yield seen


def stored():
    """Every row of every table, to show that a request changed nothing."""
    models = apps.get_app_config("games").get_models()
    return {model: list(model.objects.order_by("pk").values()) for model in models}
