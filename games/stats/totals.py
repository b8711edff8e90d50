"""All of one player's statistics, and the form in which they are stored."""

import datetime as dt
from collections import Counter
from collections.abc import Iterable
from dataclasses import dataclass, field, fields
from typing import Any, Self
from uuid import UUID

from games.stats.branches import uncounted
from games.stats.facts import CountableGame, GameFacts, TallyScope, facts_of
from games.stats.streaks import AdjacentRun, DailyStreak, Streaks
from games.stats.tally import Tally

FORMAT = 1
"""The version of the JSON that `Totals.dump` writes. Totals of any other version are recounted."""
_NUMBER_FIELDS = [each.name for each in fields(Tally) if each.name != "streaks"]


@dataclass(slots=True)
class Totals:
    """A tally for each scope in which the player has played, and the daily streak."""

    tallies: dict[TallyScope, Tally] = field(default_factory=dict)
    daily: DailyStreak = field(default_factory=DailyStreak)
    uncounted: set[UUID] = field(default_factory=set)
    """The games that do not count. Stored so that updating a streak can skip them."""

    def of(self, scope: TallyScope) -> Tally:
        """The scope's tally. An empty one is added if there is none yet."""
        if scope not in self.tallies:
            self.tallies[scope] = Tally()
        return self.tallies[scope]

    def add_game(self, game: GameFacts) -> None:
        for scope in game.scopes:
            self.of(scope).played += 1

    def add_win(self, game: GameFacts) -> None:
        """Does nothing unless the game is won."""
        if game.win:
            for scope in game.scopes:
                self.of(scope).add_win(game.win)

    def dump(self) -> dict[str, Any]:
        return {
            "format": FORMAT,
            "tallies": {"/".join(scope): _dump(tally) for scope, tally in self.tallies.items()},
            "daily": {
                "runs": [[end.isoformat(), length] for end, length in self.daily.runs],
                "best": self.daily.best,
            },
            "uncounted": sorted(game.hex for game in self.uncounted),
        }

    @classmethod
    def load(cls, stored: Any) -> Self | None:
        """Reads what `dump` wrote. Returns None if it cannot, and the caller then recounts."""
        try:
            daily, tallies = stored["daily"], stored["tallies"]
            runs = tuple((dt.date.fromisoformat(end), length) for end, length in daily["runs"])
            totals = cls(
                {TallyScope(*name.split("/")): _load(tally) for name, tally in tallies.items()},
                DailyStreak(runs, daily["best"]),
                {UUID(game) for game in stored.get("uncounted", ())},
            )
            return totals if stored["format"] == FORMAT else None
        except (AttributeError, KeyError, TypeError, ValueError):
            return None


def _dump(tally: Tally) -> dict[str, Any]:
    runs = {str(length): times for length, times in tally.streaks.runs.items()}
    counts = {name: getattr(tally, name) for name in _NUMBER_FIELDS}
    return {**counts, "current_streak": tally.streaks.current, "runs": runs}


def _load(stored: dict[str, Any]) -> Tally:
    runs = Counter({int(length): times for length, times in stored["runs"].items()})
    counts = {name: stored[name] for name in _NUMBER_FIELDS}
    return Tally(**counts, streaks=Streaks(stored["current_streak"], runs))


def count(games: Iterable[CountableGame], since: dt.datetime | None) -> Totals:
    """Count all games started since `since`. The daily streak ignores `since`."""
    played = [game for game in games if game.played]
    totals = Totals(uncounted=uncounted(played))
    counted = filter(None, (facts_of(game) for game in played if game.uuid not in totals.uncounted))
    ordered = sorted(counted, key=lambda game: (game.started_at, game.uuid))
    totals.daily = DailyStreak.from_days(game.streak_day for game in ordered if game.streak_day)
    for game in ordered:
        if since and game.started_at < since:
            continue
        totals.add_game(game)
        totals.add_win(game)
        for scope in game.scopes:
            streaks = totals.of(scope).streaks
            # The games come in order, so the current streak precedes this one and nothing follows.
            streaks.change("open", game.outcome, streaks.current, AdjacentRun())
    return totals
