"""Aggregate statistics. They can always be counted again from the games."""

from django.db import models

from games.models.player import Player


class Statistics(models.Model):
    """One row a player, so that reading or changing every figure is a single query."""

    player = models.OneToOneField(Player, models.CASCADE, primary_key=True, related_name="+")
    # As `games.stats.Totals.dump` writes it.
    totals = models.JSONField()

    class Meta:
        verbose_name_plural = "statistics"

    def __str__(self) -> str:
        return f"statistics of {self.player_id}"
