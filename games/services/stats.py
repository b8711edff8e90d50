"""Keeps each player's stored statistics equal to a recount of their games.

Whatever writes here runs in the transaction that changed the games, with the player's row locked.
"""

import datetime as dt
from collections.abc import Iterator

from django.db.models import QuerySet

from games import stats
from games.models import Game, Player, Statistics
from games.stats import DailyStreak, Facts, Scope, Totals


def facts(game: Game) -> Facts | None:
    """What `record` needs to know of a game as it was. Makes no query."""
    return stats.facts_of(game)


def record(game: Game, before: Facts | None) -> None:
    """Count the change to a game that has just been saved; `before` is None if it is new."""
    after = facts(game)
    if after is None or after == before:
        return
    player = game.player
    totals = stored(player)
    # A record cannot be taken back, and a continuation takes another game out of the count.
    if totals is None or (before.win if before else game.continues):
        rebuild(player)
    elif not _continuations(player).filter(continues=game.uuid).exists():
        _advance(totals, player, before, after)
        Statistics.objects.filter(pk=player.pk).update(totals=totals.dump())


def rebuild(player: Player) -> None:
    Statistics(player=player, totals=recount(player).dump()).save()


def recount(player: Player) -> Totals:
    games = _counted(player).defer("log", "snapshot", "played_at").iterator()
    return stats.count(filter(None, map(facts, games)), player.stats_since)


def read(player: Player) -> Totals:
    return stored(player) or recount(player)


def stored(player: Player) -> Totals | None:
    """None until the player's first move, and if the row is unreadable."""
    return Totals.load(
        Statistics.objects.filter(pk=player.pk).values_list("totals", flat=True).first()
    )


def _continuations(player: Player) -> QuerySet[Game]:
    return Game.objects.filter(player=player, played=True, continues__isnull=False)


def _counted(player: Player) -> QuerySet[Game]:
    replaced = _continuations(player).values("continues")
    return Game.objects.filter(player=player, played=True).exclude(uuid__in=replaced)


def _advance(totals: Totals, player: Player, before: Facts | None, after: Facts) -> None:
    if after.streak_day:
        totals.daily = _daily_streak(totals.daily, player, after.streak_day)
    if player.stats_since and after.started_at < player.stats_since:
        return
    if before is None:
        totals.add_game(after)
    totals.add_win(after)
    was = before.outcome if before else "open"
    if was != after.outcome:
        _mend_streaks(totals, player, after, was)


def _daily_streak(streak: DailyStreak, player: Player, day: dt.date) -> DailyStreak:
    if streak.last_day is None or day >= streak.last_day:
        return streak.then(day)
    won = _counted(player).filter(kind="daily", status="won").values_list("date", flat=True)
    return DailyStreak.over(filter(None, won))


def _mend_streaks(totals: Totals, player: Player, game: Facts, was: stats.Outcome) -> None:
    """Read no more games than the runs of wins on either side of this one."""
    ended = _counted(player).exclude(status="playing").order_by("started_at", "uuid")
    moment, uuid = game.started_at, game.uuid
    following = ended.filter(started_at__gte=moment).exclude(started_at=moment, uuid__lte=uuid)
    later = stats.look_along(_results(following), game.scopes)

    # Where the game lies within the current streak, that streak's length tells the rest.
    unknown = [scope for scope in game.scopes if was == "lost" or later[scope].ends_in_loss]
    preceding = ended.filter(started_at__lte=moment).exclude(started_at=moment, uuid__gte=uuid)
    if player.stats_since:
        preceding = preceding.filter(started_at__gte=player.stats_since)
    earlier = stats.look_along(_results(preceding.reverse()), unknown)

    for scope in game.scopes:
        streaks = totals.tallies[scope].streaks
        wins = earlier[scope].wins if scope in unknown else streaks.current - later[scope].wins
        streaks.change(was, game.outcome, wins, later[scope])


def _results(games: QuerySet[Game]) -> Iterator[tuple[tuple[Scope, ...], bool]]:
    """Fetched in growing pages, since the reader usually stops within the first."""
    rows = games.values_list("variant", "kind", "status")
    start, size = 0, 64
    while True:
        page = list(rows[start : start + size])
        yield from ((stats.scopes_of(variant, kind), end == "won") for variant, kind, end in page)
        if len(page) < size:
            return
        start, size = start + size, size * 8
