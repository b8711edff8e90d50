"""Merging two copies of one game, when the two players who have them are joined.

The copies become one game if that changes no win and mixes no moves. Otherwise one of them is kept
whole, as a branch under another id. The page has the same rules in frontend/src/sync/core/merge.ts
and logs.ts, and tests/vectors/merge.json keeps the two sides equal.

Here a log's "play" is its moves and undos, and its "help" is its hints and peeks. joining.py
explains "host" and "guest".
"""

import zlib
from collections import Counter
from collections.abc import Sequence
from copy import copy
from datetime import datetime
from typing import NamedTuple
from uuid import UUID

from games import engine
from games.models import MAX_LOG, Game

_HELP = ("hint", "peek")


class MergeResult(NamedTuple):
    merged: Game | None
    """What the main copy is to become, or None if it stays as it is."""
    branch: Game | None = None
    """A copy that cannot be merged in, under the id that the page would give it too."""


def is_move_or_undo(entry: str) -> bool:
    """Whether a log entry changes the position. Hints, peeks and giving up do not."""
    return entry not in _HELP and entry != "resign"


def merge_for_join(host_copy: Game, guest_copy: Game) -> MergeResult:
    """Merge the guest's copy into the host's row.

    If they must stay apart, the host's copy keeps the id, unless only the guest's copy is won.
    """
    only_guest_won = _is_won(guest_copy) and not _is_won(host_copy)
    if only_guest_won and _is_same_deal(host_copy, guest_copy):
        win = _updated(host_copy, guest_copy.entries, guest_copy.played_at, guest_copy.elapsed_ms)
        return MergeResult(win, merge_copies(win, host_copy).branch)
    return merge_copies(host_copy, guest_copy)


def merge_copies(main: Game, other: Game) -> MergeResult:
    """Add `other` to `main`, whose log only grows. Doing so a second time changes nothing."""
    merged = _combined(main, other)
    if merged is None:
        return MergeResult(None, _as_branch(main, other))
    is_unchanged = (merged.log, merged.elapsed_ms) == (main.log, main.elapsed_ms)
    return MergeResult(None if is_unchanged else merged)


def _combined(main: Game, other: Game) -> Game | None:
    """One game with all of both copies, or None if they have to stay apart."""
    if not _is_same_deal(main, other):
        return None
    if _is_won(main):
        return main if _win_covers(main, other) else None
    log = _combined_log(main, other)
    if log is None:
        return None
    other_played_on = len(_play_of(other.entries)) > len(_play_of(main.entries))
    played_at = other.played_at if other_played_on else main.played_at
    elapsed_ms = other.elapsed_ms if _is_won(other) else max(main.elapsed_ms, other.elapsed_ms)
    return _updated(main, log, played_at, elapsed_ms)


def _win_covers(win: Game, other: Game) -> bool:
    """Whether `other` holds no move and no win that would be lost by keeping only `win`."""
    if _is_won(other):
        return _is_same_win(win, other)
    return _has_all_play_of(win.entries, other.entries)


def _is_same_win(a: Game, b: Game) -> bool:
    """Whether two won copies record a single win.

    Their logs may differ, because the server and the page may each play out one press of Finish
    game. They then differ only after the last card was turned up.
    """
    if a.log == b.log:
        return a.elapsed_ms == b.elapsed_ms or a.played_at == b.played_at
    has_same_help = (a.undos, a.hints, a.peeks) == (b.undos, b.hints, b.peeks)
    if a.elapsed_ms != b.elapsed_ms or not has_same_help:
        return False
    before_fork = a.entries[: _common_length(a.entries, b.entries)]
    return engine.replay(engine.VARIANTS[a.variant], a.deal, before_fork).position.hidden == 0


def _combined_log(main: Game, other: Game) -> list[str] | None:
    """A log that starts with that of `main`, and has the play and the help of both copies.

    None if their play differs, if a win would be altered, or if the log would be too long.
    """
    ours, theirs = main.entries, other.entries
    if _starts_with(ours, theirs):
        return ours
    if _starts_with(theirs, ours):
        return theirs
    if _is_won(other):
        return None  # A win is stored as it was played, so it cannot take on the help of `main`.
    if _has_all_play_of(ours, theirs):
        log = _with_help_of(ours, theirs)
    elif _has_all_play_of(theirs, ours):
        # The other copy has played further. Add its help up to that point, and then the rest.
        play_indexes = [index for index, entry in enumerate(theirs) if is_move_or_undo(entry)]
        first_new_play = play_indexes[len(_play_of(ours))]
        log = _with_help_of(ours, theirs[:first_new_play]) + theirs[first_new_play:]
    else:
        return None
    return log if len(log) <= MAX_LOG else None


def _with_help_of(main: list[str], other: list[str]) -> list[str]:
    """`main`, followed by the hints and peeks of `other` that it has no match for."""
    fork = _common_length(main, other)
    unmatched = Counter(main[fork:])
    log = list(main)
    for entry in other[fork:]:
        if unmatched[entry] > 0:
            unmatched[entry] -= 1
        elif entry in _HELP:
            log.append(entry)
    return log


def _as_branch(main: Game, other: Game) -> Game:
    """`other` under a new id: that of `main`, with its first four bytes replaced by a checksum.

    The checksum depends on where the copies differ, so every device arrives at the same id.
    """
    branch = copy(other)
    if _is_same_deal(main, other):
        fork = _common_length(main.entries, other.entries)
        difference = engine.digest(other.entries[: fork + 1])
        # The statistics recognise the branches of one game by these fields.
        branch.kind, branch.date, branch.started_at = main.kind, main.date, main.started_at
    else:
        difference = f"{other.variant}:{other.deal}"
    prefix = zlib.crc32(f"{main.uuid}:{difference}".encode())
    branch.uuid = UUID(f"{prefix:08x}{main.uuid.hex[8:]}")
    return branch


def _updated(game: Game, log: list[str], played_at: datetime, elapsed_ms: int) -> Game:
    updated = copy(game)
    if log != game.entries:
        updated.set_log(log)
    updated.played_at, updated.elapsed_ms = played_at, elapsed_ms
    return updated


def _is_won(game: Game) -> bool:
    return game.status == "won"


def _is_same_deal(a: Game, b: Game) -> bool:
    return (a.variant, a.deal) == (b.variant, b.deal)


def _play_of(log: Sequence[str]) -> list[str]:
    return [entry for entry in log if is_move_or_undo(entry)]


def _has_all_play_of(log: Sequence[str], other: Sequence[str]) -> bool:
    """Whether the moves and undos of `log` begin with all those of `other`."""
    return _starts_with(_play_of(log), _play_of(other))


def _starts_with(log: list[str], start: list[str]) -> bool:
    return log[: len(start)] == start


def _common_length(a: Sequence[str], b: Sequence[str]) -> int:
    shorter = min(len(a), len(b))
    return next((index for index in range(shorter) if a[index] != b[index]), shorter)
