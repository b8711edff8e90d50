"""Backpressure. The pace is the number of seconds for which a page should batch its moves.

An overloaded worker sends it in the X-Pace header. It rises and falls with the request queue.
"""

import math

LONGEST_SECONDS = 14

# The pace rises or falls when the mean number of requests waiting for a thread passes these.
RISE_FROM_QUEUE = 0.5
FALL_BELOW_QUEUE = 0.1
# A page learns of a change only when its current wait ends, so too low a pace shows up as a queue
# many seconds later. The pace therefore falls slowly, unless the worker is nearly idle.
FALL_PER_SECOND = 0.1
IDLE_FALL_PER_SECOND = 3
IDLE_REQUESTS_PER_SECOND = 20


class Pace:
    def __init__(self, now: float) -> None:
        self._seconds = 0.0
        self._since = now
        self._waited = 0.0
        self._requests = 0

    def note(self, waited: float) -> None:
        """Record the seconds that a request waited for a thread."""
        self._waited += waited
        self._requests += 1

    def seconds(self, now: float) -> int:
        """The current pace. It is adjusted here, at most once a second."""
        if (period := now - self._since) >= 1:
            self._adjust(period)
            self._since, self._waited, self._requests = now, 0.0, 0
        return math.ceil(self._seconds)

    def _adjust(self, period: float) -> None:
        # The total waiting time divided by the period is the mean length of the queue.
        queue = self._waited / period
        if queue >= RISE_FROM_QUEUE:
            self._seconds = min(self._seconds + 2 * math.sqrt(queue), LONGEST_SECONDS)
        elif queue < FALL_BELOW_QUEUE:
            is_idle = self._requests < IDLE_REQUESTS_PER_SECOND * period
            fall = IDLE_FALL_PER_SECOND if is_idle else FALL_PER_SECOND
            self._seconds = max(self._seconds - period * fall, 0)
