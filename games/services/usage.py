"""How much the site is played, in counts that name no player."""

import datetime as dt
from typing import NamedTuple

from django.db.models import Count, Q, Value
from django.db.models.functions import TruncDate

from games.engine import VARIANTS
from games.models import Game

ALL = "all"


class Usage(NamedTuple):
    day: dt.date
    variant: str
    players: int
    games: int
    wins: int


def by_day_and_variant(first_day: dt.date = dt.date.min) -> list[Usage]:
    """Games with a move in them, by the UTC date of their start. Each day ends with a row `ALL`."""
    played = Game.objects.filter(
        played=True,
        player__retired_at=None,
        started_at__gte=dt.datetime.combine(first_day, dt.time(), dt.UTC),
    ).annotate(day=TruncDate("started_at"))
    counts = {
        "players": Count("player", distinct=True),
        "games": Count("pk"),
        "wins": Count("pk", filter=Q(status="won")),
    }
    by_variant = played.values("day", "variant").annotate(**counts)
    # A day's total is not the sum of its variants, since one player may play several of them.
    by_day = played.values("day").annotate(**counts, label=Value(ALL))
    rows = [
        *by_variant.values_list("day", "variant", *counts),
        *by_day.values_list("day", "label", *counts),
    ]
    order = {key: index for index, key in enumerate(VARIANTS)}
    return sorted(
        map(Usage._make, rows), key=lambda row: (row.day, order.get(row.variant, len(order)))
    )
