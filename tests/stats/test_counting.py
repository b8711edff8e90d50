"""The counting itself, against the vectors that the page's counting must also meet."""

import datetime as dt
import json
from pathlib import Path
from types import SimpleNamespace
from uuid import UUID

import pytest

from games.stats import TallyScope, Totals, count

VECTORS = json.loads((Path(__file__).parents[1] / "vectors/stats.json").read_text())

STORED_BY_1_0 = {
    "format": 1,
    "tallies": {
        "yukon/all": {
            "played": 9,
            "won": 6,
            "clean_wins": 2,
            "timed_wins": 5,
            "total_time_ms": 1500000,
            "best_time_ms": 210000,
            "best_score": 625,
            "fewest_moves": 94,
            "current_streak": 1,
            "runs": {"1": 2, "4": 1},
        }
    },
    "daily": {"runs": [["2026-02-20", 3], ["2026-03-02", 2]], "best": 3},
}


def moment(ms):
    return dt.datetime.fromtimestamp(0, dt.UTC) + dt.timedelta(milliseconds=ms)


def id_of(game):
    return UUID(int=game.line << 96 | game.id)


def totals_of(case):
    games = [SimpleNamespace(**VECTORS["defaults"] | game) for game in case["games"]]
    for game in games:
        game.uuid, game.continues = id_of(game), game.continues and UUID(int=game.continues)
        game.played_at = moment(getattr(game, "played_at", game.started_at))
        game.started_at = moment(game.started_at)
        game.date = game.date and dt.date.fromisoformat(game.date)
    return count(games, moment(case["since"]) if "since" in case else None)


@pytest.mark.parametrize("case", VECTORS["cases"], ids=lambda case: case["name"])
def test_counts_match_the_vectors(case):
    totals = totals_of(case)
    for scope, expected in case["figures"].items():
        figures = totals.of(TallyScope(*scope.split("/"))).figures()
        assert {name: figures[name] for name in expected} == expected, scope
    if "daily" in case:
        current = totals.daily.current(dt.date.fromisoformat(case["today"]))
        assert {"current": current, "best": totals.daily.best} == case["daily"]
    assert Totals.load(json.loads(json.dumps(totals.dump()))) == totals


def test_totals_stored_by_the_first_release_still_open():
    totals = Totals.load(STORED_BY_1_0)
    figures = totals.of(TallyScope("yukon", "all")).figures()
    assert (figures["won"], figures["best_streak"], figures["average_time_ms"]) == (6, 4, 300_000)
    assert totals.daily.current(dt.date(2026, 3, 3)) == 2


@pytest.mark.parametrize("stored", [None, [], {}, "x", STORED_BY_1_0 | {"format": 2}])
def test_unreadable_totals_differ_from_empty_ones(stored):
    assert Totals.load(stored) is None
