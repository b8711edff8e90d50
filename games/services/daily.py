"""Which dates have a daily deal, and what share of its players have won it."""

import datetime as dt
from typing import NamedTuple

from django.core.cache import cache
from django.db.models import Count, Q
from django.utils import timezone

from games.models import Game

FIRST_DAY = dt.date(2026, 1, 1)
DAYS_AHEAD = 14

FEWEST_PLAYERS = 10
"""With fewer players, the share of winners would reveal an individual's result."""

_CACHE_FROM_PLAYERS = 1000
_CACHE_SECONDS = 300


class Turnout(NamedTuple):
    """How many players have played a daily deal, and how many of them won."""

    players: int
    won_percent: int


def last_day() -> dt.date:
    return timezone.now().date() + dt.timedelta(days=DAYS_AHEAD)


def is_offered(date: dt.date, today: dt.date | None = None) -> bool:
    return date >= FIRST_DAY and (date - (today or timezone.now().date())).days <= DAYS_AHEAD


def turnout(date: dt.date, variant: str) -> Turnout | None:
    """The turnout of a daily deal, or None if fewer than `FEWEST_PLAYERS` have played it.

    It is counted from the games, so that merged players count once and deleted ones not at all.
    """
    key = f"turnout:{date}:{variant}"
    cached: Turnout | None = cache.get(key)
    if cached:
        return cached
    counts = Game.objects.filter(date=date, variant=variant, played=True).aggregate(
        players=Count("player", distinct=True),
        winners=Count("player", distinct=True, filter=Q(status="won")),
    )
    players = counts["players"]
    if players < FEWEST_PLAYERS:
        return None
    found = Turnout(players, round(100 * counts["winners"] / players))
    # Counting many players is slow, and their share of winners changes slowly.
    if players >= _CACHE_FROM_PLAYERS:
        cache.set(key, found, _CACHE_SECONDS)
    return found
