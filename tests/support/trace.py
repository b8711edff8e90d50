"""Plays logs through either engine and describes each state in one comparable form."""

import json
import random
import subprocess
from pathlib import Path

from games.engine import (
    VARIANTS,
    RuleError,
    digest,
    format_card,
    format_entry,
    legal_moves,
    new_game,
)

FRONTEND = Path(__file__).parents[2] / "frontend"


def column_texts(position):
    return [
        "|".join(" ".join(map(format_card, part)) for part in (cards[:down], cards[down:]))
        for cards, down in position.columns
    ]


def describe(state):
    position = state.position
    return {
        "columns": column_texts(position),
        "foundations": list(position.foundations),
        "score": position.score,
        "moves": state.moves,
        "status": state.status,
        "legal": " ".join(map(format_entry, legal_moves(position))),
    }


def python_trace(game):
    """The state before and after each entry. A refused entry leaves its error in its place."""
    state = new_game(VARIANTS[game["variant"]], game["deal"])
    states = [describe(state)]
    for entry in game["log"]:
        try:
            state = state.extend([entry])
            states.append(describe(state))
        except RuleError as error:
            states.append({"refused": type(error).__name__})
    return {"states": states, "digest": digest(game["log"])}


def typescript_traces(games):
    answer = subprocess.run(
        ["npm", "--prefix", FRONTEND, "run", "-s", "trace"],
        input=json.dumps(games),
        stdout=subprocess.PIPE,
        text=True,
        check=True,
    )
    return json.loads(answer.stdout)


def random_log(variant, deal, length, seed):
    """Mostly legal moves, with undos, hints, peeks and resignations among them."""
    chance = random.Random(seed)
    state = new_game(VARIANTS[variant], deal)
    log = []
    while len(log) < length and state.status != "won":
        moves = [format_entry(move) for move in legal_moves(state.position)]
        words = ["hint", "peek", "resign", *["undo"] * 5 * bool(state.moves)]
        log.append(chance.choice(moves if moves and chance.random() < 0.85 else words))
        state = state.extend(log[-1:])
    return log
