"""Which of a game's branches counts in the statistics.

A game that was played on differently in two places is stored as several games, its branches.
Together they are a branch group, and only one of them counts. frontend/src/sync/branches.ts has
the same rules.
"""

import datetime as dt
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from uuid import UUID

from games.stats.facts import CountableGame

_EARLIEST_TIME = dt.datetime.min.replace(tzinfo=dt.UTC)


def branch_group_key(game: CountableGame) -> Hashable:
    """A key that is equal for all branches of one game, and for all games of one daily.

    The ids of a game's branches differ only in their first four bytes.
    """
    if game.date:
        return game.variant, game.date
    return game.variant, game.deal, game.started_at, game.uuid.bytes[4:]


def uncounted(played: Sequence[CountableGame]) -> set[UUID]:
    """The games that do not count: those carried over to a new game, and uncounted branches."""
    # A game that one device carried over may have been won on another device. The win still counts.
    won = {game.uuid for game in played if game.status == "won"}
    replaced = {game.continues for game in played if game.continues} - won
    groups = defaultdict(list)
    for game in played:
        if game.uuid not in replaced:
            groups[branch_group_key(game)].append(game)
    others = (game.uuid for group in groups.values() for game in _uncounted_branches(group))
    return replaced.union(others)


def _uncounted_branches(group: list[CountableGame]) -> Iterable[CountableGame]:
    return sorted(group, key=_precedence)[1:] if len(group) > 1 else ()


def _precedence(game: CountableGame) -> tuple[object, ...]:
    """Sorts the counted branch first: the earliest win, or else a branch that is still open.

    A daily that was won on its day comes before one that was won from the archive.
    """
    if game.status == "won":
        return 0, game.kind == "archive", game.played_at, game.uuid
    if game.status == "playing":
        # `played_at` is not used, since every move changes it without updating the statistics.
        return 1, game.started_at, game.uuid
    latest_played_first = _EARLIEST_TIME - game.played_at  # A datetime cannot be negated.
    return 2, game.started_at, latest_played_first, game.uuid
