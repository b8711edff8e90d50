"""A player is anonymous: a random id that one or more browsers hold sessions for."""

from datetime import timedelta
from uuid import uuid4

from django.db import models
from django.utils import timezone

# This is the longest that Chromium keeps a cookie.
SESSION_LIFETIME = timedelta(days=400)


class Player(models.Model):
    """Writes to a player's games and statistics lock this row first, so they never interleave."""

    id = models.UUIDField(primary_key=True, default=uuid4)
    created_at = models.DateTimeField(default=timezone.now)
    # The hash of the player key; see services/keys.py. With no key it is NULL rather than empty, so
    # that such players do not collide in the unique index.
    key_hash = models.CharField(max_length=64, null=True, blank=True, unique=True)
    # The time of the latest statistics reset that has not been undone.
    stats_since = models.DateTimeField(null=True)
    # Set when the player is deleted or merged into another. Its rows are then removed in batches.
    retired_at = models.DateTimeField(null=True)

    # Totals over the player's games, so that a page's sync check need not read any game.
    game_count = models.IntegerField(default=0)
    fingerprint_sum = models.BigIntegerField(default=0)

    def __str__(self) -> str:
        return str(self.id)

    @property
    def checksum(self) -> str:
        return f"{self.fingerprint_sum % 2**32:08x}"


class SessionEndReason(models.TextChoices):
    """Why a session has no player any more."""

    PLAYER_DELETED = "player_deleted"
    DISCONNECTED = "disconnected"


class Session(models.Model):
    """One browser's cookie. It outlives its player, so the browser can be told why it ended."""

    token_hash = models.CharField(primary_key=True, max_length=64)
    # The hash of a secret in the browser's own storage, which restores a lost cookie.
    secret_hash = models.CharField(max_length=64, null=True, blank=True, unique=True)
    player = models.ForeignKey(Player, models.CASCADE, null=True, related_name="sessions")
    ending = models.CharField(max_length=16, choices=SessionEndReason, default="")
    expires_at = models.DateTimeField()

    def __str__(self) -> str:
        return f"session of {self.player_id or self.ending}"
