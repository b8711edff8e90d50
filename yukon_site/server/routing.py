"""Chooses the threads that a request runs on, so that slow work never holds up a move.

A view says that it is slow with `games.api.slow.slow`. Every other request runs on the main pool.
"""

import asyncio
from collections.abc import Callable
from concurrent.futures import Future
from functools import cached_property, partial
from io import BytesIO
from time import monotonic

from django.core.handlers.asgi import ASGIRequest
from django.urls import ResolverMatch, get_resolver

from games.api.slow import SlowWork, requester_of, slow_work_of
from games.services import solver_queue
from yukon_site import metrics
from yukon_site.server.asgi_types import ClientGone, Receive, Scope
from yukon_site.server.pace import Pace
from yukon_site.server.responses import BufferedResponse
from yukon_site.server.thread_pools import FairThreadPool, ThreadPool


class RoutedRequest(ASGIRequest):
    """A request whose body has been read, and whose view is known before it has a thread."""

    def __init__(self, scope: Scope, body: bytes) -> None:
        super().__init__(scope, BytesIO(body))
        self.META["CONTENT_LENGTH"] = str(len(body))  # A chunked body declares none.
        self.view_match: ResolverMatch | None
        try:
            self.view_match = get_resolver().resolve(self.path_info)
        except Exception:
            # Usually a file or a probe, which middleware serves. If the request gets past that,
            # Django resolves it again and turns the same exception into its 404 or 500.
            self.view_match = None

    @cached_property
    def disconnected(self) -> Future[None]:
        """Completes when nobody waits for the response any more. It is set only for searches."""
        return Future()


class RequestRouter:
    def __init__(self, respond: Callable[[RoutedRequest], BufferedResponse]) -> None:
        self._respond = respond
        self._pace = Pace(monotonic())
        # A pool's name is shown in its refusals, as in "The uploader is busy."
        self._main_pool = ThreadPool("server", threads=4, max_waiting=1000)
        self._fair_pools = {
            SlowWork.BATCH: FairThreadPool("uploader", threads=2, max_waiting=200),
            SlowWork.HISTORY: FairThreadPool("server", threads=2, max_waiting=50),
            SlowWork.PICTURE: FairThreadPool("painter", threads=1, max_waiting=50),
        }
        # Searches wait in the solver's own queues, each on its thread. The one spare thread lets a
        # newcomer reach a full queue, which then decides whom to refuse.
        self._search_pool = ThreadPool("solver", threads=solver_queue.CAPACITY + 1, max_waiting=200)

    @property
    def pace(self) -> int:
        return self._pace.seconds(monotonic())

    async def run(self, request: RoutedRequest, receive: Receive) -> BufferedResponse:
        match = request.view_match
        work = slow_work_of(match.func, str(request.method)) if match else None
        if work is None:
            return await self._run_quick(request)
        if work is SlowWork.SEARCH:
            return await self._run_search(request, receive)
        pool = self._fair_pools[work]
        return await pool.run(partial(self._respond, request), requester_of(request))

    async def _run_quick(self, request: RoutedRequest) -> BufferedResponse:
        """Also records how long the request waited for a thread, which sets the pace."""
        arrived = monotonic()
        began, response = await self._main_pool.run(lambda: (monotonic(), self._respond(request)))
        self._pace.note(began - arrived)
        return response

    async def _run_search(self, request: RoutedRequest, receive: Receive) -> BufferedResponse:
        """Raises `ClientGone`, and stops the search, if the client hangs up first."""
        # Create the cached future now, so that this thread and the search's cannot each make one.
        disconnected = request.disconnected
        search = asyncio.create_task(self._search_pool.run(partial(self._respond, request)))
        # The body has been read, so the only message that can still come is the disconnection.
        hang_up = asyncio.ensure_future(receive())
        try:
            with metrics.SOLVER_QUEUE.track_inprogress():
                await asyncio.wait([search, hang_up], return_when=asyncio.FIRST_COMPLETED)
            if search.done():
                return search.result()
            raise ClientGone
        finally:
            search.cancel()
            hang_up.cancel()
            disconnected.set_result(None)
