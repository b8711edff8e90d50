"""Resetting statistics stores a moment and counts from it, so it survives any recount."""

import datetime as dt
from uuid import UUID

from games.services import clock, players, push, stats


def reset_statistics(player_id: UUID, since: dt.datetime | None = None) -> None:
    """The later of two resets stands, so they may arrive twice or in any order."""
    since = since or clock.now()
    with players.locked(player_id) as player:
        if player.stats_since and player.stats_since >= since:
            return
        player.stats_since = since
        player.save(update_fields=["stats_since"])
        push.changed(player_id)
        stats.rebuild(player)
