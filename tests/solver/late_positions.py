"""Late positions from real deals, each with the verdict of the exhaustive search.

Both solvers are tested against them. `make positions` writes tests/vectors/positions.json.
"""

import json
import random
from itertools import count
from pathlib import Path

from tqdm import tqdm

from games.engine import (
    VARIANTS,
    Column,
    FromFoundation,
    Position,
    ToFoundation,
    deal_position,
    legal_moves,
    parse_card,
    play,
)
from tests.solver.exhaustive_search import search
from tests.support.trace import column_texts

PATH = Path(__file__).parents[1] / "vectors" / "positions.json"
WANTED = {"winnable": 60, "unwinnable": 40}
# A verdict that takes fewer states tests little.
FEWEST_STATES, MOST_STATES = 4, 600


def late_positions(variant):
    """Each stored position, with its verdict."""
    for row in json.loads(PATH.read_text())["positions"][variant.key]:
        halves = [[half.split() for half in text.split("|")] for text in row["columns"]]
        columns = [Column(tuple(map(parse_card, down + up)), len(down)) for down, up in halves]
        position = Position(variant, tuple(columns), tuple(row["foundations"]))
        yield position, "winnable" if row["winnable"] else "unwinnable"


def careless_game(variant, deal):
    """The positions of a player who likes to turn cards over, and never looks ahead."""
    rng = random.Random(deal)
    position = deal_position(variant, deal)
    idle = 0
    while idle < 10:
        yield position
        moves = [move for move in legal_moves(position) if not isinstance(move, FromFoundation)]
        if not moves:
            return
        progressing = [move for move in moves if makes_progress(position, move)]
        position = play(position, rng.choice(progressing or moves))
        idle = 0 if progressing else idle + 1


def makes_progress(position, move):
    column = position.columns[move.source]
    return isinstance(move, ToFoundation) or (column.down > 0 and move.count == len(column.up))


def is_late(position, deal):
    """Whether an Ace, 2 or 3 is still in a column, although half the face-down cards have turned.

    The share required falls for later deals, because some games are hardly ever lost so late.
    """
    turned = 1 - position.hidden / sum(position.variant.face_down)
    return min(position.foundations) < 3 and turned >= 250 / (500 + deal)


def is_quickly_lost(position):
    return len([*legal_moves(position)]) <= 4 and search(position, 60)[0] == "unwinnable"


def positions_near_the_loss(game, wanted):
    """Going back from a game's end, the earliest loss and the latest win that can be decided."""
    if not game or not (wanted["winnable"] or is_quickly_lost(game[-1])):
        return {}
    found = {}
    for position in game[::-3]:
        verdict, states = search(position, MOST_STATES)
        if verdict and wanted[verdict] and states >= FEWEST_STATES:
            found[verdict] = position
        if verdict != "unwinnable":
            break
    return found


def rows(variant):
    wanted = dict(WANTED)
    for deal in count(1):
        game = [position for position in careless_game(variant, deal) if is_late(position, deal)]
        for verdict, position in positions_near_the_loss(game, wanted).items():
            wanted[verdict] -= 1
            yield {
                "columns": column_texts(position),
                "foundations": position.foundations,
                "winnable": verdict == "winnable",
            }
        if not any(wanted.values()):
            return


def main():
    games = []
    for key, variant in VARIANTS.items():
        found = tqdm(rows(variant), key, sum(WANTED.values()))
        games.append(f' "{key}": [\n  ' + ",\n  ".join(map(json.dumps, found)) + "\n ]")
    PATH.write_text('{"version": 1, "positions": {\n' + ",\n".join(games) + "\n}}\n")


if __name__ == "__main__":
    main()
