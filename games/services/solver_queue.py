"""Shares the solver among the requests of one worker, so that hard questions delay no easy ones.

The cost of an analysis is not known in advance, so each starts in a stage for short searches. When
it has visited that stage's number of positions, it pauses and waits for a turn in the next stage,
and then goes on where it stopped. Each stage runs one search at a time.

A request waits on its own thread, and holds a database connection only during its first turn.
"""

import math
from concurrent.futures import FIRST_COMPLETED, Future, wait
from typing import Literal, NamedTuple, TypeAlias

from django.db import connection

from games.services.fair_queue import FairQueue, Requester, Ticket
from games.solver import SearchMonitor

SearchKind: TypeAlias = Literal["analysis", "finish"]


class Stage(NamedTuple):
    queue: FairQueue
    max_positions: float
    """A search leaves the stage once it has visited this many positions in all."""


STAGES: dict[SearchKind, list[Stage]] = {
    "analysis": [
        Stage(FairQueue("solver", slots=1, max_waiting=100), 100_000),
        Stage(FairQueue("solver", slots=1, max_waiting=24), 500_000),
        Stage(FairQueue("solver", slots=1, max_waiting=8), math.inf),
    ],
    "finish": [Stage(FairQueue("finisher", slots=1, max_waiting=64), math.inf)],
}
CAPACITY = sum(stage.queue.capacity for stages in STAGES.values() for stage in stages)
"""How many requests can be searching or waiting at once."""


class SearchCancelled(BaseException):
    """The client hung up. This is a BaseException, so that Django does not treat it as an error."""


class QueuedSearch(SearchMonitor):
    """One request's way through the stages. Call `wait_for_turn` first and `release` last.

    Waiting, and so also the search, may raise `QueueFull` or `SearchCancelled`.
    """

    def __init__(self, kind: SearchKind, requester: Requester, disconnected: Future[None]) -> None:
        super().__init__()
        self._stages = list(STAGES[kind])  # The current stage, and those after it.
        self._requester = requester
        self._disconnected = disconnected
        self._ticket: Ticket | None = None

    def wait_for_turn(self) -> None:
        self._ticket = self._stages[0].queue.join(self._requester)
        wait([self._ticket.turn, self._disconnected], return_when=FIRST_COMPLETED)
        self._stop_if_disconnected()
        self._ticket.turn.result()  # Raises `QueueFull` if the ticket was refused.

    def before_pass(self) -> None:
        """The solver calls this before each pass. It moves a long search on to a later stage."""
        self._stop_if_disconnected()
        if self.visited >= self._stages[0].max_positions:
            self.release()
            self._stages = [stage for stage in self._stages if self.visited < stage.max_positions]
            self.wait_for_turn()

    def release(self) -> None:
        """Gives up the turn or the place in the queue, and the thread's database connection."""
        if self._ticket is None:
            return
        try:
            # If each of these threads kept a connection, they could use up all of PostgreSQL's.
            if not connection.in_atomic_block:
                connection.close()
        finally:
            self._stages[0].queue.leave(self._ticket)
            self._ticket = None

    def _stop_if_disconnected(self) -> None:
        if self._disconnected.done():
            raise SearchCancelled
