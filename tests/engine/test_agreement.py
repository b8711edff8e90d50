"""The Python and TypeScript engines follow the shared vectors and agree with each other."""

import json
import random
from pathlib import Path

import pytest

from games.engine import MAX_DEAL, VARIANTS, can_turn_a_card, is_blocked
from tests.support.games import VECTORS, WINS
from tests.support.trace import python_trace, random_log, typescript_traces


@pytest.mark.parametrize("game", VECTORS, ids=lambda game: game["name"])
def test_the_engine_follows_the_vectors(game):
    log = [step[0] for step in game["steps"]]
    trace = python_trace({**game, "log": log})
    first, *states = trace["states"]
    assert first == game["first"]
    assert [[s["score"], s["status"], s["legal"]] for s in states] == [s[1:] for s in game["steps"]]
    assert states[-1] == game["last"]
    assert trace["digest"] == game["digest"]


def test_the_deals_that_do_not_open_follow_the_vectors():
    vectors = json.loads((Path(__file__).parents[1] / "vectors/openings.json").read_text())
    deals = range(1, vectors["last"] + 1)
    closed = {key: [n for n in deals if not can_turn_a_card(VARIANTS[key], n)] for key in VARIANTS}
    assert closed == vectors["closed"]


def random_entry(chance):
    source, target = chance.randint(0, 11), chance.randint(1, 10)
    return chance.choice(
        [
            f"t{source}-t{target}:{chance.randint(0, 9)}",
            f"t{source}-f",
            f"f{chance.choice('CDHSX')}-t{target}",
            f"t{target}-f\n",
            "undo",
        ]
    )


def test_the_engines_agree_on_random_games_and_on_what_they_refuse():
    chance = random.Random(1949)
    games = [{**win._asdict(), "log": [*win.line, "undo", "hint"]} for win in WINS.values()]
    for variant in list(VARIANTS) * 40:
        deal = chance.randint(1, MAX_DEAL)
        if not is_blocked(VARIANTS[variant], deal):
            log = random_log(variant, deal, 100, deal) + [random_entry(chance) for _ in range(40)]
            games.append({"variant": variant, "deal": deal, "log": log})
    for game, trace in zip(games, typescript_traces(games), strict=True):
        assert trace == python_trace(game), (game["variant"], game["deal"])
