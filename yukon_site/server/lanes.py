"""Fixed pools of threads with bounded queues, so that slow work never holds up a move."""

import asyncio
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from typing import TypeVar

T = TypeVar("T")

# One request to these may replay, read or merge hundreds of games.
BULK = {"/api/v1/sync/games/", "/api/v1/sync/index/", "/api/v1/player/join/"}


class LaneFull(Exception):
    pass


class Lane:
    def __init__(self, name: str, *, threads: int, queue: int) -> None:
        self.name = name
        self._threads = ThreadPoolExecutor(threads, thread_name_prefix=name)
        self._room = threads + queue

    async def run(self, work: Callable[[], T]) -> T:
        if not self._room:
            raise LaneFull
        self._room -= 1
        try:
            return await asyncio.get_running_loop().run_in_executor(self._threads, work)
        finally:
            self._room += 1


class Lanes:
    def __init__(self) -> None:
        self._main = Lane("server", threads=4, queue=1000)
        self._bulk = Lane("uploader", threads=1, queue=200)
        self._analysis = Lane("solver", threads=1, queue=3)
        self._finish = Lane("finisher", threads=1, queue=16)

    def for_path(self, path: str) -> Lane:
        if path == "/api/v1/analysis/":
            return self._analysis
        if path.startswith("/api/v1/games/") and path.endswith("/finish/"):
            return self._finish
        return self._bulk if path in BULK else self._main
