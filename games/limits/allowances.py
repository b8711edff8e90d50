"""The rate limits. Each `charge_` function counts a use, or raises a 429 and counts nothing."""

import math
from collections.abc import Iterable
from typing import Literal, NamedTuple
from uuid import UUID

from django.conf import settings
from django.http import HttpRequest

from games.limits.addresses import network_of
from games.limits.counters import counters
from games.services.errors import Refusal

MINUTE, HOUR, DAY = 60, 3600, 86_400
MB = 1_000_000

# The storage that is charged for a new game, and for each block of entries in a log.
GAME_BYTES = 1000
BLOCK_ENTRIES = 100
BLOCK_BYTES = 1200


class Allowance(NamedTuple):
    """How much one address and one player may use in a period of `seconds`."""

    description: str
    seconds: int
    per_address: int
    per_player: int = 0


ALLOWANCES = {
    "players": Allowance("new players", HOUR, per_address=300),
    "analysis": Allowance("analyses", 5 * MINUTE, per_address=300, per_player=30),
    "finish": Allowance("requests to finish", 5 * MINUTE, per_address=600, per_player=60),
    "storage": Allowance("games and moves to store", DAY, per_address=256 * MB, per_player=64 * MB),
}


def charge_new_player(request: HttpRequest) -> None:
    _spend("players", 1, request)


def charge_search(
    request: HttpRequest, player_id: UUID, kind: Literal["analysis", "finish"]
) -> None:
    _spend(kind, 1, request, player_id)


def charge_storage(
    request: HttpRequest,
    player_id: UUID,
    *,
    games: int = 0,
    appends: Iterable[tuple[int, int]] = (),
) -> None:
    """`appends` holds each write's base revision and its number of entries.

    A log is charged once for every BLOCK_ENTRIES entries, so that most moves touch no counter.
    """
    # The number of multiples of BLOCK_ENTRIES that the logs reach with these entries.
    blocks = sum((base % BLOCK_ENTRIES + count) // BLOCK_ENTRIES for base, count in appends)
    if size := games * GAME_BYTES + blocks * BLOCK_BYTES:
        _spend("storage", size, request, player_id)


def _spend(name: str, amount: int, request: HttpRequest, player_id: UUID | None = None) -> None:
    if not settings.THROTTLE:
        return
    allowance = ALLOWANCES[name]
    limits = {f"{name}:{network_of(request.META.get('REMOTE_ADDR', ''))}": allowance.per_address}
    if player_id:
        limits[f"{name}:{player_id}"] = allowance.per_player
    if wait := math.ceil(counters().spend(limits, amount, allowance.seconds)):
        whose = "this player or this address" if player_id else "this address"
        detail = f"Too many {allowance.description} from {whose}. Try again in {_duration(wait)}."
        raise Refusal(429, "rate_limited", detail, retry_after=wait)


def _duration(seconds: int) -> str:
    if seconds > 2 * HOUR:
        return f"{math.ceil(seconds / HOUR)} hours"
    return f"{math.ceil(seconds / MINUTE)} minutes" if seconds > MINUTE else "a minute"
