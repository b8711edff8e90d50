import json
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from games.engine import VARIANTS, deal_position, format_card, replay
from games.solver.reading import read_position
from tests.solver.small import layout, small_position
from tests.support.environment import without_settings
from tests.support.games import WINS

YUKON = VARIANTS["yukon"]
DEAL = WINS["yukon"].deal
KINGS = layout("KC / KD", "KH KS")


def as_json(position):
    names = [([format_card(card) for card in cards], down) for cards, down in position.columns]
    return json.dumps({"columns": [{"down": x[:down], "up": x[down:]} for x, down in names]})


@pytest.fixture
def run(tmp_path):
    nowhere = f"postgres:///none?host={tmp_path}"
    env = without_settings() | {"YUKON_DATA_DIR": str(tmp_path), "DATABASE_URL": nowhere}

    def run(data):
        command = [sys.executable, "manage.py", "solve", "yukon"]
        done = subprocess.run(command, input=data, env=env, capture_output=True, check=False)
        return (
            done.returncode,
            list(map(json.loads, done.stdout.splitlines())),
            done.stderr.decode(),
        )

    return run


def test_deals_given_as_arguments_are_answered_in_order(capsys):
    won = WINS["russian"].deal
    call_command("solve", "russian", "1", str(won), "265", "--seconds", "30")
    answers = list(map(json.loads, capsys.readouterr().out.splitlines()))
    assert [answer["verdict"] for answer in answers] == ["unwinnable", "winnable", "unwinnable"]
    assert all(list(answer) == ["verdict", "line", "ms"] for answer in answers)
    assert replay(VARIANTS["russian"], won, answers[1]["line"]).status == "won"


@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16"])
def test_input_saved_on_windows_is_read_with_no_database(run, encoding):
    text = f"{DEAL}\r\n\r\n  {as_json(deal_position(YUKON, DEAL))} \r\n{KINGS}"
    code, (by_number, by_layout, kings), complaints = run(text.encode(encoding))
    assert (code, complaints) == (0, "")
    assert replay(YUKON, DEAL, by_number["line"]).status == "won"
    assert by_layout["line"] == by_number["line"]
    assert len(kings["line"]) == 4


def test_a_bad_line_is_named_and_the_rest_are_answered_in_their_places(run):
    code, answers, complaints = run(b"\n\xff\xffseven\n" + KINGS.encode())
    assert code == 1
    assert "neither a deal number" in answers[0]["error"]
    assert answers[1]["verdict"] == "winnable"
    assert complaints.startswith("Line 2: ")


@pytest.mark.parametrize("seconds", ["0", "-1", "nan", "inf", "soon"])
def test_seconds_must_be_a_positive_number(seconds):
    with pytest.raises(CommandError, match="seconds above 0"):
        call_command("solve", "yukon", "1", f"--seconds={seconds}")


@pytest.mark.parametrize(
    ("text", "complaint"),
    [
        ("0", "runs from 1 to"),
        ("2147483648", "runs from 1 to"),
        ("1.5", "neither a deal number"),
        ('{"columns": [', "not one whole JSON object"),
        pytest.param('{"a":' * 100_000, "not one whole JSON object", id="nested"),
        ("{}", 'needs "columns"'),
        (layout(variant="double"), "7 columns, not 10"),
        (KINGS.replace('["KC"]', "1"), "Column 1 must name all its cards"),
        (layout("KC", "KD /"), "Column 2 has a face-down card on top"),
        (layout("10H"), "'10H' is not a card"),
        (layout("KC", "KC"), "KC appears 2 times"),
        (layout("KC JC"), "QC is missing"),
    ],
)
def test_an_unreadable_line_is_refused_with_its_cause(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        read_position(YUKON, text)


@given(st.sampled_from(list(VARIANTS.values())), st.randoms(use_true_random=False))
def test_the_foundations_hold_what_the_columns_lack(variant, rng):
    position = small_position(variant, rng)
    assert read_position(position.variant, as_json(position)) == position
