"""The counts and records of one `TallyScope`."""

from collections.abc import Callable
from dataclasses import dataclass, field

from games.stats.facts import Win
from games.stats.streaks import Streaks


@dataclass(slots=True)
class Tally:
    played: int = 0
    won: int = 0
    clean_wins: int = 0
    timed_wins: int = 0
    """The wins that have a `Win.time_ms`. Only their times are in `total_time_ms`."""
    total_time_ms: int = 0
    best_time_ms: int | None = None
    best_score: int | None = None
    fewest_moves: int | None = None
    streaks: Streaks = field(default_factory=Streaks)

    def add_win(self, win: Win) -> None:
        self.won += 1
        self.clean_wins += win.clean
        if win.time_ms is not None:
            self.timed_wins += 1
            self.total_time_ms += win.time_ms
        self.best_time_ms = _better(min, self.best_time_ms, win.time_ms)
        self.best_score = _better(max, self.best_score, win.score)
        self.fewest_moves = _better(min, self.fewest_moves, win.moves)

    def figures(self) -> dict[str, float | None]:
        """What a player is shown."""
        return {
            "played": self.played,
            "won": self.won,
            "win_rate": self.won / self.played if self.played else None,
            "current_streak": self.streaks.current,
            "best_streak": self.streaks.best,
            "best_score": self.best_score,
            "best_time_ms": self.best_time_ms,
            "average_time_ms": self.total_time_ms // self.timed_wins if self.timed_wins else None,
            "fewest_moves": self.fewest_moves,
            "clean_wins": self.clean_wins,
        }


def _better(pick: Callable[[list[int]], int], *values: int | None) -> int | None:
    known = [value for value in values if value is not None]
    return pick(known) if known else None
