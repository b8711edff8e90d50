"""Random positions, written as people write them, read back as themselves in both readers."""

import random
from collections import Counter
from itertools import islice, zip_longest

import pytest

from games.boards import BoardError, read_boards
from games.engine import VARIANTS, deal_position
from tests.boards.formats import (
    as_link,
    down_and_up,
    only_position,
    python_readings,
    random_game,
    typescript_readings,
)
from tests.boards.handwritten import (
    TABLE_STYLES,
    across,
    downwards,
    scattered_position,
    spreadsheet_rows,
)

YUKON = VARIANTS["yukon"]
# The refusals that say how to settle a board. Only one without headings or labels may get them.
UNSETTLED = {"ambiguous_direction", "misaligned", "column_count"}


def random_positions(rng, count):
    for _ in range(count):
        variant = rng.choice([YUKON, *VARIANTS.values()])
        yield random_game(variant, rng, rng.randrange(60))[-1]
        yield scattered_position(variant, rng)


def case_of(position, text):
    link = as_link(position).partition("#")[2]
    return {"variant": position.variant.key, "text": text, "read": [link]}


def test_a_board_with_headings_or_labels_reads_back():
    rng, cases = random.Random(1), []
    for position in random_positions(rng, 60):
        tables = [downwards(position, rng, style, has_headings=True) for style in TABLE_STYLES]
        cases += [case_of(position, text) for text in [*tables, across(position, rng)]]
    for case, theirs in zip(cases, typescript_readings(cases), strict=True):
        assert python_readings(case) == theirs == case["read"], case["text"]


def test_a_board_without_them_reads_back_or_is_refused_but_is_never_misread():
    rng, cases = random.Random(2), []
    for position in random_positions(rng, 100):
        tables = [downwards(position, rng, style, has_headings=False) for style in TABLE_STYLES]
        cases += [case_of(position, text) for text in [*tables, spreadsheet_rows(position, rng)]]
    refusals = Counter()
    for case, theirs in zip(cases, typescript_readings(cases), strict=True):
        assert python_readings(case) == theirs, case["text"]
        if theirs != case["read"]:
            (error,) = theirs
            assert isinstance(error, dict), case["text"]
            refusals[error["code"]] += 1
    assert refusals.keys() <= UNSETTLED
    assert refusals.total() < len(cases) / 50


def test_a_mistyped_card_gives_one_error_that_quotes_it_and_names_its_line_and_column():
    rng = random.Random(3)
    for position in random_positions(rng, 30):
        number, (cards, _) = rng.choice([x for x in enumerate(position.columns, 1) if x[1].cards])
        typo = (number - 1, rng.randrange(len(cards)), "1O♥")
        for style in TABLE_STYLES:
            text = downwards(position, rng, style, has_headings=True, typo=typo)
            line = text[: text.index("1O♥")].count("\n") + 1
            error = {"code": "bad_card", "value": "1O♥", "line": line, "column": number}
            assert python_readings(case_of(position, text)) == [error], text


def test_a_card_that_appears_twice_is_quoted_as_it_was_typed():
    with pytest.raises(BoardError, match=r"^D♥ appears 2 times"):
        only_position(YUKON, "K♥ D♥\nD♥" + "\n:" * 5)


def answers_before_more_is_read(lines, count):
    pipe = iter([*lines, "unread"])
    results = list(islice(read_boards(YUKON, pipe), count))
    assert list(pipe) == ["unread"]
    return [result.found for result in results]


def test_a_pipe_gets_the_answer_to_a_table_after_two_blank_lines():
    (board,) = answers_before_more_is_read(["KS;;KH;;;;", ";;QH", "", ""], 1)
    assert [len(slots) for slots in board.columns] == [1, 0, 2, 0, 0, 0, 0]


def test_one_blank_line_is_enough_after_a_table_with_every_card():
    start = deal_position(YUKON, 2)
    names = [down + up for down, up in down_and_up(start)]
    rows = [";".join(row) for row in zip_longest(*names, fillvalue="")]
    (board,) = answers_before_more_is_read([*rows, ""], 1)
    assert [len(slots) for slots in board.columns] == list(map(len, names))


def test_a_bad_line_in_a_list_of_deals_is_answered_at_once():
    _, error = answers_before_more_is_read(["7", "seven"], 2)
    assert error.code == "unreadable"
