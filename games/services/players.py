"""Locking and deleting a player, and the totals by which a page checks that it is in sync."""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from django.db.models import QuerySet
from django.utils import timezone

from games.models import Game, Player, SessionEndReason
from games.models.game import fingerprint
from games.services import push, sessions, sqlite, transactions
from games.services.errors import PlayerGone


class SyncTotals(NamedTuple):
    """These change with every new game and every log entry, so equal totals mean equal games."""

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
    with transactions.write_transaction():
        try:
            player = active().select_for_update().get(pk=player_id)
        except Player.DoesNotExist:
            raise PlayerGone from None
        yield player


@contextmanager
def locked_for_session(browser: sessions.BrowserSession) -> Iterator[Player]:
    """Like `locked`, but refuses if the session was ended while it waited for the lock."""
    with locked(browser.player_id) as player:
        sessions.identify(browser.token)  # Raises if the session has ended.
        yield player


def stored_totals(player: Player) -> SyncTotals:
    return SyncTotals(player.game_count, player.fingerprint_sum)


def counted_totals(player: Player) -> SyncTotals:
    games = player.games.values_list("uuid", "digest")
    return SyncTotals(len(games), sum(fingerprint(*game) for game in games))


def repair_totals(player: Player) -> None:
    """Recount the totals from the games with no lock held, and retry if a game changes."""
    while True:
        stored, counted = stored_totals(get(player.pk)), counted_totals(player)
        with locked(player.pk) as current:
            if stored_totals(current) == stored:
                player.game_count, player.fingerprint_sum = counted
                player.save(update_fields=SyncTotals._fields)
                return


def delete(browser: sessions.BrowserSession) -> None:
    """Delete the player and its games. Its sessions stay, to tell their browsers not to upload."""
    with locked_for_session(browser) as player:
        player.sessions.update(player=None, ending=SessionEndReason.PLAYER_DELETED)
        retire(player)
    purge(player.id)
    sqlite.erase_deleted_rows(quick=True)


def retire(player: Player) -> None:
    """Mark a locked player as deleted, so that no request finds it. `purge` removes its rows."""
    player.retired_at, player.key_hash = timezone.now(), None
    player.save(update_fields=["retired_at", "key_hash"])
    push.changed(player.id)


def purge(player_id: UUID | None = None) -> int:
    """Remove the rows of one retired player, or of all. Returns the number of players."""
    retired = Player.objects.exclude(retired_at=None)
    if player_id:
        retired = retired.filter(pk=player_id)
    removed = 0
    for batch in transactions.queryset_batches(retired):
        transactions.delete_in_batches(Game.objects.filter(player__in=list(batch)))
        removed += transactions.delete_in_batches(batch)
    return removed
