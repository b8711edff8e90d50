"""Real games for the statistics to count, written through the real services."""

import datetime as dt
from uuid import uuid4

from games.models import Player
from games.services import logs, new_games, stats
from games.stats import ALL, TallyScope
from tests.support.games import LOST, WINS

START = dt.datetime(2026, 3, 2, 12, tzinfo=dt.UTC)
WIN = WINS["yukon"]
RESIGNED = WIN._replace(line=[WIN.line[0], "resign"])
OPEN = WIN._replace(line=WIN.line[:1])
LETTERS = {"W": WIN, "L": LOST, "R": RESIGNED, "O": OPEN}


def upload(player_id, known, *, minute=0, elapsed_ms=300_000, **fields):
    defaults = {"id": uuid4(), "kind": "random", "started_at": START + dt.timedelta(minutes=minute)}
    new = new_games.NewGame(variant=known.variant, deal=known.deal, **defaults | fields)
    return new_games.upload(player_id, new, logs.Addition(0, known.line, elapsed_ms=elapsed_ms))


def upload_run(player_id, letters):
    """A game a minute, one for each letter: Won, Lost, Resigned or Open."""
    return [upload(player_id, LETTERS[letter], minute=at) for at, letter in enumerate(letters)]


def append(game, *entries):
    return logs.append(game.player_id, game.uuid, logs.Addition(game.revision, entries))


def stored_figures(player_id):
    return stats.stored(Player.objects.get(pk=player_id)).of(TallyScope(ALL, ALL)).figures()
