"""`yukon prune`: removes expired sessions, and players that no session or key leads to."""

from typing import NamedTuple

from django.db.models import Exists, OuterRef, QuerySet
from django.utils import timezone

from games.models import Player, Session
from games.services import players, sqlite, transactions


class Prunable(NamedTuple):
    sessions: QuerySet[Session]
    players: QuerySet[Player]


def find() -> Prunable:
    """A player can be reached through a session that has not expired, or by its key."""
    now = timezone.now()
    unexpired = Session.objects.filter(player=OuterRef("pk"), expires_at__gt=now)
    return Prunable(
        Session.objects.filter(expires_at__lte=now),
        Player.objects.filter(~Exists(unexpired), key_hash=None),
    )


def remove(found: Prunable) -> tuple[int, int]:
    """Returns the numbers of sessions and of players removed."""
    sessions = transactions.delete_in_batches(found.sessions)
    for batch in transactions.queryset_batches(found.players):
        with transactions.write_transaction():
            batch.update(retired_at=timezone.now())
    removed_players = players.purge()
    sqlite.erase_deleted_rows()
    return sessions, removed_players
