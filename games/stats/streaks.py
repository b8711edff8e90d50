"""Winning streaks, and the streak of days on which the daily deal was won.

A run is a sequence of wins with no loss between them, in the order in which the games were started.
Games that are still open are skipped. For the daily streak, a run is a sequence of days.
"""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field
from typing import Self

from games.stats.facts import GameOutcome, TallyScope

_DAY = dt.timedelta(days=1)


@dataclass(slots=True)
class AdjacentRun:
    """The run of wins just before or after a game. It ends at a loss or at the last game."""

    wins: int = 0
    ends_in_loss: bool = False


def find_adjacent_runs(
    games: Iterable[tuple[tuple[TallyScope, ...], bool]], scopes: Iterable[TallyScope]
) -> dict[TallyScope, AdjacentRun]:
    """Read ended games, given as (scopes, won), only as far as the first loss in each scope."""
    runs = {scope: AdjacentRun() for scope in scopes}
    unfinished = set(runs)
    if not unfinished:
        return runs  # Reading even one of `games` may cost a query.
    for game_scopes, won in games:
        for scope in unfinished.intersection(game_scopes):
            if won:
                runs[scope].wins += 1
            else:
                runs[scope].ends_in_loss = True
                unfinished.remove(scope)
        if not unfinished:
            break
    return runs


@dataclass(slots=True)
class Streaks:
    current: int = 0
    runs: Counter[int] = field(default_factory=Counter)
    """The number of runs of each length. If a loss splits the best run, this gives the new best."""

    @property
    def best(self) -> int:
        return max(self.runs, default=0)

    def change(
        self, before: GameOutcome, after: GameOutcome, earlier_wins: int, later: AdjacentRun
    ) -> None:
        """Change the outcome of one game, anywhere in the order, given the wins around it."""
        old_runs = _runs_around(before, earlier_wins, later.wins)
        new_runs = _runs_around(after, earlier_wins, later.wins)
        self.runs.update(filter(None, new_runs))  # A run of no wins is not stored.
        self.runs -= Counter(old_runs)
        if not later.ends_in_loss:
            self.current = new_runs[-1]


def _runs_around(outcome: GameOutcome, earlier: int, later: int) -> list[int]:
    """The lengths of the runs at one game. A loss splits the wins around it into two runs."""
    if outcome == "lost":
        return [earlier, later]
    own_win = 1 if outcome == "won" else 0
    return [earlier + own_win + later]


@dataclass(frozen=True, slots=True)
class DailyStreak:
    runs: tuple[tuple[dt.date, int], ...] = ()
    """The last day and the length of each run, oldest first."""
    best: int = 0

    @classmethod
    def from_days(cls, days: Iterable[dt.date]) -> Self:
        streak = cls()
        for day in sorted(days):
            streak = streak.with_win(day)
        return streak

    @property
    def last_day(self) -> dt.date | None:
        return self.runs[-1][0] if self.runs else None

    def with_win(self, day: dt.date) -> Self:
        """The streak after a win on `day`, which must not be before `last_day`."""
        if day == self.last_day:
            return self
        runs = list(self.runs)
        extends_last_run = day - _DAY == self.last_day
        length = 1 + (runs.pop()[1] if extends_last_run else 0)
        return type(self)((*runs, (day, length)), max(self.best, length))

    def current(self, today: dt.date) -> int:
        """The length of the current run. A run is current until a whole day passes without a win.

        A daily that was won ahead of its date may start a second current run. The longest counts.
        """
        return max((length for end, length in self.runs if end + _DAY >= today), default=0)
