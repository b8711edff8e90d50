"""Which dates have a daily deal, and how everybody has fared with one."""

import datetime as dt
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Q
from django.utils import timezone

from games.models import Game

FIRST_DAY = dt.date(2026, 1, 1)
DAYS_AHEAD = 14

FEWEST_PLAYERS = 10
"""With fewer, a share would say too much about somebody's own result."""

_CROWD = 1000
_CROWD_SECONDS = 300


class Turnout(NamedTuple):
    players: int
    won_percent: int


def last_day() -> dt.date:
    return timezone.now().date() + dt.timedelta(days=DAYS_AHEAD)


def is_offered(date: dt.date, today: dt.date | None = None) -> bool:
    return date >= FIRST_DAY and (date - (today or timezone.now().date())).days <= DAYS_AHEAD


def turnout(date: dt.date, variant: str) -> Turnout | None:
    """Counted from the games, so that merged players count once and deleted ones not at all."""
    key = f"turnout:{date}:{variant}"
    known: Turnout | None = cache.get(key)
    if known:
        return known
    counts = Game.objects.filter(date=date, variant=variant, played=True).aggregate(
        players=Count("player", distinct=True),
        winners=Count("player", distinct=True, filter=Q(status="won")),
    )
    players = counts["players"]
    if players < FEWEST_PLAYERS:
        return None
    found = Turnout(players, round(100 * counts["winners"] / players))
    # A crowd is slow to count, and its share slow to move.
    if players >= _CROWD:
        cache.set(key, found, _CROWD_SECONDS)
    return found
