"""Keeps each player's stored statistics equal to a recount of their games.

The statistics are updated in the transaction that changed the games, with the player's row locked.
Most changes are applied incrementally. The rest need a recount of all the player's games.

Recounting a long history is too slow for a transaction, so it runs after the commit. Until it ends,
the row holds a random marker in place of figures, and readers count for themselves. Any further
change replaces the marker, so a recount that finds its own marker still there has missed nothing.
"""

import datetime as dt
from collections.abc import Iterator
from contextlib import suppress
from functools import partial
from typing import Literal
from uuid import UUID, uuid4

from django.db import transaction
from django.db.models import Q, QuerySet

from games import stats
from games.models import Game, Player, Statistics
from games.services import players
from games.services.errors import PlayerGone
from games.stats import DailyStreak, GameFacts, TallyScope, Totals

SHORT_HISTORY = 1_000
"""Up to this many games are recounted inside the transaction."""

_MARKER_KEY = "recount"
_COUNTED_COLUMNS = tuple(stats.CountableGame.__annotations__)
# The games of a streak are read in pages of these sizes. The first page usually reaches its end.
_PAGE_SIZES = (64, 512, 4096, 8192)


class _StreakTooLong(Exception):
    """Updating a streak would read too many games for one transaction."""


def facts_of(game: Game) -> GameFacts | None:
    """Call this before changing a game, and pass the result to `record`. It makes no query."""
    return stats.facts_of(game)


def record(game: Game, before: GameFacts | None) -> None:
    """Count the change to a game that has just been saved; `before` is None if it is new."""
    after = facts_of(game)
    if after is None or after == before:
        return
    row = Statistics.objects.filter(pk=game.player_id)
    stored_totals, since = next(
        iter(row.values_list("totals", "player__stats_since")), (None, None)
    )
    totals = Totals.load(stored_totals)
    # An incremental update can only add. These cases may take away a record or a counted game.
    changes_a_win = before is not None and before.win is not None
    replaces_a_game = before is None and game.continues is not None
    if (
        totals is None
        or changes_a_win
        or replaces_a_game
        or game.uuid in totals.uncounted
        or _has_other_branches(game)
    ):
        rebuild(game.player)
        return
    try:
        _apply_change(totals, _History(game.player_id, since, totals.uncounted), before, after)
        row.update(totals=totals.dump())
    except _StreakTooLong:
        rebuild(game.player)


def _has_other_branches(game: Game) -> bool:
    same_start = {"date": game.date} if game.date else {"started_at": game.started_at}
    others = _played(game.player_id).filter(deal=game.deal, **same_start).exclude(pk=game.pk)
    return stats.branch_group_key(game) in map(stats.branch_group_key, _countable(others))


def _played(player_id: UUID) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, played=True)


def _countable(games: QuerySet[Game]) -> Iterator[stats.CountableGame]:
    return games.values_list(*_COUNTED_COLUMNS, named=True).iterator()


def rebuild(player: Player) -> None:
    """Count a locked player's games again: at once if they are few, else after the commit."""
    if player.game_count <= SHORT_HISTORY:
        Statistics(player=player, totals=recount(player).dump()).save()
    else:
        transaction.on_commit(partial(_finish_recount, player.pk, invalidate(player)))


def invalidate(player: Player) -> dict[str, str]:
    """Replace the stored figures with a marker until the next `rebuild`. Returns the marker."""
    marker = {_MARKER_KEY: uuid4().hex}
    Statistics(player=player, totals=marker).save()
    return marker


def is_invalidated(player: Player) -> bool:
    return Statistics.objects.filter(pk=player.pk, totals__has_key=_MARKER_KEY).exists()


def _finish_recount(player_id: UUID, marker: dict[str, str]) -> None:
    with suppress(PlayerGone):
        totals = recount(players.get(player_id)).dump()
        with players.locked(player_id):
            Statistics.objects.filter(pk=player_id, totals=marker).update(totals=totals)


def recount(player: Player) -> Totals:
    return stats.count(_countable(_played(player.pk)), player.stats_since)


def read(player: Player) -> Totals:
    return stored(player) or recount(player)


def stored(player: Player) -> Totals | None:
    """None until the player's first move, during a recount, and if the row is unreadable."""
    row = Statistics.objects.filter(pk=player.pk)
    return Totals.load(row.values_list("totals", flat=True).first())


class _History:
    """The queries that an incremental update makes on one player's games."""

    def __init__(self, player_id: UUID, since: dt.datetime | None, uncounted: set[UUID]) -> None:
        self.since = since
        self._played = _played(player_id)
        self._uncounted = uncounted

    def streak_days(self) -> Iterator[dt.date]:
        won = self._played.filter(kind="daily", status="won").values_list("uuid", "date")
        return (date for game, date in won if date and game not in self._uncounted)

    def results_beside(
        self, side: Literal["lt", "gt"], game: GameFacts
    ) -> Iterator[tuple[tuple[TallyScope, ...], bool]]:
        """(scopes, won) of each ended game before ("lt") or after ("gt") `game`, nearest first."""
        # Games are ordered by (started_at, uuid). The first condition, "lte" or "gte", keeps those
        # on this side and lets the index start at this game. The second breaks a tie by the id.
        games = self._played.filter(
            Q(**{f"started_at__{side}e": game.started_at}),
            Q(**{f"started_at__{side}": game.started_at}) | Q(**{f"uuid__{side}": game.uuid}),
            ~Q(status="playing"),
        )
        if self.since:
            games = games.filter(started_at__gte=self.since)
        order = ("started_at", "uuid") if side == "gt" else ("-started_at", "-uuid")
        rows = games.order_by(*order).values_list("uuid", "variant", "kind", "status")
        start = 0
        for size in _PAGE_SIZES:
            page = list(rows[start : start + size])
            for uuid, variant, kind, status in page:
                if uuid not in self._uncounted:
                    yield stats.scopes_of(variant, kind), status == "won"
            if len(page) < size:
                return
            start += size
        raise _StreakTooLong


def _apply_change(
    totals: Totals, history: _History, before: GameFacts | None, after: GameFacts
) -> None:
    if day := after.streak_day:
        last_day = totals.daily.last_day
        if last_day is None or day >= last_day:
            totals.daily = totals.daily.with_win(day)
        else:
            totals.daily = DailyStreak.from_days(history.streak_days())
    if history.since and after.started_at < history.since:
        return  # A game from before the reset counts only for the daily streak.
    if before is None:
        totals.add_game(after)
    totals.add_win(after)
    old_outcome = before.outcome if before else "open"
    if old_outcome != after.outcome:
        _update_streaks(totals, history, after, old_outcome)


def _update_streaks(
    totals: Totals, history: _History, game: GameFacts, old_outcome: stats.GameOutcome
) -> None:
    """Updates the streaks for the game's new outcome, reading only the runs of wins beside it."""
    later = stats.find_adjacent_runs(history.results_beside("gt", game), game.scopes)
    # For a game inside the current streak, the wins before it follow from the streak's length.
    needs_earlier = [
        scope for scope in game.scopes if old_outcome == "lost" or later[scope].ends_in_loss
    ]
    earlier = stats.find_adjacent_runs(history.results_beside("lt", game), needs_earlier)
    for scope in game.scopes:
        streaks = totals.of(scope).streaks
        earlier_wins = (
            earlier[scope].wins if scope in needs_earlier else streaks.current - later[scope].wins
        )
        streaks.change(old_outcome, game.outcome, earlier_wins, later[scope])
