"""Writes a position in each board format, and runs the two readers on a text."""

import json
import random
import subprocess

from games.boards import BoardError, read_boards, split_lines
from games.engine import VARIANTS, deal_position, format_card, legal_moves, play
from games.engine.cards import RANKS, SUITS, make_card, rank_of, suit_of
from tests.support.trace import FRONTEND

RANK_NAMES = "ace two three four five six seven eight nine ten jack queen king".split()  # noqa: SIM905
SUIT_NAMES = ["clubs", "diamonds", "hearts", "spades"]


def random_game(variant, rng: random.Random, moves):
    """The positions along a line of random moves."""
    positions = [deal_position(variant, rng.randint(1, 10**6))]
    while len(positions) <= moves and (legal := list(legal_moves(positions[-1]))):
        positions.append(play(positions[-1], rng.choice(legal)))
    return positions


def down_and_up(position):
    names = [([format_card(card) for card in cards], down) for cards, down in position.columns]
    return [(cards[:down], cards[down:]) for cards, down in names]


def as_json(position, indent=None):
    columns = [{"down": down, "up": up} for down, up in down_and_up(position)]
    return json.dumps({"columns": columns}, indent=indent)


def as_text(position):
    heights = [
        f"{SUITS[pile // position.variant.decks]}-{('0' + RANKS)[height]}"
        for pile, height in enumerate(position.foundations)
    ]
    lines = [" ".join([":", *(f"<{x}>" for x in down), *up]) for down, up in down_and_up(position)]
    return "\n".join([" ".join(["Foundations:", *heights]), *lines])


def as_printout(position):
    lines = [
        f"{number:2}: {' '.join(reversed(up))} {''.join(f'-{x}' for x in reversed(down))}"
        for number, (down, up) in enumerate(down_and_up(position), start=1)
    ]
    has_face_down = any(down for _, down in position.columns)
    return "\n".join(lines if has_face_down else ["Top card first", *lines])


def as_solvitaire(position):
    piles = [[x[0] + x[1].lower() for x in down] + up for down, up in down_and_up(position)]
    rows = ",\n".join(f"  {json.dumps(pile).replace('T', '10')}" for pile in piles)
    return f'{{"tableau piles": [\n{rows}\n]}}'


def as_link(position):
    columns = ["".join([*down, "-" * bool(down), *up]) for down, up in down_and_up(position)]
    heights = "".join(("0" + RANKS)[height] for height in position.foundations)
    return "/".join(["https://example.org/solver#1", position.variant.key, *columns, heights])


def as_save(positions, current):
    """A KPatience save whose states after `current` have been undone."""
    lines = ['<?xml version="1.0" encoding="UTF-8"?>', '<kpat-game game-type="yukon">']
    before = {}
    for index, position in enumerate(positions):
        lines.append('\t<state current="true">' if index == current else "\t<state>")
        now = _places(position)
        # From the top down, so that a reader cannot rely on their order.
        for card, (pile, at, side) in reversed(now.items()):
            if before.get(card) != now[card]:
                turn = "" if card in before and before[card][2] == side else f' turn="{side}"'
                face = f'suit="{SUIT_NAMES[suit_of(card)]}" rank="{RANK_NAMES[rank_of(card) - 1]}"'
                lines.append(f'\t\t<move pile="{pile}" position="{at}"><card {face}{turn}/></move>')
        lines.append("\t</state>")
        before = now
    return "\n".join([*lines, "</kpat-game>"])


def _places(position):
    places = {}
    for number, (cards, down) in enumerate(position.columns):
        for at, card in enumerate(cards):
            places[card] = (f"store{number}", at, "face-down" if at < down else "face-up")
    for suit, height in enumerate(position.foundations):
        for at in range(height):
            places[make_card(at + 1, suit)] = (f"target{3 - suit}", at, "face-up")
    return places


WRITERS = [as_json, lambda x: as_json(x, 2), as_text, as_printout, as_solvitaire, as_link]


def only_position(variant, text):
    """The one position in a text. Raises the reader's error if it has one."""
    (position,) = [read.position() for read in read_boards(variant, split_lines(text))]
    return position


def python_readings(case):
    """Describes each board by its link, and each error by its code and location."""
    readings = read_boards(VARIANTS[case["variant"]], split_lines(case["text"]))
    return [
        _describe_error(*x) if isinstance(x.found, BoardError) else _describe_board(x.found)
        for x in readings
    ]


def _describe_error(error, line, item):
    fault = {"code": error.code, "value": error.value, "line": line, "item": item}
    return {key: value for key, value in (fault | {"column": error.column}).items() if value}


def _describe_board(board):
    def names(slots, side):
        return "".join("xx" if x is None else format_card(x) for x, down in slots if down == side)

    columns = [f"{names(x, True)}-{names(x, False)}".removeprefix("-") for x in board.columns]
    heights = "".join(("0" + RANKS)[height] for height in board.foundations)
    source = " from KPatience" if board.is_kpatience_save else ""
    rule = " without take-backs" if board.link_forbids_take_backs else ""
    return "/".join(["1", board.variant.key, *columns, heights]) + source + rule


def typescript_readings(cases):
    command = ["npm", "--prefix", FRONTEND, "run", "-s", "read"]
    done = subprocess.run(
        command, input=json.dumps(cases).encode(), stdout=subprocess.PIPE, check=True
    )
    return json.loads(done.stdout)
