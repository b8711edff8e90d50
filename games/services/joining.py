"""Joining a browser to the player whose key it has, and merging the two players' histories.

The key's player is the host, and the joining browser's player is the guest. The guest's games are
copied to the host in batches, while both play on. One short transaction then moves the guest's
browsers over and retires the guest. Until that moment the guest is unchanged, so a join that is
interrupted loses nothing and can be repeated.
"""

from collections.abc import Iterator
from contextlib import contextmanager
from typing import NamedTuple
from uuid import UUID

from games.models import Game, Player
from games.models.game import DERIVED
from games.services import keys, merging, players, push, stats, stats_reset, transactions
from games.services.sessions import BrowserSession


class _JoinRequest(NamedTuple):
    browser: BrowserSession
    key: str
    host_id: UUID


class _Change(NamedTuple):
    """A game to save for the host. `before` is the host's copy as it was read, if it had one."""

    after: Game
    before: Game | None


def join(browser: BrowserSession, key: str) -> UUID:
    """Move this browser's player, with its games and other browsers, into the key's player."""
    request = _JoinRequest(browser, key, keys.owner(key).id)
    if request.host_id == browser.player_id:
        return request.host_id
    copied: set[tuple[int, int]] = set()  # Each game's primary key and count of writes.
    # Repeats until a pass finds that the guest has played nothing since the last one.
    while True:
        guest = players.get(browser.player_id)
        versions = guest.games.values_list("pk", "writes", "revision")
        uncopied = [
            ((pk, writes), size) for pk, writes, size in versions if (pk, writes) not in copied
        ]
        for batch in transactions.batches(uncopied):
            _copy_games(request, [pk for pk, _ in batch])
            copied.update(batch)
        if not uncopied and _move_browsers(request, players.stored_totals(guest)):
            players.purge(guest.id)
            return request.host_id


@contextmanager
def _locked(request: _JoinRequest) -> Iterator[tuple[Player, Player]]:
    """Locks and yields the host and the guest. Refuses if the key or session is no longer valid."""
    with transactions.write_transaction():
        both = Player.objects.filter(pk__in=[request.host_id, request.browser.player_id])
        # Lock in the order of the ids, so that two players joining each other cannot deadlock.
        # list() is there to run the query.
        list(both.select_for_update().order_by("pk"))
        with players.locked_for_session(request.browser) as guest:
            yield keys.owner(request.key), guest


def _copy_games(request: _JoinRequest, primary_keys: list[int]) -> None:
    """Copies these games to the host. It plans again if the host's copies change meanwhile."""
    while changes := _plan_changes(request.host_id, list(Game.objects.filter(pk__in=primary_keys))):
        has_repeated_id = len({change.after.uuid for change in changes}) < len(changes)
        if has_repeated_id:
            # A new branch has the id of another game in this batch, so copy them one at a time.
            for primary_key in primary_keys:
                _copy_games(request, [primary_key])
            return
        with _locked(request) as (host, _):
            if _is_unchanged_since_read(host, changes):
                _save(host, changes)
                return


def _plan_changes(host_id: UUID, games: list[Game]) -> list[_Change]:
    """The changes that bring these games to the host. Slow, so it runs with no lock held."""
    hosted = Game.objects.filter(player=host_id)
    held = {game.uuid: game for game in hosted.filter(uuid__in=[game.uuid for game in games])}
    changes = []
    for game in games:
        incoming: Game | None = game
        host_copy = held.get(game.uuid)
        # If the copies cannot be merged, `incoming` becomes a branch with a new id. The host may
        # have a game with that id too, and then those two are merged in turn.
        while incoming and host_copy:
            merged, incoming = merging.merge_for_join(host_copy, incoming)
            if merged:
                changes.append(_Change(merged, host_copy))
            host_copy = incoming and hosted.filter(uuid=incoming.uuid).first()
        if incoming:
            incoming.pk, incoming.player_id = None, host_id
            changes.append(_Change(incoming, None))
    return changes


def _is_unchanged_since_read(host: Player, changes: list[_Change]) -> bool:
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


def _move_browsers(request: _JoinRequest, copied: players.SyncTotals) -> bool:
    """Move the guest's browsers to the host. False if the guest has more than was copied."""
    with _locked(request) as (host, guest):
        if players.stored_totals(guest) != copied:
            return False
        guest.sessions.update(player=host)
        players.retire(guest)
        stats_reset.merge_resets(host, stats_reset.resets_of(guest))
        push.changed(host.id)
        stats.rebuild(host)
    return True
