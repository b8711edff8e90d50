"""Runs of wins, and runs of days."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from games.stats.facts import GameOutcome, TallyScope

_DAY = dt.timedelta(days=1)


@dataclass(slots=True)
class AdjacentRun:
    """What lies on one side of a game: so many wins, and then either a loss or nothing."""

    wins: int = 0
    ends_in_loss: bool = False


def find_adjacent_runs(
    games: Iterable[tuple[tuple[TallyScope, ...], bool]], scopes: Iterable[TallyScope]
) -> dict[TallyScope, AdjacentRun]:
    """Follow decided games, as (scopes, won), only as far as the first loss in each scope."""
    sides = {scope: AdjacentRun() for scope in scopes}
    running = set(sides)
    for game_scopes, won in games if running else ():
        for scope in running.intersection(game_scopes):
            if won:
                sides[scope].wins += 1
            else:
                sides[scope].ends_in_loss = True
                running.remove(scope)
        if not running:
            break
    return sides


@dataclass(slots=True)
class Streaks:
    current: int = 0
    runs: Counter[int] = field(default_factory=Counter)
    """How many runs of each length there are. When a late loss cuts the best, the next is here."""

    @property
    def best(self) -> int:
        return max(self.runs, default=0)

    def change(
        self, before: GameOutcome, after: GameOutcome, earlier_wins: int, later: AdjacentRun
    ) -> None:
        """Give a new outcome to one game, anywhere in the order. Only its own run is touched."""
        runs = _runs_around(after, earlier_wins, later.wins)
        self.runs.update(filter(None, runs))
        self.runs -= Counter(_runs_around(before, earlier_wins, later.wins))
        if not later.ends_in_loss:
            self.current = runs[-1]


def _runs_around(outcome: GameOutcome, earlier: int, later: int) -> list[int]:
    return [earlier, later] if outcome == "lost" else [earlier + (outcome == "won") + later]


@dataclass(frozen=True, slots=True)
class DailyStreak:
    runs: tuple[tuple[dt.date, int], ...] = ()
    """The last day and the length of each, in order."""
    best: int = 0

    @classmethod
    def over(cls, days: Iterable[dt.date]) -> Self:
        streak = cls()
        for day in sorted(days):
            streak = streak.then(day)
        return streak

    @property
    def last_day(self) -> dt.date | None:
        return self.runs[-1][0] if self.runs else None

    def then(self, day: dt.date) -> Self:
        """With a win on `day`, which is not before `last_day`."""
        if day == self.last_day:
            return self
        runs = list(self.runs)
        length = 1 + (runs.pop()[1] if day - _DAY == self.last_day else 0)
        return type(self)((*runs, (day, length)), max(self.best, length))

    def current(self, today: dt.date) -> int:
        """A streak lives until a whole day has passed without a win. Deals won early hide none."""
        return max((length for end, length in self.runs if end + _DAY >= today), default=0)
