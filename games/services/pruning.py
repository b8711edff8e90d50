"""Removing what nobody can use any more."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Player, Session

# Small, since SQLite makes every move wait for a deletion to end.
_BATCH = 100


class Prunable(NamedTuple):
    sessions: QuerySet[Session]
    players: QuerySet[Player]


def find() -> Prunable:
    """A player can be reached through a session that has not expired, or by its key."""
    now = timezone.now()
    living = Session.objects.filter(player=OuterRef("pk"), expires_at__gt=now)
    return Prunable(
        Session.objects.filter(expires_at__lte=now),
        Player.objects.filter(~Exists(living), key_hash=None),
    )


def remove(rows: QuerySet[Session] | QuerySet[Player]) -> int:
    keys = list(rows.values_list("pk", flat=True))
    removed = 0
    for start in range(0, len(keys), _BATCH):
        _, counts = rows.filter(pk__in=keys[start : start + _BATCH]).delete()
        removed += counts.get(rows.model._meta.label, 0)
    return removed
