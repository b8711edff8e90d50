"""Locking, totalling and deleting a player."""

from collections.abc import Iterator
from contextlib import contextmanager
from uuid import UUID

from django.db import transaction

from games.models import Ending, Player
from games.services import push, sessions
from games.services.errors import PlayerGone


def get(player_id: UUID) -> Player:
    try:
        return Player.objects.get(pk=player_id)
    except Player.DoesNotExist:
        raise PlayerGone from None


@contextmanager
def locked(player_id: UUID) -> Iterator[Player]:
    """A transaction in which nothing else writes to this player's data.

    SQLite has no row locks, but there every transaction begins by locking the whole database.
    """
    with transaction.atomic():
        try:
            player = Player.objects.select_for_update().get(pk=player_id)
        except Player.DoesNotExist:
            raise PlayerGone from None
        yield player


@contextmanager
def locked_by(browser: sessions.Browser) -> Iterator[Player]:
    """As `locked`, for what a browser must not do if it was disconnected while it waited."""
    with locked(browser.player_id) as player:
        sessions.identify(browser.token)
        yield player


def retotal(player: Player) -> None:
    """Count a locked player's totals afresh from the games."""
    games = list(player.games.only("player", "uuid", "digest"))
    player.game_count = len(games)
    player.fingerprint_sum = sum(game.fingerprint for game in games)
    player.save(update_fields=["game_count", "fingerprint_sum"])


def delete(browser: sessions.Browser) -> None:
    """Delete all that the player has. Its sessions stay, to tell their browsers not to upload."""
    with locked_by(browser) as player:
        player.sessions.update(player=None, ending=Ending.PLAYER_DELETED)
        push.changed(player.id)
        player.delete()
