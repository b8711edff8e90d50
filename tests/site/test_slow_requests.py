"""Slow requests beside quick ones, through the real handler and views, in this process."""

import asyncio
import json
import threading
from collections import Counter

import pytest
from channels.db import database_sync_to_async
from django.db import DEFAULT_DB_ALIAS, connections
from django.http import HttpResponse
from django.urls import resolve

from games import limits, solver
from games.api import csrf
from games.api.slow import SlowWork, slow_work_of
from games.services import sessions, solver_queue, solving
from games.services.errors import Refusal
from tests.faults.crowd import until
from yukon_site import documents, metrics
from yukon_site.server import routing
from yukon_site.server.http import HttpHandler

ANALYSIS = "/api/v1/analysis/"
GAME_ID = "00000000-0000-4000-8000-000000000001"
FINISH = f"/api/v1/games/{GAME_ID}/finish/"
MOVES = f"/api/v1/games/{GAME_ID}/moves/"
EASY_DEAL, HARD_DEAL = 1, 1882


def send(handler, path, *, method="POST", query=b"", headers=(), body=None):
    """A task for the response's status and headers, or None. Its `hang_up()` disconnects."""
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": json.dumps(body).encode()})
    scope = {"method": method, "path": path, "headers": list(headers), "query_string": query}

    async def response():
        await asyncio.wait_for(handler(scope, incoming.get, sent.put), 90)
        if sent.empty():
            return None
        start = sent.get_nowait()
        return {"status": start["status"], **dict(start["headers"])}

    task = asyncio.create_task(response())
    task.hang_up = lambda: incoming.put_nowait({"type": "http.disconnect"})
    return task


async def statuses(tasks):
    return [response["status"] for response in await asyncio.gather(*tasks)]


class SolverSite:
    """The real views over a stand-in solver, whose hard searches last until `gate` opens."""

    def __init__(self):
        self.handler, self.gate = HttpHandler(), threading.Event()
        self.browsers = {}
        self.searches = []  # The monitor of each search that has begun.
        self.databases = []  # The database connection of each of their threads.
        self.ended = 0

    async def sign_in(self, *names):
        for name in names:
            self.browsers[name] = await database_sync_to_async(sessions.start)()

    def ask(self, name, deal, path=ANALYSIS):
        browser = self.browsers[name]
        headers = [
            (b"host", b"testserver"),
            (b"content-type", b"application/json"),
            (b"cookie", f"yukon_session={browser.token}".encode()),
            (b"x-csrftoken", csrf.token_for(browser).encode()),
        ]
        body = {"variant": "yukon", "deal": deal, "line": []} if path == ANALYSIS else {"base": 0}
        return send(self.handler, path, headers=headers, body=body)

    def analyse(self, variant, deal, line, monitor):
        self.searches.append(monitor)
        self.databases.append(connections[DEFAULT_DB_ALIAS])
        try:
            while deal == HARD_DEAL and not self.gate.wait(0.001):
                monitor.visited += 100_000
                monitor.before_pass()
        finally:
            self.ended += 1
        return solver.Analysis("unknown", [], None, [], None)

    def finish(self, player_id, game_id, addition, monitor):
        self.analyse(None, HARD_DEAL, [], monitor)
        raise Refusal(422, "cannot_finish", "No win was found.")


def tickets(kind):
    """How many requests are running or waiting in each stage."""
    queues = [stage.queue for stage in solver_queue.STAGES[kind]]
    return [len(queue._running) + len(queue._waiting) for queue in queues]


@pytest.fixture
async def site(transactional_db, monkeypatch):
    site = SolverSite()
    monkeypatch.setattr(solving, "analyse", site.analyse)
    monkeypatch.setattr(solving, "finish", site.finish)
    yield site
    site.gate.set()
    await until(lambda: not any(tickets("analysis") + tickets("finish")))


async def test_thirty_easy_questions_are_answered_while_six_hard_ones_run(site):
    await site.sign_in(*range(16))
    hard = [site.ask(name, HARD_DEAL) for name in range(6)]
    await until(lambda: tickets("analysis") == [0, 0, 6])
    easy = [site.ask(6 + number % 10, EASY_DEAL) for number in range(30)]
    assert await statuses(easy) == [200] * 30
    assert not any(task.done() for task in hard)
    site.gate.set()
    assert await statuses(hard) == [200] * 6


async def test_a_hard_question_runs_once_and_is_charged_once(site, monkeypatch):
    charges = []
    monkeypatch.setattr(limits, "charge_search", lambda *arguments: charges.append(arguments))
    await site.sign_in("a")
    question = site.ask("a", HARD_DEAL)
    await until(lambda: tickets("analysis") == [0, 0, 1])
    site.gate.set()
    assert await statuses([question]) == [200]
    assert (len(site.searches), len(charges)) == (1, 1)


async def test_searches_that_wait_or_have_ended_hold_no_database_connection(site):
    await site.sign_in("a")
    hard = [site.ask("a", HARD_DEAL) for _ in range(4)]
    await until(lambda: tickets("analysis") == [0, 0, 4])
    await site.ask("a", EASY_DEAL)
    assert [database.connection for database in site.databases] == [None] * 5
    site.gate.set()
    await asyncio.gather(*hard)


async def test_a_full_solver_refuses_the_greedy_and_takes_the_next_player(site):
    await site.sign_in("greedy", "modest")
    greedy = [site.ask("greedy", HARD_DEAL) for _ in range(10)]
    refused = await next(asyncio.as_completed(greedy))
    assert (refused["status"], refused[b"Retry-After"]) == (503, b"2")
    modest = site.ask("modest", HARD_DEAL)
    await until(lambda: sum(task.done() for task in greedy) == 2)
    site.gate.set()
    assert (await modest)["status"] == 200
    assert Counter(await statuses(greedy)) == {200: 8, 503: 2}


@pytest.mark.parametrize(("path", "kind"), [(ANALYSIS, "analysis"), (FINISH, "finish")])
async def test_a_search_ends_when_its_client_hangs_up(site, path, kind):
    await site.sign_in("a")
    abandoned = [site.ask("a", HARD_DEAL, path) for _ in range(4)]
    await until(lambda: site.searches and tickets(kind)[-1] == 4)
    for task in abandoned:
        task.hang_up()
    assert await asyncio.gather(*abandoned) == [None] * 4
    await until(lambda: not any(tickets(kind)))
    assert site.ended == len(site.searches)


async def test_a_wrong_method_is_refused_without_waiting_for_the_solver(site):
    await site.sign_in("a")
    running = site.ask("a", HARD_DEAL, FINISH)
    await until(lambda: site.searches)
    wrong = send(site.handler, FINISH, method="GET", headers=[(b"host", b"testserver")])
    assert await statuses([wrong]) == [405]
    site.gate.set()
    assert await statuses([running]) == [422]


async def test_the_real_solver_reaches_the_last_stage_and_is_stopped_there(
    transactional_db, monkeypatch
):
    endings, analyse = [], solver.analyse

    def recording(*arguments):
        try:
            return analyse(*arguments)
        except BaseException as error:
            endings.append(type(error))
            raise

    monkeypatch.setattr(solver, "analyse", recording)
    # Holding the last stage's only turn makes the search wait there, however fast the machine is.
    last_queue = solver_queue.STAGES["analysis"][-1].queue
    held = last_queue.join(solver_queue.Requester("other", "other"))
    site = SolverSite()
    await site.sign_in("a")
    question = site.ask("a", HARD_DEAL)
    try:
        await until(lambda: tickets("analysis") == [0, 0, 2])
        question.hang_up()
        assert await question is None
        await until(lambda: tickets("analysis") == [0, 0, 1])
    finally:
        last_queue.leave(held)
    assert endings == [solver_queue.SearchCancelled]


async def test_the_solvers_queue_is_reported_and_empties_however_a_question_ends(site):
    def reported(count):
        return lambda: f"\nyukon_solver_queue {count}.0\n" in metrics.report().decode()

    await site.sign_in(*range(3))
    questions = [site.ask(name, HARD_DEAL) for name in range(3)]
    await until(reported(3))
    questions.pop().hang_up()
    await until(reported(2))
    site.gate.set()
    assert await statuses(questions) == [200, 200]
    assert reported(0)()


@pytest.mark.parametrize(
    ("method", "path", "work"),
    [
        ("POST", MOVES, None),
        ("GET", "/api/v1/player/", None),
        ("DELETE", "/api/v1/player/", SlowWork.HISTORY),
        ("POST", "/api/v1/stats/resets/", SlowWork.HISTORY),
        ("GET", "/api/v1/sync/games/", SlowWork.BATCH),
        ("HEAD", "/api/v1/sync/index/", SlowWork.BATCH),
        ("GET", "/play/yukon/1/picture.png", SlowWork.PICTURE),
        ("GET", "/daily/2026-01-01/yukon/picture.png", SlowWork.PICTURE),
    ],
)
def test_a_view_declares_its_slow_work_for_each_method(method, path, work):
    assert slow_work_of(resolve(path).func, method) is work


class HeldSite:
    """Every view is replaced by one that, given `?held`, lasts until `gate` opens."""

    def __init__(self):
        self.handler, self.gate = HttpHandler(), threading.Event()
        self.handler.get_response = self._view
        self.held = []

    def send(self, path, *, held=False, method="POST", browser=""):
        headers = [(b"cookie", f"yukon_session={browser}".encode())]
        return send(self.handler, path, method=method, query=b"held" * held, headers=headers)

    def _view(self, request):
        if "held" in request.GET:
            self.held.append(request)
            assert self.gate.wait(90)
        return HttpResponse(headers={"Cache-Control": "no-store"})


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/api/v1/player/join/"),
        ("DELETE", "/api/v1/player/"),
        ("POST", "/api/v1/stats/reset/"),
        ("POST", "/api/v1/sync/games/"),
        ("POST", ANALYSIS),
    ],
)
async def test_one_player_s_long_requests_hold_up_nobody_else(db, method, path):
    site = HeldSite()
    long = [site.send(path, method=method, held=True, browser="veteran") for _ in range(6)]
    others = [site.send(each, browser="other") for each in (MOVES, "/api/v1/sync/games/")]
    assert await statuses([*others, site.send(path, method=method, browser="other")]) == [200] * 3
    site.gate.set()
    await asyncio.gather(*long)


async def test_responses_set_a_pace_only_once_requests_have_had_to_wait(db, monkeypatch):
    now = 0
    monkeypatch.setattr(routing, "monotonic", lambda: now)
    site = HeldSite()
    assert b"X-Pace" not in await site.send("/")
    crowd = [site.send("/", held=True) for _ in range(50)]
    await until(lambda: len(site.held) == 4)
    now = 0.9
    site.gate.set()
    await asyncio.gather(*crowd)
    now = 2
    assert int((await site.send("/"))[b"X-Pace"]) > 0


async def test_a_probe_is_answered_even_if_looking_up_a_view_fails(transactional_db, monkeypatch):
    def unreadable():
        raise FileNotFoundError("site.json")

    monkeypatch.setattr(documents, "by_path", unreadable)
    probe = send(HttpHandler(), "/healthz", method="GET", headers=[(b"host", b"testserver")])
    assert await statuses([probe]) == [200]
