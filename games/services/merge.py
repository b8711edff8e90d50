"""Joining a browser to the player whose key it has, and making one history of the two.

The guest's games are copied to the host in batches, while both play on. One short transaction then
moves the guest's browsers over and retires it. Until that moment the guest is whole, so a join that
is cut short loses nothing and can be repeated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from games.models import Game, Player
from games.models.game import DERIVED
from games.services import keys, players, push, reconcile, stats, stats_reset, transactions
from games.services.sessions import BrowserSession


class _Pair(NamedTuple):
    browser: BrowserSession
    key: str
    host_id: UUID


class _Change(NamedTuple):
    """A game as the host is to have it, and as it had it when it was read."""

    after: Game
    before: Game | None


def join(browser: BrowserSession, key: str) -> UUID:
    """Move this browser's player, with its games and other browsers, into the key's player."""
    pair = _Pair(browser, key, keys.owner(key).id)
    if pair.host_id == browser.player_id:
        return pair.host_id
    copied: set[tuple[int, int]] = set()
    # Once more for whatever the guest has played meanwhile.
    while True:
        guest = players.get(browser.player_id)
        versions = guest.games.values_list("pk", "writes", "revision")
        waiting = [((pk, n), size) for pk, n, size in versions if (pk, n) not in copied]
        for batch in transactions.batches(waiting):
            _copy(pair, [pk for pk, _ in batch])
            copied.update(batch)
        if not waiting and _hand_over(pair, players.stored_totals(guest)):
            players.purge(guest.id)
            return pair.host_id


@contextmanager
def _locked(pair: _Pair) -> Iterator[tuple[Player, Player]]:
    """The host and the guest, if the key and the browser's session are still good."""
    with transactions.write_transaction():
        both = Player.objects.filter(pk__in=[pair.host_id, pair.browser.player_id])
        # In one order, so that two players joining each other at once cannot deadlock.
        list(both.select_for_update().order_by("pk"))
        with players.locked_for_session(pair.browser) as guest:
            yield keys.owner(pair.key), guest


def _copy(pair: _Pair, rows: list[int]) -> None:
    while changes := _plan(pair.host_id, list(Game.objects.filter(pk__in=rows))):
        if len({change.after.uuid for change in changes}) < len(changes):
            # One has taken a spare id that another has too, so each must see what the last did.
            for row in rows:
                _copy(pair, [row])
            return
        with _locked(pair) as (host, _):
            if _is_as_read(host, changes):
                _save(host, changes)
                return


def _plan(host_id: UUID, games: list[Game]) -> list[_Change]:
    """Whatever has to be replayed is replayed here, with no lock held."""
    hosted = Game.objects.filter(player=host_id)
    held = {game.uuid: game for game in hosted.filter(uuid__in=[game.uuid for game in games])}
    changes = []
    for game in games:
        theirs: Game | None = game
        ours = held.get(game.uuid)
        while theirs and ours:
            kept, theirs = reconcile.combine(ours, theirs)
            if kept:
                changes.append(_Change(kept, ours))
            ours = theirs and hosted.filter(uuid=theirs.uuid).first()
        if theirs:
            theirs.pk, theirs.player_id = None, host_id
            changes.append(_Change(theirs, None))
    return changes


def _is_as_read(host: Player, changes: list[_Change]) -> bool:
    games = host.games.filter(uuid__in=[change.after.uuid for change in changes])
    read = {before.uuid: before.writes for _, before in changes if before}
    return dict(games.values_list("uuid", "writes")) == read


def _save(host: Player, changes: list[_Change]) -> None:
    Game.objects.bulk_create(after for after, before in changes if before is None)
    for after, before in changes:
        if before:
            after.writes += 1
            after.save(update_fields=[*DERIVED, "log", "played_at", "elapsed_ms", "writes"])
        host.game_count += before is None
        host.fingerprint_sum += after.fingerprint - (before.fingerprint if before else 0)
    host.save(update_fields=["game_count", "fingerprint_sum"])
    stats.invalidate(host)


def _hand_over(pair: _Pair, copied: players.SyncTotals) -> bool:
    """False, with nothing done, if the guest has more than was copied."""
    with _locked(pair) as (host, guest):
        if players.stored_totals(guest) != copied:
            return False
        guest.sessions.update(player=host)
        players.retire(guest)
        stats_reset.merge_resets(host, stats_reset.resets_of(guest))
        push.changed(host.id)
        stats.rebuild(host)
    return True
