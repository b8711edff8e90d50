"""Which log stands when two players who are being merged both have a game of one id."""

import zlib
from collections import Counter
from copy import copy
from itertools import takewhile
from uuid import UUID

from games.models import MAX_LOG, Game

_HELP = ("hint", "peek")
_NOT_PLAY = {*_HELP, "resign"}


def is_same_deal(ours: Game, theirs: Game) -> bool:
    return (ours.variant, ours.deal) == (theirs.variant, theirs.deal)


def spare_id(game: Game) -> UUID:
    """For a game whose id another deal has: the one that the guest's page gives its own copy."""
    start = zlib.crc32(f"{game.uuid}:{game.variant}:{game.deal}".encode())
    return UUID(f"{start:08x}{game.uuid.hex[8:]}")


def combined(ours: Game, theirs: Game) -> Game | None:
    """A copy of `ours` that holds what stands of both, or None if `ours` does already.

    Combining the result with `theirs` again changes nothing, so a merge can be repeated.
    """
    standing, log = _standing(ours, theirs)
    game = copy(ours)
    if log != ours.entries:
        game.set_log(log)
    game.played_at = standing.played_at
    game.elapsed_ms = max(ours.elapsed_ms, theirs.elapsed_ms)
    return None if (game.log, game.elapsed_ms) == (ours.log, ours.elapsed_ms) else game


def _standing(ours: Game, theirs: Game) -> tuple[Game, list[str]]:
    """The copy that stands, and the log that it goes on with."""
    if ours.log == theirs.log:
        return ours, ours.entries
    for game in (ours, theirs):
        if game.status == "won":
            return game, game.entries
    pairs = zip(ours.entries, theirs.entries, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    our_branch, their_branch = ours.entries[shared:], theirs.entries[shared:]
    if their_branch and not our_branch:
        return theirs, theirs.entries
    if _NOT_PLAY.issuperset(their_branch):
        return ours, _with_help(ours, theirs)
    if _NOT_PLAY.issuperset(our_branch):
        return theirs, _with_help(theirs, ours)
    # Both were played on. The guest's page holds its branch, and lets the player choose.
    return ours, ours.entries


def _with_help(kept: Game, dropped: Game) -> list[str]:
    """The log of `kept`, with no fewer hints and peeks than `dropped` has."""
    lacking = Counter(dropped.entries) - Counter(kept.entries)
    return (kept.entries + [entry for entry in lacking.elements() if entry in _HELP])[:MAX_LOG]
