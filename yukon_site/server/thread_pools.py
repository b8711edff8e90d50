"""Pools with a fixed number of threads and a bounded queue. A full queue raises `QueueFull`."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

from games.services.fair_queue import FairQueue, QueueFull, Requester

T = TypeVar("T")


class ThreadPool:
    """First come, first served. Threads are started as they are needed."""

    def __init__(self, name: str, *, threads: int, max_waiting: int) -> None:
        self._name = name
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._free_places = threads + max_waiting

    async def run(self, work: Callable[[], T]) -> T:
        if not self._free_places:
            raise QueueFull(self._name)
        self._free_places -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._executor, work)
        finally:
            self._free_places += 1


class FairThreadPool:
    """Browsers take turns, as `FairQueue` describes. Work that is waiting holds no thread."""

    def __init__(self, name: str, *, threads: int, max_waiting: int) -> None:
        self._executor = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._queue = FairQueue(name, slots=threads, max_waiting=max_waiting)

    async def run(self, work: Callable[[], T], requester: Requester) -> T:
        """If this is cancelled, work that has not begun never does."""
        ticket = self._queue.join(requester)
        try:
            await asyncio.wrap_future(ticket.turn)
        except asyncio.CancelledError:
            self._queue.leave(ticket)
            raise
        done = asyncio.get_running_loop().run_in_executor(self._executor, work)
        # The turn lasts until the work ends, even if nobody waits for the result any more.
        done.add_done_callback(lambda _: self._queue.leave(ticket))
        return await asyncio.shield(done)
