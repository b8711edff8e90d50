"""Keeps each player's stored statistics equal to a recount of their games.

Whatever writes here runs in the transaction that changed the games, with the player's row locked.
Only the recount of a long history waits until after the commit. Meanwhile the row holds a random
mark in place of figures. Every change that counts replaces the mark, so a recount that finds its
mark still there has missed nothing.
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
"""So many games can be counted with the lock held."""

_MARK = "recount"
_SUMMARY = tuple(stats.CountableGame.__annotations__)
# Growing, since the reader usually stops within the first.
_PAGE_SIZES = (64, 512, 4096, 8192)


class _TooFar(Exception):
    """Mending a streak would read more games than there is time for."""


def facts_of(game: Game) -> GameFacts | None:
    """What `record` needs to know of a game as it was. Makes no query."""
    return stats.facts_of(game)


def record(game: Game, before: GameFacts | None) -> None:
    """Count the change to a game that has just been saved; `before` is None if it is new."""
    after = facts_of(game)
    if after is None or after == before:
        return
    row = Statistics.objects.filter(pk=game.player_id)
    kept, since = next(iter(row.values_list("totals", "player__stats_since")), (None, None))
    totals = Totals.load(kept)
    # A record cannot be taken back, and one line of a game may take another out of the count.
    is_amendment = before.win if before else game.continues
    if totals is None or is_amendment or game.uuid in totals.uncounted or _has_other_lines(game):
        rebuild(game.player)
        return
    try:
        _advance(totals, _History(game.player_id, since, totals.uncounted), before, after)
        row.update(totals=totals.dump())
    except _TooFar:
        rebuild(game.player)


def _has_other_lines(game: Game) -> bool:
    alike = {"date": game.date} if game.date else {"started_at": game.started_at}
    others = _played(game.player_id).filter(deal=game.deal, **alike).exclude(pk=game.pk)
    return stats.branch_group_key(game) in map(stats.branch_group_key, _summaries(others))


def _played(player_id: UUID) -> QuerySet[Game]:
    return Game.objects.filter(player=player_id, played=True)


def _summaries(games: QuerySet[Game]) -> Iterator[stats.CountableGame]:
    return games.values_list(*_SUMMARY, named=True).iterator()


def rebuild(player: Player) -> None:
    """Count a locked player's games again: at once if they are few, else after the commit."""
    if player.game_count <= SHORT_HISTORY:
        Statistics(player=player, totals=recount(player).dump()).save()
    else:
        transaction.on_commit(partial(_finish_recount, player.pk, invalidate(player)))


def invalidate(player: Player) -> dict[str, str]:
    """Have readers count for themselves until the next `rebuild`. Gives the mark."""
    mark = {_MARK: uuid4().hex}
    Statistics(player=player, totals=mark).save()
    return mark


def is_invalidated(player: Player) -> bool:
    return Statistics.objects.filter(pk=player.pk, totals__has_key=_MARK).exists()


def _finish_recount(player_id: UUID, mark: dict[str, str]) -> None:
    with suppress(PlayerGone):
        totals = recount(players.get(player_id)).dump()
        with players.locked(player_id):
            Statistics.objects.filter(pk=player_id, totals=mark).update(totals=totals)


def recount(player: Player) -> Totals:
    return stats.count(_summaries(_played(player.pk)), player.stats_since)


def read(player: Player) -> Totals:
    return stored(player) or recount(player)


def stored(player: Player) -> Totals | None:
    """None until the player's first move, during a recount, and if the row is unreadable."""
    row = Statistics.objects.filter(pk=player.pk)
    return Totals.load(row.values_list("totals", flat=True).first())


class _History:
    """The queries that counting makes of one player's games."""

    def __init__(self, player_id: UUID, since: dt.datetime | None, uncounted: set[UUID]) -> None:
        self.since = since
        self._played = _played(player_id)
        self._uncounted = uncounted

    def streak_days(self) -> Iterator[dt.date]:
        won = self._played.filter(kind="daily", status="won").values_list("uuid", "date")
        return (date for game, date in won if date and game not in self._uncounted)

    def results(
        self, side: Literal["lt", "gt"], of: GameFacts
    ) -> Iterator[tuple[tuple[TallyScope, ...], bool]]:
        """The scopes of each ended game before or after one, and whether it won, nearest first."""
        # The first condition adds nothing to the second, but lets the index start at this game.
        games = self._played.filter(
            Q(**{f"started_at__{side}e": of.started_at}),
            Q(**{f"started_at__{side}": of.started_at}) | Q(**{f"uuid__{side}": of.uuid}),
            ~Q(status="playing"),
        )
        if self.since:
            games = games.filter(started_at__gte=self.since)
        order = ("started_at", "uuid") if side == "gt" else ("-started_at", "-uuid")
        rows = games.order_by(*order).values_list("uuid", "variant", "kind", "status")
        start = 0
        for size in _PAGE_SIZES:
            page = list(rows[start : start + size])
            for game, variant, kind, status in page:
                if game not in self._uncounted:
                    yield stats.scopes_of(variant, kind), status == "won"
            if len(page) < size:
                return
            start += size
        raise _TooFar


def _advance(totals: Totals, history: _History, before: GameFacts | None, after: GameFacts) -> None:
    if day := after.streak_day:
        in_order = day >= (totals.daily.last_day or day)
        totals.daily = (
            totals.daily.then(day) if in_order else DailyStreak.over(history.streak_days())
        )
    if history.since and after.started_at < history.since:
        return
    if before is None:
        totals.add_game(after)
    totals.add_win(after)
    was = before.outcome if before else "open"
    if was != after.outcome:
        _mend_streaks(totals, history, after, was)


def _mend_streaks(
    totals: Totals, history: _History, game: GameFacts, was: stats.GameOutcome
) -> None:
    """Read no more games than the runs of wins on either side of this one."""
    later = stats.find_adjacent_runs(history.results("gt", game), game.scopes)
    # Where the game lies within the current streak, that streak's length tells the rest.
    unknown = [scope for scope in game.scopes if was == "lost" or later[scope].ends_in_loss]
    earlier = stats.find_adjacent_runs(history.results("lt", game), unknown)
    for scope in game.scopes:
        streaks = totals.of(scope).streaks
        wins = earlier[scope].wins if scope in unknown else streaks.current - later[scope].wins
        streaks.change(was, game.outcome, wins, later[scope])
