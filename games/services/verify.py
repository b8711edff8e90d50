"""Checks all that is derived from the logs against the logs, and can derive it again.

Safe beside a running server: a player is locked only for the recount, never for the replays.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

from django.db import transaction

from games.engine import VARIANTS, RuleError
from games.models import Game, Player
from games.models.game import DERIVED
from games.services import players, push, stats
from games.services.errors import PlayerGone
from games.stats import Totals

_DERIVED = [name for name in DERIVED if name != "snapshot"]
_PAGE = 200


class Difference(NamedTuple):
    where: str
    what: str
    repairable: bool = True


def all_games() -> Iterator[Game]:
    """In pages, so that no cursor stays open while others write."""
    last = 0
    while page := list(Game.objects.filter(pk__gt=last).order_by("pk")[:_PAGE]):
        yield from page
        last = page[-1].pk


def check_game(game: Game, *, repair: bool) -> list[Difference]:
    where = f"game {game.uuid} of player {game.player_id}"
    if game.variant not in VARIANTS:
        return [Difference(where, f"there is no variant {game.variant!r}", repairable=False)]
    replayed = Game(variant=game.variant, deal=game.deal)
    try:
        replayed.set_log(game.entries)
    except RuleError as error:
        place = "" if error.index is None else f" at entry {error.index}"
        return [Difference(where, f"the log fails{place}: {error}", repairable=False)]
    found = _compare(_columns(game), _columns(replayed))
    if bytes(game.snapshot) != replayed.snapshot:
        found.append("snapshot is not the position that the log leads to")
    if found and repair:
        _repair_game(game)
    return [Difference(where, what) for what in found]


def check_player(player_id: UUID, *, repair: bool) -> list[Difference]:
    """Compare the aggregates with the player's games, which `check_game` holds to their logs."""
    found = []
    with suppress(PlayerGone), players.locked(player_id) as player:
        # Compared by writing the true totals, and then taking that back unless it is wanted.
        before = _sync_totals(player)
        players.retotal(player)
        found = _compare(before, _sync_totals(player))
        kept, recounted = stats.stored(player), stats.recount(player)
        if kept is None and recounted != Totals():
            found.append("statistics are missing or unreadable")
        elif kept is not None:
            found += _compare(_flatten(kept), _flatten(recounted))
        if found and repair:
            stats.rebuild(player)
            push.changed(player_id)
        else:
            transaction.set_rollback(True)
    return [Difference(f"player {player_id}", what) for what in found]


def _repair_game(seen: Game) -> None:
    with suppress(PlayerGone, Game.DoesNotExist), players.locked(seen.player_id):
        game = Game.objects.get(pk=seen.pk)
        game.set_log(game.entries)
        game.writes += 1
        game.save()


def _columns(game: Game) -> dict[str, object]:
    return {name: getattr(game, name) for name in _DERIVED}


def _sync_totals(player: Player) -> dict[str, object]:
    return {"games": player.game_count, "checksum": player.checksum}


def _flatten(totals: Totals) -> dict[str, object]:
    dumped = totals.dump()
    parts = {**dumped["tallies"], "daily streak": dumped["daily"]}
    return {f"{part} {name}": parts[part][name] for part in parts for name in parts[part]}


def _compare(kept: dict[str, object], true: dict[str, object]) -> list[str]:
    return [
        f"{name} is {kept.get(name)}, but should be {true.get(name)}"
        for name in {**true, **kept}
        if kept.get(name) != true.get(name)
    ]
