"""Checks all that is derived from the logs against the logs, and can derive it again.

Safe beside a running server: replays and recounts hold no lock.
"""

from collections.abc import Iterator
from contextlib import suppress
from typing import NamedTuple
from uuid import UUID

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
    games, last = Game.objects.filter(player__retired_at=None).order_by("pk"), 0
    while page := list(games.filter(pk__gt=last)[:_PAGE]):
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
        _repair_game(game, replayed)
    return [Difference(where, what) for what in found]


def check_player(player_id: UUID, *, repair: bool) -> list[Difference]:
    """Compare the aggregates with the player's games, which `check_game` holds to their logs."""
    with suppress(PlayerGone):
        # Play during the count makes a difference too, but never the same one twice.
        earlier, found = None, _count_player(player_id)
        while found and found != earlier:
            earlier, found = found, _count_player(player_id)
        if repair and (found or stats.is_invalidated(players.get(player_id))):
            players.repair_totals(players.get(player_id))
            with players.locked(player_id) as player:
                push.changed(player_id)
                stats.rebuild(player)
        return [Difference(f"player {player_id}", what) for what in found]
    return []


def _count_player(player_id: UUID) -> list[str]:
    player = players.get(player_id)
    stored_totals, kept = _sync_totals(player), stats.stored(player)
    suspended = kept is None and stats.is_invalidated(player)
    player.game_count, player.fingerprint_sum = players.counted_totals(player)
    found, recounted = _compare(stored_totals, _sync_totals(player)), stats.recount(player)
    if kept:
        found += _compare(_flatten(kept), _flatten(recounted))
    elif recounted != Totals() and not suspended:
        found.append("statistics are missing or unreadable")
    return found


def _repair_game(seen: Game, replayed: Game) -> None:
    row = Game.objects.filter(pk=seen.pk)
    derived = {name: getattr(replayed, name) for name in DERIVED}
    with suppress(PlayerGone):
        with players.locked(seen.player_id):
            saved = row.filter(writes=seen.writes).update(**derived, writes=seen.writes + 1)
        if not saved and (game := row.first()):
            check_game(game, repair=True)


def _columns(game: Game) -> dict[str, object]:
    return {name: getattr(game, name) for name in _DERIVED}


def _sync_totals(player: Player) -> dict[str, object]:
    return {"games": player.game_count, "checksum": player.checksum}


def _flatten(totals: Totals) -> dict[str, object]:
    dumped = totals.dump()
    parts = {**dumped["tallies"], "daily streak": dumped["daily"]}
    parts["games"] = {"uncounted": dumped["uncounted"]}
    return {f"{part} {name}": parts[part][name] for part in parts for name in parts[part]}


def _compare(kept: dict[str, object], true: dict[str, object]) -> list[str]:
    return [
        f"{name} is {kept.get(name)}, but should be {true.get(name)}"
        for name in {**true, **kept}
        if kept.get(name) != true.get(name)
    ]
