"""A game may have been played along several lines. Each is stored as it was played; one counts."""

import datetime as dt
from collections import defaultdict
from collections.abc import Hashable, Iterable, Sequence
from uuid import UUID

from games.stats.facts import Summary

_PAST = dt.datetime.min.replace(tzinfo=dt.UTC)


def family_of(game: Summary) -> Hashable:
    """Equal for all lines of one game, and for all games of one daily.

    Lines are told by their ids, which every release of the page keeps, exports and uploads.
    """
    if game.date:
        return game.variant, game.date
    return game.variant, game.deal, game.started_at, game.uuid.bytes[4:]


def uncounted(played: Sequence[Summary]) -> set[UUID]:
    """The games that were carried over to another, or that another line stands for."""
    # Another device may have won a game that this one carried over.
    won = {game.uuid for game in played if game.status == "won"}
    replaced = {game.continues for game in played if game.continues} - won
    families = defaultdict(list)
    for game in played:
        if game.uuid not in replaced:
            families[family_of(game)].append(game)
    others = (game.uuid for lines in families.values() for game in _all_but_standing(lines))
    return replaced.union(others)


def _all_but_standing(lines: list[Summary]) -> Iterable[Summary]:
    return sorted(lines, key=_precedence)[1:] if len(lines) > 1 else ()


def _precedence(game: Summary) -> tuple[object, ...]:
    """The first win, one on time before one that is late; or else a line that is still open."""
    if game.status == "won":
        return 0, game.kind == "archive", game.played_at, game.uuid
    if game.status == "playing":
        # Not by when it was last played, which changes with moves that the statistics never see.
        return 1, game.started_at, game.uuid
    return 2, game.started_at, _PAST - game.played_at, game.uuid
