"""A bounded queue in which browsers take turns, so that none can keep the others waiting."""

import threading
from concurrent.futures import Future
from dataclasses import dataclass, field
from typing import NamedTuple

from games.services.errors import Refusal

RETRY_SECONDS = 2


class Requester(NamedTuple):
    """Who sent a request, as far as that is known without asking the database."""

    browser: str
    address: str


class QueueFull(Refusal):
    def __init__(self, name: str) -> None:
        detail = f"The {name} is busy. Try again in a moment."
        super().__init__(503, "busy", detail, retry_after=RETRY_SECONDS)


class _Priority(NamedTuple):
    """A ticket's place in the order. The lowest goes first.

    The counts are of the tickets that its browser and its address already held when it was issued.
    """

    cycle: int
    tickets_of_browser: int
    tickets_of_address: int


@dataclass(eq=False)
class Ticket:
    """One request's place in a `FairQueue`, while it waits and while it runs."""

    requester: Requester
    priority: _Priority
    turn: Future[None] = field(default_factory=Future)
    """Completes when the holder may start, or fails with `QueueFull`."""


class FairQueue:
    """Grants up to `slots` turns at a time, and never two to one browser. It is thread-safe.

    Turns go in cycles, and each browser gets one turn in a cycle. Within a cycle, whoever has asked
    for least goes first. When more than `max_waiting` wait, the ticket that would go last is
    refused, which need not be the newest.
    """

    def __init__(self, name: str, *, slots: int, max_waiting: int) -> None:
        self._name, self._slots, self._max_waiting = name, slots, max_waiting
        self.capacity = slots + max_waiting
        self._lock = threading.Lock()
        self._waiting: list[Ticket] = []
        self._running: list[Ticket] = []
        self._cycle = 0

    def join(self, requester: Requester) -> Ticket:
        """The caller waits for the ticket's `turn`, and calls `leave` however that ends."""
        with self._lock:
            ticket = Ticket(requester, self._priority_of(requester))
            self._waiting = sorted([*self._waiting, ticket], key=lambda each: each.priority)
            self._grant_turns()
            if len(self._waiting) > self._max_waiting:
                self._waiting.pop().turn.set_exception(QueueFull(self._name))
            return ticket

    def leave(self, ticket: Ticket) -> None:
        """Ends the ticket's turn, or gives up its place if it is still waiting."""
        with self._lock:
            ticket.turn.cancel()  # If it is waiting, `_grant_turns` now drops it from the list.
            if ticket in self._running:
                self._running.remove(ticket)
            self._grant_turns()

    def _priority_of(self, requester: Requester) -> _Priority:
        """A new ticket goes in the next cycle, or in the one after its browser's last ticket."""
        held = self._running + self._waiting
        own_cycles = [
            each.priority.cycle for each in held if each.requester.browser == requester.browser
        ]
        same_address = sum(each.requester.address == requester.address for each in held)
        return _Priority(max([self._cycle, *own_cycles]) + 1, len(own_cycles), same_address)

    def _grant_turns(self) -> None:
        for ticket in self._waiting:
            busy = {each.requester.browser for each in self._running}
            may_start = len(busy) < self._slots and ticket.requester.browser not in busy
            if may_start and not ticket.turn.done():
                self._running.append(ticket)
                self._cycle = max(self._cycle, ticket.priority.cycle)
                ticket.turn.set_result(None)
        self._waiting = [ticket for ticket in self._waiting if not ticket.turn.done()]
