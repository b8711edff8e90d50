"""What becomes of two copies of one game, when the two players who have them are merged."""

import zlib
from collections import Counter
from copy import copy
from itertools import takewhile
from typing import NamedTuple
from uuid import UUID

from games import engine
from games.models import MAX_LOG, Game

_HELP = ("hint", "peek")
_NOT_PLAY = {*_HELP, "resign"}


class Outcome(NamedTuple):
    kept: Game | None
    """What the game is to become, or None if it stays as it is."""
    aside: Game | None = None
    """A copy that cannot be part of it, under the id that the page would give it too."""


def combine(ours: Game, theirs: Game) -> Outcome:
    """Combining what is kept with `theirs` again changes nothing, so a merge can be repeated."""
    if (ours.variant, ours.deal) != (theirs.variant, theirs.deal):
        return Outcome(None, _aside(theirs, f"{theirs.variant}:{theirs.deal}"))
    if ours.status == "won" or theirs.status == "won":
        win, other = (ours, theirs) if ours.status == "won" else (theirs, ours)
        kept = None if win is ours else _as(ours, win, win.entries, win.elapsed_ms)
        is_within = _is_same_win(win, other) if other.status == "won" else _follows(win, other)
        return Outcome(kept, None if is_within else _line(other, win))
    if not (_follows(ours, theirs) or _follows(theirs, ours)):
        return Outcome(None, _line(theirs, ours))
    is_ahead = theirs.log.startswith(ours.log) or not _follows(ours, theirs)
    ahead, behind = (theirs, ours) if is_ahead else (ours, theirs)
    kept = _as(ours, ahead, _with_help(ahead, behind), max(ours.elapsed_ms, theirs.elapsed_ms))
    return Outcome(None if (kept.log, kept.elapsed_ms) == (ours.log, ours.elapsed_ms) else kept)


def _is_same_win(a: Game, b: Game) -> bool:
    return a.log == b.log and (a.elapsed_ms == b.elapsed_ms or a.played_at == b.played_at)


def _plays(game: Game) -> list[str]:
    return [entry for entry in game.entries if entry not in _NOT_PLAY]


def _follows(game: Game, other: Game) -> bool:
    """Whether `game` begins with all the moves and undos of `other`."""
    start = _plays(other)
    return _plays(game)[: len(start)] == start


def _as(ours: Game, standing: Game, log: list[str], elapsed_ms: int) -> Game:
    game = copy(ours)
    if log != ours.entries:
        game.set_log(log)
    game.played_at, game.elapsed_ms = standing.played_at, elapsed_ms
    return game


def _with_help(kept: Game, dropped: Game) -> list[str]:
    """The log of `kept`, with no fewer hints and peeks than `dropped` has."""
    lacking = Counter(dropped.entries) - Counter(kept.entries)
    return (kept.entries + [entry for entry in lacking.elements() if entry in _HELP])[:MAX_LOG]


def _line(game: Game, main: Game) -> Game:
    pairs = zip(game.entries, main.entries, strict=False)
    shared = len(list(takewhile(lambda pair: pair[0] == pair[1], pairs)))
    return _aside(game, engine.digest(game.entries[: shared + 1]))


def _aside(game: Game, difference: str) -> Game:
    start = zlib.crc32(f"{game.uuid}:{difference}".encode())
    moved = copy(game)
    moved.uuid = UUID(f"{start:08x}{game.uuid.hex[8:]}")
    return moved
