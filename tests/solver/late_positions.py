"""Late positions from real deals, each with the exhaustive search's verdicts with and without
take-backs.

Both solvers are tested against them. `make positions` writes tests/vectors/positions.json.
"""

import json
import random
from dataclasses import replace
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
# A position is chosen by its verdict under one rule on take-backs. The other may take longer.
MOST_STATES_BY_OTHER_RULE = 20_000
# Each game in which a take-back can help has this many more positions that only a take-back wins.
WANTED_TAKE_BACK_WINS = 40
GAMES_WHERE_TAKE_BACKS_HELP = ("yukon", "moosehide", "relaxed")


def late_positions(variant):
    """Each stored position, with its verdict by the variant's own rule on take-backs."""
    field = "winnable" if variant.allows_take_back else "winnable_without_take_backs"
    for row in json.loads(PATH.read_text())["positions"][variant.key]:
        halves = [[half.split() for half in text.split("|")] for text in row["columns"]]
        columns = [Column(tuple(map(parse_card, down + up)), len(down)) for down, up in halves]
        position = Position(variant, tuple(columns), tuple(row["foundations"]))
        yield position, "winnable" if row[field] else "unwinnable"


def position_that_needs_a_take_back():
    """A position of Yukon that can be won, but only by taking a card back."""
    yukon = VARIANTS["yukon"]
    pairs = zip(late_positions(yukon), late_positions(yukon.without_take_backs), strict=True)
    return next(position for (position, usual), (_, strict) in pairs if usual != strict)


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
        is_wanted = verdict and wanted[verdict] and states >= FEWEST_STATES
        if is_wanted and search(without_take_backs(position), MOST_STATES_BY_OTHER_RULE)[0]:
            found[verdict] = position
        if verdict != "unwinnable":
            break
    return found


def without_take_backs(position):
    return replace(position, variant=position.variant.without_take_backs)


def wins_and_losses(variant):
    wanted = dict(WANTED)
    for deal in count(1):
        game = [position for position in careless_game(variant, deal) if is_late(position, deal)]
        for verdict, position in positions_near_the_loss(game, wanted).items():
            wanted[verdict] -= 1
            yield position
        if not any(wanted.values()):
            return


def positions_around_a_take_back(game):
    """Going back from a game's end: a position that only a take-back wins, or an empty list.

    With it comes the latest position that is won without one, if that can be decided. The move made
    there often sends a card home too soon, which a solver must not take for a safe move.
    """
    if not is_quickly_lost(without_take_backs(game[-1])):
        return []
    earliest_loss, last_win = None, []
    for position in reversed(game):
        verdict, _ = search(without_take_backs(position), MOST_STATES)
        if verdict != "unwinnable":
            is_decided = verdict and search(position, MOST_STATES_BY_OTHER_RULE)[0]
            last_win = [position] if is_decided else []
            break
        earliest_loss = position
    needs_take_back = search(earliest_loss, MOST_STATES)[0] == "winnable"
    return [earliest_loss, *last_win] if needs_take_back else []


def take_back_positions(variant):
    wanted = WANTED_TAKE_BACK_WINS if variant.key in GAMES_WHERE_TAKE_BACKS_HELP else 0
    deals = count(1)
    while wanted:
        if found := positions_around_a_take_back([*careless_game(variant, next(deals))]):
            wanted -= 1
            yield from found


def is_winnable(position):
    verdict, _ = search(position, MOST_STATES_BY_OTHER_RULE)
    assert verdict, f"The exhaustive search cannot decide {position}."
    return verdict == "winnable"


def rows(variant):
    for position in dict.fromkeys([*wins_and_losses(variant), *take_back_positions(variant)]):
        yield {
            "columns": column_texts(position),
            "foundations": position.foundations,
            "winnable": is_winnable(position),
            "winnable_without_take_backs": is_winnable(without_take_backs(position)),
        }


def main():
    games = []
    for key, variant in tqdm(VARIANTS.items()):
        games.append(f' "{key}": [\n  ' + ",\n  ".join(map(json.dumps, rows(variant))) + "\n ]")
    PATH.write_text('{"version": 2, "positions": {\n' + ",\n".join(games) + "\n}}\n")


if __name__ == "__main__":
    main()
