"""Which threads a request runs on, so that slow work never holds up quick work."""

import asyncio
import math
import time
from collections.abc import Callable, Sequence
from functools import partial

from games.limits.addresses import network_of
from games.solver import Interrupted, Watch
from yukon_site import metrics
from yukon_site.server.asgi_types import ClientGone, Receive, Scope, client_address, session_token
from yukon_site.server.lanes import Asker, FairLane, Lane
from yukon_site.server.pace import Pace
from yukon_site.server.responses import BufferedResponse

Respond = Callable[[Scope], BufferedResponse]
Round = tuple[FairLane, float]
"""A lane, and the positions that a search may look at there before it must make way."""

# One request to these may replay or read hundreds of games,
BATCHES = {"/api/v1/sync/games/", "/api/v1/sync/index/"}
# and one to these may go through a player's whole history.
HISTORIES = {
    ("POST", "/api/v1/player/join/"),
    ("DELETE", "/api/v1/player/"),
    ("POST", "/api/v1/stats/reset/"),
    ("POST", "/api/v1/stats/resets/"),
}


class Traffic:
    def __init__(self, respond: Respond) -> None:
        self._respond = respond
        self._pace = Pace(time.monotonic())
        self._main = Lane("server", threads=4, queue=1000)
        self._batches = FairLane("uploader", threads=2, queue=200)
        self._histories = FairLane("server", threads=2, queue=50)
        self._pictures = FairLane("painter", threads=1, queue=50)
        self._finish = [(FairLane("finisher", threads=1, queue=64), math.inf)]
        # What a question costs shows only by trying. One that outgrows a round starts again in the
        # next, which wastes some of its time and keeps the cheap ones from waiting for it.
        self._analysis = [
            (FairLane("solver", threads=1, queue=100), 100_000),
            (FairLane("solver", threads=1, queue=24), 500_000),
            (FairLane("solver", threads=1, queue=8), math.inf),
        ]

    @property
    def pace(self) -> int:
        return self._pace.seconds(time.monotonic())

    async def answer(self, scope: Scope, receive: Receive) -> BufferedResponse:
        path = scope["path"]
        if path == "/api/v1/analysis/":
            return await self._search_while_wanted(self._analysis, scope, receive)
        if path.startswith("/api/v1/games/") and path.endswith("/finish/"):
            return await self._search_while_wanted(self._finish, scope, receive)
        if path in BATCHES:
            return await self._batches.run(partial(self._respond, scope), _asker(scope))
        if (scope["method"], path) in HISTORIES:
            return await self._histories.run(partial(self._respond, scope), _asker(scope))
        if path.endswith("/picture.png"):
            return await self._pictures.run(partial(self._respond, scope), _asker(scope))
        return await self._run_main(scope)

    async def _run_main(self, scope: Scope) -> BufferedResponse:
        arrived = time.monotonic()
        began, answer = await self._main.run(lambda: (time.monotonic(), self._respond(scope)))
        self._pace.note(began - arrived)
        return answer

    async def _search_while_wanted(
        self, rounds: Sequence[Round], scope: Scope, receive: Receive
    ) -> BufferedResponse:
        search = asyncio.create_task(self._search(rounds, scope))
        # The body has been read, so all that can come is word that the client has hung up.
        gone = asyncio.ensure_future(receive())
        try:
            with metrics.SOLVER_QUEUE.track_inprogress():
                await asyncio.wait([search, gone], return_when=asyncio.FIRST_COMPLETED)
            if search.done():
                return search.result()
            raise ClientGone
        finally:
            search.cancel()
            gone.cancel()

    async def _search(self, rounds: Sequence[Round], scope: Scope) -> BufferedResponse:
        for number, (lane, positions) in enumerate(rounds):
            watch = Watch(positions)
            attempt = {**scope, "watch": watch, "is_repeat": number > 0}
            try:
                if answer := await lane.run(partial(self._attempt, attempt), _asker(scope)):
                    return answer
            finally:
                watch.is_wanted = False
        raise AssertionError("The last round has no limit.")

    def _attempt(self, scope: Scope) -> BufferedResponse | None:
        try:
            return self._respond(scope)
        except Interrupted:
            return None


def _asker(scope: Scope) -> Asker:
    address = network_of(client_address(scope))
    return Asker(session_token(scope) or address, address)
