"""The order in which the thread pools serve requests, and the pace that a long queue sets."""

import asyncio
import threading

import pytest
from hypothesis import given
from hypothesis import strategies as st

from games.services.fair_queue import QueueFull, Requester
from yukon_site.server.pace import LONGEST_SECONDS, Pace
from yukon_site.server.thread_pools import FairThreadPool, ThreadPool


class Jobs:
    """Jobs named as "browser@address", which all wait for `finish`."""

    def __init__(self, **size):
        self.pool = FairThreadPool("pool", **size)
        self.begun, self.tasks = [], []
        self.gate = threading.Event()

    async def add(self, *names):
        for name in names:
            run = self.pool.run(lambda name=name: self._work(name), Requester(*name.split("@")))
            self.tasks.append(asyncio.create_task(run))
            await asyncio.sleep(0)

    async def finish(self):
        self.gate.set()
        results = await asyncio.gather(*self.tasks, return_exceptions=True)
        return [each if isinstance(each, str) else type(each) for each in results]

    def _work(self, name):
        self.begun.append(name)
        assert self.gate.wait(60)
        return name


async def test_whoever_has_asked_for_least_goes_first():
    jobs = Jobs(threads=1, max_waiting=9)
    await jobs.add("a@1", "a@1", "a@1", "b@1", "c@2")
    await jobs.finish()
    assert jobs.begun == ["a@1", "c@2", "b@1", "a@1", "a@1"]


async def test_a_stream_of_strangers_does_not_starve_one_who_shares_an_address():
    pool, served = FairThreadPool("pool", threads=1, max_waiting=9), []

    async def ask(*names):
        for name in names:
            await pool.run(lambda name=name: served.append(name), Requester(*name.split("@")))

    streams = [ask(*(f"{side}{n}@{side}{n}" for n in range(15))) for side in "xyz"]
    await asyncio.gather(ask("a@1"), ask("b@1"), *streams)
    assert served.index("b@1") <= 4


async def test_a_full_queue_turns_away_whoever_has_asked_for_most():
    jobs = Jobs(threads=1, max_waiting=2)
    await jobs.add("a@1", "a@1", "a@1", "b@2", "a@1")
    assert await jobs.finish() == ["a@1", "a@1", QueueFull, "b@2", QueueFull]


async def test_one_browser_cannot_take_every_thread():
    jobs = Jobs(threads=2, max_waiting=9)
    await jobs.add("a@1", "a@1")
    other = jobs.pool.run(lambda: "done", Requester("b", "1"))
    assert await asyncio.wait_for(other, 30) == "done"
    await jobs.finish()


async def test_cancelled_work_never_begins_and_gives_up_its_place():
    jobs = Jobs(threads=1, max_waiting=1)
    await jobs.add("a@1", "b@2")
    for task in jobs.tasks:
        task.cancel()
    await jobs.add("c@3")
    assert await jobs.finish() == [asyncio.CancelledError, asyncio.CancelledError, "c@3"]
    assert "b@2" not in jobs.begun


async def test_a_plain_pool_refuses_beyond_its_queue_and_recovers():
    pool, gate = ThreadPool("pool", threads=1, max_waiting=1), threading.Event()
    tasks = [asyncio.create_task(pool.run(lambda: gate.wait(60))) for _ in range(3)]
    with pytest.raises(QueueFull):
        await tasks.pop()
    gate.set()
    assert await asyncio.gather(*tasks) == [True, True]
    assert await pool.run(lambda: "done") == "done"


def paces(*seconds):
    """The pace after each second, given as (requests, the wait of each)."""
    pace, seen = Pace(0), []
    for now, (requests, wait) in enumerate(seconds, start=1):
        for _ in range(requests):
            pace.note(wait)
        seen.append(pace.seconds(now))
    return seen


def test_a_worker_that_keeps_up_sets_no_pace():
    assert set(paces(*[(300, 0.0005)] * 60, (2, 0.2), (0, 0))) == {0}


def test_a_queue_raises_the_pace_quickly_and_steady_play_lowers_it_slowly():
    seen = paces(*[(200, 0.2)] * 3, *[(100, 0)] * 150)
    assert seen[2] == LONGEST_SECONDS
    assert seen[10] >= LONGEST_SECONDS - 1
    assert seen[-1] == 0


@given(st.lists(st.tuples(st.integers(0, 300), st.floats(0, 30)), max_size=20))
def test_the_pace_is_bounded_and_an_idle_worker_soon_sets_none(history):
    seen = paces(*history, *[(1, 0)] * 5)
    assert 0 <= min(seen) <= max(seen) <= LONGEST_SECONDS
    assert seen[-1] == 0
