import json
import random
from pathlib import Path

import pytest

from games.boards import MAX_CHARACTERS, read_boards
from games.engine import VARIANTS, Position
from games.solver.reading import read_position
from tests.boards.forms import (
    WRITERS,
    as_save,
    as_text,
    python_readings,
    random_game,
    typescript_readings,
)

YUKON = VARIANTS["yukon"]
VECTORS = json.loads((Path(__file__).parents[1] / "vectors/boards.json").read_text("utf-8"))
SCRAPS = [*"\n\n\r\t :-<>[]{},\"'#/?&019TtKxXcH♥\u00a0", "??", "10", "null", "1e3", "<!--", "ms"]


def unscored(position):
    return Position(position.variant, position.columns, position.foundations)


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["name"])
def test_the_reader_follows_the_vectors(case):
    assert python_readings(case) == case["read"]


def test_the_page_follows_the_vectors():
    assert typescript_readings(VECTORS) == [case["read"] for case in VECTORS]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_form_reads_back_as_the_position_that_was_written(variant):
    rng = random.Random(variant.key)
    for moves in range(0, 200, 20):
        position = unscored(random_game(variant, rng, moves)[-1])
        for write in WRITERS:
            assert read_position(variant, write(position)) == position


def test_a_save_reads_as_its_current_state():
    rng = random.Random(1)
    for moves in range(0, 100, 5):
        positions = random_game(YUKON, rng, moves)
        current = rng.randrange(len(positions))
        assert read_position(YUKON, as_save(positions, current)) == unscored(positions[current])


def damaged(text, rng):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(text) + 1)
        lines = text.split("\n")
        line = rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at] + rng.choice(SCRAPS) + text[at:],
                text[:at] + rng.choice(SCRAPS) + text[at + 1 :],
                text[:at] + text[at + rng.randint(1, 4) :],
                text[:at],
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join(lines[: line + 1] + lines[line:]),
            ]
        )
    return text


def test_the_readers_agree_on_damaged_boards_and_let_no_impossible_one_through():
    rng = random.Random(1898)
    cases = [{**case, "text": damaged(case["text"], rng)} for case in VECTORS * 12]
    for variant in [*VARIANTS.values(), YUKON, YUKON] * 3:
        positions = random_game(variant, rng, rng.randrange(40))
        texts = [write(positions[-1]) for write in WRITERS]
        texts += [as_save(positions, len(positions) // 2)] * (variant is YUKON)
        cases += [{"variant": variant.key, "text": damaged(x, rng)} for x in texts * 5]
    for case, theirs in zip(cases, typescript_readings(cases), strict=True):
        assert python_readings(case) == theirs, case
        for board in (x for x in theirs if isinstance(x, str)):
            _, key, *columns, heights = board.split("/")
            at_home = sum("0A23456789TJQK".index(height) for height in heights)
            assert len("".join(columns).replace("-", "")) // 2 + at_home == 52 * VARIANTS[key].decks


def test_what_is_too_large_gets_one_error():
    filler = ("\n8D" + " " * 1000 + "9D") * (MAX_CHARACTERS // 1000)
    texts = [start + filler for start in ("{", "[", "<?xml", ":")] + ["7" * (MAX_CHARACTERS + 1)]
    cases = [{"variant": "yukon", "text": text} for text in texts]
    refused = [[{"code": "too_large", "value": str(MAX_CHARACTERS), "line": 1}]] * len(cases)
    assert list(map(python_readings, cases)) == typescript_readings(cases) == refused


def test_a_board_is_given_up_before_the_lines_after_it_are_read():
    board = as_text(random_game(YUKON, random.Random(1), 0)[0]).split("\n")
    lines = iter(["7", "seven", '{"deal":', "7}", *board, "", "unread"])
    readings = read_boards(YUKON, lines)
    assert [next(readings).line for _ in range(4)] == [1, 2, 3, 5]
    assert list(lines) == ["unread"]
