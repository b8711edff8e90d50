"""Fixed pools of threads with bounded queues."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass, field
from typing import NamedTuple, TypeVar

T = TypeVar("T")


class LaneFull(Exception):
    """Its argument is the lane's name."""


class Asker(NamedTuple):
    browser: str
    address: str


class Lane:
    """First come, first served."""

    def __init__(self, name: str, *, threads: int, queue: int) -> None:
        self._name = name
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._room = threads + queue

    async def run(self, work: Callable[[], T]) -> T:
        if not self._room:
            raise LaneFull(self._name)
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._room += 1


@dataclass(eq=False)
class _Place:
    asker: Asker
    rank: tuple[int, int, int]
    """Its cycle, then how many places its browser had already, and its address."""
    turn: asyncio.Future[None] = field(default_factory=asyncio.Future)


class FairLane:
    """Browsers take turns, one each in a cycle, and no browser has two threads at once.

    Within a cycle, whoever has asked for least goes first. When the queue is full, the refusal
    falls on whoever would go last.
    """

    def __init__(self, name: str, *, threads: int, queue: int) -> None:
        self._name, self._size, self._queue = name, threads, queue
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._waiting: list[_Place] = []
        self._running: list[_Place] = []
        self._cycle = 0

    async def run(self, work: Callable[[], T], asker: Asker) -> T:
        """If this is cancelled, work that has not begun never does."""
        place = self._join(asker)
        try:
            await place.turn
        except asyncio.CancelledError:
            self._leave(place)
            raise
        done = asyncio.get_running_loop().run_in_executor(self._threads, work)
        # A thread is not free before its work ends, even if nobody waits for that any more.
        done.add_done_callback(lambda _: self._leave(place))
        return await asyncio.shield(done)

    def _join(self, asker: Asker) -> _Place:
        present = self._running + self._waiting
        own = [each.rank[0] for each in present if each.asker.browser == asker.browser]
        neighbours = sum(each.asker.address == asker.address for each in present)
        place = _Place(asker, (max([self._cycle, *own]) + 1, len(own), neighbours))
        self._waiting = sorted([*self._waiting, place], key=lambda each: each.rank)
        self._call_next()
        if len(self._waiting) > self._queue:
            self._waiting.pop().turn.set_exception(LaneFull(self._name))
        return place

    def _leave(self, place: _Place) -> None:
        if place in self._running:
            self._running.remove(place)
        self._call_next()

    def _call_next(self) -> None:
        for place in self._waiting:
            busy = {each.asker.browser for each in self._running}
            if len(busy) < self._size and place.asker.browser not in busy and not place.turn.done():
                self._running.append(place)
                self._cycle = max(self._cycle, place.rank[0])
                place.turn.set_result(None)
        self._waiting = [place for place in self._waiting if not place.turn.done()]
