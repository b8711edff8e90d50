"""Fills a database with a believable history, for the benchmark and for looking at the panels."""

import datetime as dt
import random
from functools import cache
from uuid import UUID

from django.forms.models import model_to_dict
from django.utils import timezone

from games.engine import DAILY_VARIANTS, VARIANTS, format_entry
from games.models import Game
from games.services import daily, players, stats
from games.solver import catalogue

_SHARES = {"yukon": 6, "russian": 2, "double": 1}
_WIN_RATES = {"yukon": 0.62, "russian": 0.22, "double": 0.4}


@cache
def _columns(key, deal, ending):
    """The derived columns of a real log. Replaying one for each of 10,000 games is too slow."""
    line = [format_entry(move) for move in catalogue.winning_line(VARIANTS[key], deal)]
    part = line[: 5 + deal % 30]
    logs = {
        "clean": line,
        "won": [*part, "undo", "hint", *line[len(part) - 1 :]],
        "resigned": [*part, "resign"],
        "playing": part,
    }
    game = Game(variant=key, deal=deal)
    game.set_log(logs[ending])
    return model_to_dict(game, exclude=["id", "player"]) | {"snapshot": game.snapshot}


def _game(rng, player_id, started_at, skill, daily_key=None):
    key = daily_key or rng.choices(list(_SHARES), list(_SHARES.values()))[0]
    if daily_key:
        late = rng.random() < 0.1
        kind, date, rate = "archive" if late else "daily", started_at.date(), 0.9
        deal = catalogue.daily_deal(VARIANTS[key], date).deal
    else:
        kind, date, rate = rng.choice(["random", "winnable"]), None, skill * _WIN_RATES[key]
        deal = rng.choice(catalogue.winnable_deals(VARIANTS[key], "easy")[:8])
    if rng.random() < rate:
        ending, minutes = rng.choice(["clean", "won", "won"]), rng.lognormvariate(1.8, 0.35)
    else:
        ending, minutes = (
            "playing" if date or rng.random() < 0.05 else "resigned",
            rng.uniform(1, 4),
        )
    elapsed = dt.timedelta(seconds=round(60 * minutes * VARIANTS[key].decks))
    own = {
        "uuid": UUID(int=rng.getrandbits(128), version=4),
        "kind": kind,
        "date": date,
        "started_at": started_at,
        "played_at": started_at + elapsed,
        "elapsed_ms": 1000 * elapsed.seconds,
    }
    return Game(player_id=player_id, **_columns(key, deal, ending) | own)


def seed_history(player_id, games, days=300, daily_days=40):
    """Create games over the last `days`, by a player who improves and likes the dailies."""
    rng = random.Random(games)
    now = timezone.now().replace(microsecond=0) - dt.timedelta(hours=1)
    rows = []
    for ago in range(1, daily_days + 1):
        started_at = now - dt.timedelta(days=ago)
        if daily.is_offered(started_at.date()):
            keys = rng.sample(list(DAILY_VARIANTS), rng.choice([0, 1, 1, 1, 1, 1, 2, 2, 3, 3]))
            rows += [_game(rng, player_id, started_at, 1, key) for key in keys]
    keenness = [max(0, rng.gauss(0.6, 1)) for _ in range(days)]
    for ago in rng.choices(range(days), keenness, k=games - len(rows)):
        started_at = now - dt.timedelta(days=ago, seconds=rng.randrange(4 * 3600))
        rows.append(_game(rng, player_id, started_at, 1 - 0.6 * ago / days))
    with players.locked(player_id) as player:
        Game.objects.bulk_create(rows, batch_size=500)
        players.repair_totals(player)
        stats.rebuild(player)
