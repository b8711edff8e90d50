"""Slow requests beside quick ones, in this process, with a view that the test holds up."""

import asyncio
import json
import threading
from collections import Counter

import pytest
from channels.db import database_sync_to_async
from django.db import connection
from django.http import HttpResponse

from games import limits, solver
from games.api import csrf
from games.services import sessions
from tests.faults.crowd import until
from yukon_site import metrics
from yukon_site.server.http import HttpHandler

ANALYSIS = "/api/v1/analysis/"


class Site:
    """A request with `?slow` lasts until the gate opens, and searches for ever if it can."""

    def __init__(self):
        self.handler, self.gate = HttpHandler(), threading.Event()
        self.handler.get_response = self._view
        self.inside = Counter()

    def send(self, path, *, slow=False, method="POST", browser=""):
        incoming = asyncio.Queue()
        incoming.put_nowait({"type": "http.request"})
        headers = [(b"cookie", f"yukon_session={browser}".encode())]
        scope = {"method": method, "path": path, "headers": headers, "query_string": b"slow" * slow}
        task = asyncio.create_task(self._answer(scope, incoming))
        task.hang_up = lambda: incoming.put_nowait({"type": "http.disconnect"})
        return task

    async def _answer(self, scope, incoming):
        sent = asyncio.Queue()
        await asyncio.wait_for(self.handler(scope, incoming.get, sent.put), 60)
        if sent.empty():
            return None
        start = sent.get_nowait()
        return {"status": start["status"], **dict(start["headers"])}

    def _view(self, request):
        watch = request.scope.get("watch")
        self.inside[request.path] += 1
        try:
            while "slow" in request.GET and not self.gate.wait(0.001):
                if watch:
                    watch.positions -= 100_000
                    watch.check()
        finally:
            self.inside[request.path] -= 1
        return HttpResponse(headers={"Cache-Control": "no-store"})


@pytest.fixture
def site(db):
    site = Site()
    yield site
    site.gate.set()


async def statuses(tasks):
    return [answer["status"] for answer in await asyncio.gather(*tasks)]


async def test_thirty_easy_questions_are_answered_while_six_hard_ones_run(site):
    hard = [site.send(ANALYSIS, slow=True, browser=f"hard{n}") for n in range(6)]
    easy = [site.send(ANALYSIS, browser=f"easy{n % 10}") for n in range(30)]
    others = [site.send("/api/v1/games/1/moves/"), site.send("/api/v1/games/1/finish/")]
    assert await statuses(easy + others) == [200] * 32
    assert not any(task.done() for task in hard)
    site.gate.set()
    assert await statuses(hard) == [200] * 6


async def test_a_full_solver_refuses_the_greedy_and_takes_the_next_player(site):
    greedy = [site.send(ANALYSIS, slow=True, browser="greedy") for _ in range(10)]
    refused = await greedy[-1]
    assert (refused["status"], refused[b"Retry-After"]) == (503, b"2")
    modest = site.send(ANALYSIS, slow=True, browser="modest")
    await until(lambda: sum(task.done() for task in greedy) == 2)
    site.gate.set()
    assert (await modest)["status"] == 200
    assert Counter(await statuses(greedy)) == {200: 8, 503: 2}


@pytest.mark.parametrize("path", [ANALYSIS, "/api/v1/games/1/finish/"])
async def test_a_search_ends_when_its_asker_hangs_up(site, path):
    abandoned = [site.send(path, slow=True) for _ in range(4)]
    await until(lambda: site.inside[path])
    for task in abandoned:
        task.hang_up()
    assert await asyncio.gather(*abandoned) == [None] * 4
    await until(lambda: not site.inside[path], seconds=30)
    assert (await site.send(path))["status"] == 200


@pytest.mark.parametrize(
    ("method", "path"),
    [
        ("POST", "/api/v1/player/join/"),
        ("DELETE", "/api/v1/player/"),
        ("POST", "/api/v1/stats/reset/"),
        ("POST", "/api/v1/sync/games/"),
    ],
)
async def test_one_player_s_long_requests_hold_up_nobody_else(site, method, path):
    long = [site.send(path, method=method, slow=True, browser="veteran") for _ in range(6)]
    others = [site.send(each, browser="other") for each in ("/", "/api/v1/sync/games/")]
    assert await statuses([*others, site.send(path, method=method, browser="other")]) == [200] * 3
    site.gate.set()
    await asyncio.gather(*long)


async def test_answers_set_a_pace_only_once_requests_have_had_to_wait(site):
    assert b"X-Pace" not in await site.send("/")
    crowd = [site.send("/", slow=True) for _ in range(50)]
    await asyncio.sleep(1)
    site.gate.set()
    await asyncio.gather(*crowd)
    await asyncio.sleep(1)
    assert int((await site.send("/"))[b"X-Pace"]) > 0


async def test_the_real_view_is_stopped_in_each_round_and_charges_once(
    transactional_db, monkeypatch
):
    browser = await database_sync_to_async(sessions.start)()
    charges, endings, analyse = [], [], solver.analyse

    def watched(*arguments):
        endings.append("running")
        try:
            return analyse(*arguments)
        except solver.Interrupted:
            endings[-1] = "stopped"
            raise
        finally:
            connection.close()

    monkeypatch.setattr(solver, "analyse", watched)
    monkeypatch.setattr(limits, "charge_search", lambda *arguments: charges.append(arguments))
    headers = [
        (b"host", b"testserver"),
        (b"content-type", b"application/json"),
        (b"cookie", f"yukon_session={browser.token}".encode()),
        (b"x-csrftoken", csrf.token_for(browser).encode()),
    ]
    body = json.dumps({"variant": "yukon", "deal": 1882, "line": []}).encode()
    incoming, sent = asyncio.Queue(), asyncio.Queue()
    incoming.put_nowait({"type": "http.request", "body": body})
    scope = {"method": "POST", "path": ANALYSIS, "headers": headers}
    asking = asyncio.create_task(HttpHandler()(scope, incoming.get, sent.put))
    await until(lambda: len(endings) == 3)
    incoming.put_nowait({"type": "http.disconnect"})
    await asking
    await until(lambda: endings == ["stopped"] * 3, seconds=30)
    assert (len(charges), sent.empty()) == (1, True)


async def test_the_solvers_queue_is_reported_and_empties_however_a_question_ends(site):
    def reported(count):
        return lambda: f"\nyukon_solver_queue {count}.0\n" in metrics.report().decode()

    questions = [site.send(ANALYSIS, slow=True, browser=f"hard{n}") for n in range(3)]
    await until(reported(3))
    questions.pop().hang_up()
    await until(reported(2))
    site.gate.set()
    assert await statuses(questions) == [200, 200]
    assert reported(0)()
