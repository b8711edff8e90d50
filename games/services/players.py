"""Locking, totalling and deleting a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Ending, Game, Player
from games.models.game import fingerprint
from games.services import push, sessions, turns
from games.services.errors import PlayerGone


class SyncTotals(NamedTuple):
    """They change with every new game and every entry."""

    game_count: int
    fingerprint_sum: int


def active() -> QuerySet[Player]:
    return Player.objects.filter(retired_at=None)


def get(player_id: UUID) -> Player:
    try:
        return active().get(pk=player_id)
    except Player.DoesNotExist:
        raise PlayerGone from None


@contextmanager
def locked(player_id: UUID) -> Iterator[Player]:
    """A transaction in which nothing else writes to this player's data. Keep it short.

    SQLite has no row locks, but there every transaction begins by locking the whole database.
    """
    with turns.writing():
        try:
            player = active().select_for_update().get(pk=player_id)
        except Player.DoesNotExist:
            raise PlayerGone from None
        yield player


@contextmanager
def locked_by(browser: sessions.Browser) -> Iterator[Player]:
    """As `locked`, for what a browser must not do if it was disconnected while it waited."""
    with locked(browser.player_id) as player:
        sessions.identify(browser.token)
        yield player


def kept_totals(player: Player) -> SyncTotals:
    return SyncTotals(player.game_count, player.fingerprint_sum)


def counted_totals(player: Player) -> SyncTotals:
    games = player.games.values_list("uuid", "digest")
    return SyncTotals(len(games), sum(fingerprint(*game) for game in games))


def retotal(player: Player) -> None:
    """Count the totals afresh from the games, with no lock held while it counts."""
    while True:
        kept, counted = kept_totals(get(player.pk)), counted_totals(player)
        with locked(player.pk) as current:
            if kept_totals(current) == kept:
                player.game_count, player.fingerprint_sum = counted
                player.save(update_fields=SyncTotals._fields)
                return


def delete(browser: sessions.Browser) -> None:
    """Delete all that the player has. Its sessions stay, to tell their browsers not to upload."""
    with locked_by(browser) as player:
        player.sessions.update(player=None, ending=Ending.PLAYER_DELETED)
        retire(player)
    purge(player.id)


def retire(player: Player) -> None:
    """Put a locked player out of every request's reach at once. `purge` removes the rows later."""
    player.retired_at, player.key_hash = timezone.now(), None
    player.save(update_fields=["retired_at", "key_hash"])
    push.changed(player.id)


def purge(player_id: UUID | None = None) -> int:
    """Remove the rows of one retired player, or of all. Gives the number of players."""
    retired = Player.objects.exclude(retired_at=None)
    if player_id:
        retired = retired.filter(pk=player_id)
    removed = 0
    for batch in turns.batches_of(retired):
        turns.delete(Game.objects.filter(player__in=list(batch)))
        removed += turns.delete(batch)
    return removed
