"""`yukon verify`: checks every derived column and statistic against the logs, and can repair them.

It can run beside the server, since replays and recounts hold no lock.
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

# The snapshot is compared separately, since its bytes would mean nothing in a report.
_DERIVED = [name for name in DERIVED if name != "snapshot"]
_PAGE_SIZE = 200


class Difference(NamedTuple):
    where: str
    what: str
    repairable: bool = True


def all_games() -> Iterator[Game]:
    """Reads the games in pages, so that no cursor stays open while the server writes."""
    games, last = Game.objects.filter(player__retired_at=None).order_by("pk"), 0
    while page := list(games.filter(pk__gt=last)[:_PAGE_SIZE]):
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
    """Compare the player's totals and statistics with a recount of their games."""
    with suppress(PlayerGone):
        # A move made during the count also shows as a difference, so repeat until two counts agree.
        earlier, found = None, _player_differences(player_id)
        while found and found != earlier:
            earlier, found = found, _player_differences(player_id)
        if repair and (found or stats.is_invalidated(players.get(player_id))):
            players.repair_totals(players.get(player_id))
            with players.locked(player_id) as player:
                push.changed(player_id)
                stats.rebuild(player)
        return [Difference(f"player {player_id}", what) for what in found]
    return []


def _player_differences(player_id: UUID) -> list[str]:
    player = players.get(player_id)
    stored_totals, stored_stats = _sync_totals(player), stats.stored(player)
    is_recounting = stored_stats is None and stats.is_invalidated(player)
    # This changes the player only in memory, to compare its totals in the same form.
    player.game_count, player.fingerprint_sum = players.counted_totals(player)
    found, recounted = _compare(stored_totals, _sync_totals(player)), stats.recount(player)
    if stored_stats:
        found += _compare(_flatten(stored_stats), _flatten(recounted))
    elif recounted != Totals() and not is_recounting:
        found.append("statistics are missing or unreadable")
    return found


def _repair_game(as_read: Game, replayed: Game) -> None:
    row = Game.objects.filter(pk=as_read.pk)
    derived = {name: getattr(replayed, name) for name in DERIVED}
    with suppress(PlayerGone):
        with players.locked(as_read.player_id):
            saved = row.filter(writes=as_read.writes).update(**derived, writes=as_read.writes + 1)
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


def _compare(stored: dict[str, object], expected: dict[str, object]) -> list[str]:
    return [
        f"{name} is {stored.get(name)}, but should be {expected.get(name)}"
        for name in {**expected, **stored}
        if stored.get(name) != expected.get(name)
    ]
