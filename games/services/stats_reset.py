"""Resetting statistics. A reset is a stored time, and only games started since then are counted.

The latest reset that has not been undone applies. A reset can be added or marked as undone but
never unmarked, so updates may arrive twice, in any order, or again after a backup is restored.
"""

import datetime as dt
from collections.abc import Mapping
from uuid import UUID

from django.db.models import Max

from games.models import Game, Player, Reset
from games.services import clock, players, push, stats
from games.services.errors import Refusal

MAX_RESETS = 100

Resets = Mapping[dt.datetime, bool]
"""The moment of each reset, and whether it is undone."""


def resets_of(player: Player) -> Resets:
    return dict(player.resets.order_by("since").values_list("since", "undone"))


def reset_statistics(player_id: UUID, since: dt.datetime | None = None) -> None:
    since = since or _time_after_all_games(player_id)
    # An undone reset stays undone, so adding it again would report success but change nothing.
    if Reset.objects.filter(player=player_id, since=since, undone=True).exists():
        raise Refusal(409, "reset_undone", "That reset of the statistics has been undone.")
    add_resets(player_id, {since: False})


def _time_after_all_games(player_id: UUID) -> dt.datetime:
    """Now, unless a device's fast clock has put a reset or the start of a game later than that."""
    resets = Reset.objects.filter(player=player_id).aggregate(at=Max("since"))
    starts = Game.objects.filter(player=player_id, played=True).aggregate(at=Max("started_at"))
    return clock.after(resets["at"], starts["at"])


def add_resets(player_id: UUID, resets: Resets) -> None:
    with players.locked(player_id) as player:
        before = player.stats_since
        if merge_resets(player, resets):
            push.changed(player_id)
        if player.stats_since != before:
            stats.rebuild(player)


def merge_resets(player: Player, resets: Resets) -> bool:
    """Add to a locked player's resets. Returns True if they changed. The caller must recount."""
    known = resets_of(player)
    moments = sorted({*known, *resets})[-MAX_RESETS:]
    merged = {since: known.get(since, False) or resets.get(since, False) for since in moments}
    if merged == known:
        return False
    player.resets.all().delete()
    Reset.objects.bulk_create(
        Reset(player=player, since=since, undone=undone) for since, undone in merged.items()
    )
    player.stats_since = max((since for since in merged if not merged[since]), default=None)
    player.save(update_fields=["stats_since"])
    return True
