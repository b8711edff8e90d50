"""Joining a browser to the player whose key it has, and making one history of the two."""

import zlib
from itertools import takewhile
from uuid import UUID, uuid4

from django.db import transaction

from games.models import MAX_LOG, Game, Player
from games.services import keys, players, push, stats
from games.services.sessions import Browser

_HELP = ("hint", "peek")
_NOT_PLAY = {*_HELP, "resign"}


@transaction.atomic
def join(browser: Browser, key: str) -> UUID:
    """Move this browser's player, with its games and other browsers, into the key's player."""
    both = Player.objects.filter(pk__in=[browser.player_id, keys.owner(key).id])
    # In one order, so that two players joining each other at once cannot deadlock.
    list(both.select_for_update().order_by("pk"))
    with players.locked_by(browser) as guest:
        # Asked again, since the key may have been replaced during the wait for the locks.
        host = keys.owner(key)
        if host != guest:
            _absorb(host, guest)
    return host.id


def _absorb(host: Player, guest: Player) -> None:
    for theirs in guest.games.filter(uuid__in=host.games.values("uuid")).iterator():
        _reconcile(host.games.get(uuid=theirs.uuid), theirs)
    guest.games.update(player=host)
    guest.sessions.update(player=host)
    host.stats_since = max(filter(None, [host.stats_since, guest.stats_since]), default=None)
    host.save(update_fields=["stats_since"])
    push.changed(guest.id)
    push.changed(host.id)
    guest.delete()
    players.retotal(host)
    stats.rebuild(host)


def _reconcile(ours: Game, theirs: Game) -> None:
    """Free the id that two games share, leaving in `ours` what stands of both."""
    if (ours.variant, ours.deal) != (theirs.variant, theirs.deal):
        # The id that the guest's page gives its own copy, so that the game is not kept twice.
        start = zlib.crc32(f"{theirs.uuid}:{theirs.variant}:{theirs.deal}".encode())
        theirs.uuid = UUID(f"{start:08x}{theirs.uuid.hex[8:]}")
        both = Game.objects.filter(player__in=[ours.player_id, theirs.player_id])
        if both.filter(uuid=theirs.uuid).exists():
            theirs.uuid = uuid4()
        theirs.save(update_fields=["uuid"])
        return
    standing, log = _standing(ours, theirs)
    ours.set_log(log)
    ours.played_at = standing.played_at
    ours.elapsed_ms = max(ours.elapsed_ms, theirs.elapsed_ms)
    ours.writes += 1
    ours.save()
    theirs.delete()


def _standing(ours: Game, theirs: Game) -> tuple[Game, list[str]]:
    """The copy that stands, and the log that it goes on with."""
    for game in (ours, theirs):
        if game.status == "won":
            return game, game.entries
    pairs = zip(ours.entries, theirs.entries, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    our_branch, their_branch = ours.entries[shared:], theirs.entries[shared:]
    if their_branch and not our_branch:
        return theirs, theirs.entries
    if _NOT_PLAY.issuperset(their_branch):
        return ours, _with_help(ours.entries, their_branch)
    if _NOT_PLAY.issuperset(our_branch):
        return theirs, _with_help(theirs.entries, our_branch)
    # Both were played on. The guest's page holds its branch, and lets the player choose.
    return ours, ours.entries


def _with_help(log: list[str], dropped: list[str]) -> list[str]:
    return (log + [entry for entry in dropped if entry in _HELP])[:MAX_LOG]
