import json
import random
from pathlib import Path

import pytest

from games.boards import MAX_CHARACTERS, read_boards
from games.boards.characters import normalize_text
from games.boards.limits import MAX_CARD_LENGTH, MAX_LINE_LENGTH
from games.engine import VARIANTS, Position
from tests.boards.formats import (
    WRITERS,
    as_save,
    as_text,
    only_position,
    python_readings,
    random_game,
    typescript_readings,
)

YUKON = VARIANTS["yukon"]
VECTORS = json.loads((Path(__file__).parents[1] / "vectors/boards.json").read_text("utf-8"))
FRAGMENTS = [*"\n\n\r\t :-<>[]{},\"'#/?&019TtKxXcH♥\u00a0", "??", "10", "null", "1e3", "<!--", "ms"]
UNUSUAL = [
    *"\u0301\u0316\u0338\u0f73\uff9e",  # combining marks, and characters that normalise to them
    "\u0301\u0316",
    *"\ufdfa\u3316\u2469\u2100\u2a74\u2047",  # one character that normalises to several
    *"\uff17\uff28\uff1c\uff5b\u212a\u017f\U0001d40a\u0131",  # look-alikes of ASCII
    *"\u0663\u00b2",  # digits to Python, but not in ASCII
    *"\x0b\x0c\x1c\x1f\x85\u00a0\u1680\u2028\u2029\u3000\ufeff",  # spaces in one language or both
    *"\u200b\u200d\u202e\ufe0f\u00ad",  # invisible
    *"\U0001f0a1\U0010ffff\uffff\ud800\0",  # two UTF-16 units, or no character at all
    *'\\"[>-',
]


def unscored(position):
    return Position(position.variant, position.columns, position.foundations)


@pytest.mark.parametrize("case", VECTORS, ids=lambda case: case["name"])
def test_the_reader_follows_the_vectors(case):
    assert python_readings(case) == case["read"]


def test_the_page_follows_the_vectors():
    assert typescript_readings(VECTORS) == [case["read"] for case in VECTORS]


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_every_format_reads_back_as_the_position_that_was_written(variant):
    rng = random.Random(variant.key)
    for moves in range(0, 200, 20):
        position = unscored(random_game(variant, rng, moves)[-1])
        for write in WRITERS:
            assert only_position(variant, write(position)) == position


def test_a_save_reads_as_its_current_state():
    rng = random.Random(1)
    for moves in range(0, 100, 5):
        positions = random_game(YUKON, rng, moves)
        current = rng.randrange(len(positions))
        assert only_position(YUKON, as_save(positions, current)) == unscored(positions[current])


def damaged(text, rng, fragments=FRAGMENTS):
    for _ in range(rng.choice([1, 1, 2, 4])):
        at = rng.randrange(len(text) + 1)
        lines = text.split("\n")
        line = rng.randrange(len(lines))
        text = rng.choice(
            [
                text[:at] + rng.choice(fragments) + text[at:],
                text[:at] + rng.choice(fragments) + text[at + 1 :],
                text[:at] + text[at + rng.randint(1, 4) :],
                text[:at],
                "\n".join(lines[:line] + lines[line + 1 :]),
                "\n".join(lines[: line + 1] + lines[line:]),
            ]
        )
    return text


def test_the_readers_agree_on_damaged_boards_and_let_no_impossible_one_through():
    rng = random.Random(1898)
    cases = [{**case, "text": damaged(case["text"], rng)} for case in VECTORS * 7]
    for variant in [*VARIANTS.values(), YUKON, YUKON] * 3:
        positions = random_game(variant, rng, rng.randrange(40))
        texts = [write(positions[-1]) for write in WRITERS]
        texts += [as_save(positions, len(positions) // 2)] * (variant is YUKON)
        cases += [{"variant": variant.key, "text": damaged(x, rng)} for x in texts * 5]
    assert_readers_agree(cases)


def test_the_readers_agree_on_long_and_unusual_unicode():
    rng = random.Random(1899)
    # Characters that the two XML parsers class differently in a name would only test those parsers.
    texts = [case for case in VECTORS if "kpat" not in case["text"]]
    cases = [{**case, "text": damaged(case["text"], rng, UNUSUAL)} for case in texts * 7]
    lengths = [MAX_CARD_LENGTH, 1000, MAX_LINE_LENGTH // 2, MAX_LINE_LENGTH]
    runs = [fragment * length for fragment in UNUSUAL for length in lengths]
    cases += [{**case, "text": damaged(case["text"], rng, runs)} for case in texts * 2]
    saves = [case for case in VECTORS if "kpat" in case["text"]]
    never_in_names = [
        *"\u00a0\u2028\u3000\u202e\ud800\0\x1c\x85\uffff♥",
        "\u0301" * MAX_LINE_LENGTH,
    ]
    cases += [{**case, "text": damaged(case["text"], rng, never_in_names)} for case in saves * 12]
    assert_readers_agree(cases)


def assert_readers_agree(cases):
    """Also asserts that each board that they accept has the right number of cards."""
    for case, theirs in zip(cases, typescript_readings(cases), strict=True):
        assert python_readings(case) == theirs, ascii(case)[:3000]
        for board in (x for x in theirs if isinstance(x, str)):
            _, key, *columns, heights = board.partition(" ")[0].split("/")
            at_home = sum("0A23456789TJQK".index(height) for height in heights)
            assert len("".join(columns).replace("-", "")) // 2 + at_home == 52 * VARIANTS[key].decks


def test_what_is_too_large_gets_one_error():
    filler = ("\n8D" + " " * 1000 + "9D") * (MAX_CHARACTERS // 1000)
    texts = [start + filler for start in ("{", "[", "<?xml", ":")] + ["7" * (MAX_CHARACTERS + 1)]
    cases = [{"variant": "yukon", "text": text} for text in texts]
    refused = [[{"code": "too_large", "value": str(MAX_CHARACTERS), "line": 1}]] * len(cases)
    assert list(map(python_readings, cases)) == typescript_readings(cases) == refused


def test_a_board_is_yielded_before_the_lines_after_it_are_read():
    board = as_text(random_game(YUKON, random.Random(1), 0)[0]).split("\n")
    lines = iter(["7", "seven", '{"deal":', "7}", *board, "", "unread"])
    readings = read_boards(YUKON, lines)
    assert [next(readings).line for _ in range(4)] == [1, 2, 3, 5]
    assert list(lines) == ["unread"]


def columns(*cards):
    return json.dumps({"columns": [{"down": [], "up": cards}]}, ensure_ascii=False)


MARKS = "a" + "\u0301" * 64_000 + "\u0316" * 64_000
SAVE = '<kpat-game game-type="yukon"%s</kpat-game>'
# A text just within each limit and one just past it, each with the code of its first error.
LIMITS = {
    "a line": ("8D" + "," * 9998, "missing", "8D" + "," * 9999, "long_line"),
    "a line of emoji": ("🂡" * 10_000, "unreadable", "🂡" * 10_001, "long_line"),
    "a link": ("/solver#" + "1" * 9992, "bad_link", "/solver#" + "1" * 9993, "long_line"),
    "a link in JSON": ('["a"]', "unreadable", f'["{MARKS}"]', "long_line"),
    "a card": (columns("KC" + " " * 18), "column_count", columns("KC" + " " * 19), "bad_card"),
    "a card of marks": (columns("KC"), "column_count", columns(MARKS), "bad_card"),
    "a column": (columns(*[1] * 104), "bad_column", columns(*[1] * 105), "long_column"),
    "a pile": (
        json.dumps({"tableau piles": [[1] * 104]}),
        "bad_column",
        json.dumps({"tableau piles": [[1] * 105]}),
        "long_column",
    ),
    "columns in JSON": (json.dumps([[]] * 20), "bad_column", json.dumps([[]] * 21), "column_count"),
    "columns in text": (": 1O\n" * 20, "bad_card", ": 1O\n" * 21, "column_count"),
    "rows of a table": ("1O;;;;;;\n" * 104, "bad_card", "1O;;;;;;\n" * 105, "column_count"),
    "words": (": " + "1O " * 2000, "bad_card", ": " + "1O " * 2001, "many_words"),
    "depth": ("[" * 100 + "]" * 100, "bad_column", "[" * 101 + "]" * 101, "bad_json"),
    "a tag": (SAVE % (" " * 972 + ">"), "missing", SAVE % (" " * 973 + ">"), "bad_save"),
}


def test_both_readers_hold_each_limit_at_the_same_place():
    texts = [text for limit in LIMITS.values() for text in limit[::2]]
    codes = [code for limit in LIMITS.values() for code in limit[1::2]]
    cases = [{"variant": "yukon", "text": text} for text in texts]
    readings = list(map(python_readings, cases))
    assert [first["code"] for (first,) in readings] == codes
    assert typescript_readings(cases) == readings


def test_combining_marks_are_not_sorted():
    # Sorting them is the part of Unicode normalisation that takes quadratic time.
    assert normalize_text("\uff2b\u0301\u0316") == "K\u0301\u0316"
