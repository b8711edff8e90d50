"""The rate limit on requests that are refused as malformed or too large.

An address that exceeds it has its large bodies refused unread until the period ends. Small bodies
are still served, so that one broken client does not stop the moves of others behind its address.
"""

import math
from time import monotonic

from django.conf import settings
from django.http import HttpRequest

from games.limits.addresses import network_of
from games.limits.counters import counters
from games.services.errors import Refusal

PER_ADDRESS = 300
PERIOD_SECONDS = 300
SMALL_BODY_BYTES = 4096

# For each address that is over the limit, the end of its period. Each worker keeps its own copy,
# so that a valid request never has to ask Redis.
_blocked_until: dict[str, float] = {}


def charge_malformed(request: HttpRequest) -> None:
    """Counts one malformed request. Raises a 429 if its address has sent too many."""
    if not settings.THROTTLE:
        return
    network = _network(request)
    wait = counters().spend({f"malformed:{network}": PER_ADDRESS}, 1, PERIOD_SECONDS)
    if not wait:
        return
    now = monotonic()
    if network not in _blocked_until:
        _forget_ended_periods(now)
    _blocked_until[network] = now + wait
    raise _too_many(wait)


def refuse_large_body_if_blocked(request: HttpRequest) -> None:
    if _blocked_until and int(request.META.get("CONTENT_LENGTH") or 0) > SMALL_BODY_BYTES:
        now = monotonic()
        wait = _blocked_until.get(_network(request), now) - now
        if wait > 0:
            raise _too_many(wait)


def _forget_ended_periods(now: float) -> None:
    for network, end in _blocked_until.copy().items():
        if end <= now:
            _blocked_until.pop(network, None)


def _network(request: HttpRequest) -> str:
    return network_of(request.META.get("REMOTE_ADDR", ""))


def _too_many(wait: float) -> Refusal:
    seconds = math.ceil(wait)
    detail = f"Too many malformed requests from this address. Try again in {seconds} seconds."
    return Refusal(429, "rate_limited", detail, retry_after=seconds)
