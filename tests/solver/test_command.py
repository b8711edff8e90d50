import json
import pickle
import re
import subprocess
import sys

import pytest
from django.core.management import CommandError, call_command
from hypothesis import given
from hypothesis import strategies as st

from games.engine import VARIANTS, deal_position, replay
from tests.boards.formats import as_json, as_printout, as_save, as_text, only_position
from tests.solver.late_positions import position_that_needs_a_take_back
from tests.solver.small_positions import layout, small_position
from tests.support.environment import without_settings
from tests.support.games import WINS

YUKON = VARIANTS["yukon"]
DEAL = WINS["yukon"].deal
KINGS = layout("KC / KD", "KH KS")


@pytest.fixture
def run(tmp_path):
    nowhere = f"postgres:///none?host={tmp_path}"
    env = without_settings() | {"YUKON_DATA_DIR": str(tmp_path), "DATABASE_URL": nowhere}

    def run(data, *flags):
        command = [sys.executable, "manage.py", "solve", "yukon", *flags]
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


def test_boards_of_many_lines_get_one_answer_each(run):
    start = deal_position(YUKON, DEAL)
    boards = [str(DEAL), as_json(start, 2), as_text(start), as_save([start], 0), as_printout(start)]
    text = "\n# the same deal\n".join([*boards, "", "7"])
    # The flag has the KPatience save judged by the same rules as the other boards.
    code, answers, complaints = run(text.encode(), "--take-backs")
    assert (code, complaints, len(answers)) == (0, "", 6)
    assert all(answer["line"] == answers[0]["line"] for answer in answers[:5])


def test_arguments_may_be_files_and_links(tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    start = deal_position(YUKON, DEAL)
    (tmp_path / "my board.txt").write_text(as_text(start), "utf-16")
    (tmp_path / str(DEAL)).write_text("A file does not hide the deal of its name.")
    link = f"https://example.org/play/yukon/{DEAL}"
    call_command("solve", "yukon", "--seconds=30", str(DEAL), "my board.txt", link, f"ms{DEAL}")
    first, *others = (json.loads(x)["line"] for x in capsys.readouterr().out.splitlines())
    assert others == [first] * 3


@pytest.mark.parametrize(
    ("content", "complaint"),
    [
        (None, "Argument 1: 'board' is neither a deal number .* or a file that exists"),
        (b"", "board: There is no deal or board here"),
        (pickle.dumps("PySolFC", 1) + b"\n\n2\n", "board, line 1: .*PySolFC save.*ms973"),
        (b"# mine\n: KC\n: 1O", "board, line 3: '1O' is not a card.*column 2"),
        (b"[0, 0]", "board, line 1, item 1: A deal number runs"),
        (b"Founds: C-J D-K H-K S-Q\n?? ?? KC" + b"\n:" * 6, "board, line 1: .*/solver"),
    ],
)
def test_a_bad_file_is_named_with_the_place(content, complaint, tmp_path, monkeypatch, capsys):
    monkeypatch.chdir(tmp_path)
    if content is not None:
        (tmp_path / "board").write_bytes(content)
    with pytest.raises(CommandError, match="could not be read"):
        call_command("solve", "yukon", "board")
    assert re.match(complaint, capsys.readouterr().err)


def test_the_readable_answer_names_the_cards(capsys):
    boards = [layout("QC / KC"), layout("JC KC / QC")]
    call_command("solve", "russian", "--readable", *boards, "265")
    assert capsys.readouterr().out.splitlines() == [
        "Argument 1: can be won in 3 moves. The rules are those of Russian.",
        "   1. King of clubs from column 1 to empty column 2, turning over the Queen of clubs",
        "   2. Queen of clubs from column 1 to its foundation",
        "   3. King of clubs from column 2 to its foundation",
        "Argument 2: cannot be won. The rules are those of Russian.",
        "Deal 265: cannot be won. The rules are those of Russian.",
    ]


@pytest.mark.parametrize(
    ("write", "flags", "takes_back"),
    [
        (as_json, [], True),
        (as_json, ["--no-take-backs"], False),
        (lambda position: as_save([position], 0), [], False),
        (lambda position: as_save([position], 0), ["--take-backs"], True),
    ],
    ids=["layout", "layout with flag", "KPatience", "KPatience with flag"],
)
def test_take_backs_follow_the_flag_or_else_the_kind_of_board(write, flags, takes_back, capsys):
    call_command("solve", "yukon", *flags, write(position_that_needs_a_take_back()))
    answer = json.loads(capsys.readouterr().out)
    if takes_back:
        assert list(answer) == ["verdict", "line", "ms"]
        assert any(move.startswith("f") for move in answer["line"])
    else:
        del answer["ms"]
        rules = {"variant": "yukon", "take_backs": False}
        assert answer == {"verdict": "unwinnable", "line": [], **rules}


def test_a_link_can_forbid_take_backs(capsys):
    cards = "KC///////QKKK"
    links = [f"/solver#1/yukon/{cards}", f"/solver#2/yukon/no-take-backs/{cards}"]
    call_command("solve", "yukon", *(f"https://example.org{link}" for link in links))
    answers = map(json.loads, capsys.readouterr().out.splitlines())
    assert [answer.get("take_backs") for answer in answers] == [None, False]


def test_each_board_is_judged_by_its_own_rule_and_the_verdict_names_it(capsys):
    position = position_that_needs_a_take_back()
    call_command("solve", "yukon", "--readable", as_save([position], 0), as_json(position))
    save, other, *_ = capsys.readouterr().out.splitlines()
    assert save == (
        "Argument 1: cannot be won. The rules are those of Yukon (Classic) without take-backs."
    )
    assert re.fullmatch(
        r"Argument 2: can be won .*\. The rules are those of Yukon \(Classic\)\.", other
    )


def test_the_flag_gives_no_take_backs_to_a_game_that_has_none(capsys):
    call_command("solve", "double", "--take-backs", str(WINS["double"].deal))
    line = json.loads(capsys.readouterr().out)["line"]
    assert replay(VARIANTS["double"], WINS["double"].deal, line).status == "won"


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
        (layout("11H"), "'11H' is not a card"),
        (layout("KC", "KC"), "KC appears 2 times"),
        (layout("KC JC"), "QC is missing"),
    ],
)
def test_an_unreadable_line_is_refused_with_its_cause(text, complaint):
    with pytest.raises(ValueError, match=complaint):
        only_position(YUKON, text)


@given(st.sampled_from(list(VARIANTS.values())), st.randoms(use_true_random=False))
def test_the_foundations_hold_what_the_columns_lack(variant, rng):
    position = small_position(variant, rng)
    assert only_position(position.variant, as_json(position)) == position
