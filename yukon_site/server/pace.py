"""For how long a worker that has fallen behind asks pages to gather their moves."""

import math

LONGEST_SECONDS = 14

# The mean number of requests waiting for a thread, over a second.
BEHIND = 0.5
AT_EASE = 0.1
# Pages feel a change only when their present wait ends, so the pace must fall slowly: a fall that
# goes too far shows as a queue a whole pace later. With next to no requests there is no such risk.
FALL_A_SECOND = 0.1
FEW_REQUESTS_A_SECOND = 20


class Pace:
    def __init__(self, now: float) -> None:
        self._seconds = 0.0
        self._since = now
        self._waited = 0.0
        self._requests = 0

    def note(self, waited: float) -> None:
        """A request has waited for so many seconds for its thread."""
        self._waited += waited
        self._requests += 1

    def seconds(self, now: float) -> int:
        if (period := now - self._since) >= 1:
            self._adjust(period)
            self._since, self._waited, self._requests = now, 0.0, 0
        return math.ceil(self._seconds)

    def _adjust(self, period: float) -> None:
        queue = self._waited / period
        if queue >= BEHIND:
            self._seconds = min(self._seconds + 2 * math.sqrt(queue), LONGEST_SECONDS)
        elif queue < AT_EASE:
            is_idle = self._requests < FEW_REQUESTS_A_SECOND * period
            self._seconds = max(self._seconds - period * (3 if is_idle else FALL_A_SECOND), 0)
