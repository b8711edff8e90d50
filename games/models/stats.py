"""Aggregate statistics, which can always be counted again from the games, and their resets."""

from django.db import models

from games.models.player import Player


class Statistics(models.Model):
    """One row per player, so that reading or changing every figure is a single query."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    # As `games.stats.Totals.dump` writes it.
    totals = models.JSONField()

    class Meta:
        verbose_name_plural = "statistics"

    def __str__(self) -> str:
        return f"statistics of {self.player_id}"


class Reset(models.Model):
    """A reset of statistics. An undone one is kept, so that an offline device cannot revive it."""

    # This needs no index of its own, since the unique constraint below starts with the player.
    player = models.ForeignKey(Player, models.CASCADE, related_name="resets", db_index=False)
    since = models.DateTimeField()
    undone = models.BooleanField(default=False)

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "since"], name="reset_moment")]

    def __str__(self) -> str:
        return f"reset of {self.player_id} at {self.since}"
