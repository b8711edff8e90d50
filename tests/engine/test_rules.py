import json
from pathlib import Path

import pytest
from hypothesis import assume, given
from hypothesis import strategies as st

from games.engine import (
    MAX_DEAL,
    VARIANTS,
    BlockedDeal,
    Column,
    GameOver,
    GameState,
    IllegalMove,
    MalformedNotation,
    Position,
    deal_position,
    digest,
    format_card,
    format_entry,
    is_blocked,
    legal_moves,
    new_game,
    parse_card,
    parse_entry,
    replay,
)
from tests.support.games import LOST, WINS
from tests.support.trace import describe, random_log


def table(variant, *columns, foundations=None, score=0):
    """A game in the position given, each column written as "face down|face up"."""
    rules = VARIANTS[variant]
    piles = [
        Column(tuple(map(parse_card, text.replace("|", " ").split())), len(text.split("|")[0]) // 2)
        for text in (*columns, *["|"] * (rules.width - len(columns)))
    ]
    return GameState(Position(rules, tuple(piles), foundations or (0,) * 4 * rules.decks, score))


@pytest.mark.parametrize(
    ("variant", "columns"),
    [
        ("yukon", ["|3D", "JD|AS QH TD 7D 8C"]),
        ("russian", ["|3D", "JD|AS QH TD 7D 8C"]),
        ("double", ["JD|6D QS 3D JS", "8H 4D|4H 6S 7H 6H AD"]),
        ("alaska", ["|3D", "JD|AS QH TD 7D 8C"]),
        ("moosehide", ["|3D", "JD|AS QH TD 7D 8C"]),
        ("relaxed", ["|3D", "JD|AS QH TD 7D 8C"]),
        ("double-russian", ["|9D TD 3C KD 7D JD", "JD|9S 6D QS 3D JS AD"]),
    ],
)
def test_deal_one_never_changes(variant, columns):
    assert describe(new_game(VARIANTS[variant], 1))["columns"][:2] == columns


def test_double_yukon_hides_55_of_104_cards():
    position = deal_position(VARIANTS["double"], 5)
    assert [column.down for column in position.columns] == list(range(1, 11))
    assert [len(column.up) for column in position.columns] == [4] + [5] * 9
    assert sorted(c for column in position.columns for c in column.cards) == sorted(
        list(range(52)) * 2
    )


@pytest.mark.parametrize("deal", [265, 454, 717])
def test_a_deal_with_no_first_move_is_refused(deal):
    with pytest.raises(BlockedDeal, match=f"Deal {deal} of Russian"):
        new_game(VARIANTS["russian"], deal)


@pytest.mark.parametrize("deal", [0, -1, MAX_DEAL + 1])
def test_deal_numbers_have_a_range(deal):
    with pytest.raises(ValueError, match="runs from 1"):
        new_game(VARIANTS["yukon"], deal)


def test_a_card_carries_an_unordered_group_and_turns_over_the_one_beneath():
    after = describe(table("yukon", "4C|8H 2S KD", "|9S").extend(["t1-t2:3"]))
    assert after["columns"][:2] == ["|4C", "|9S 8H 2S KD"]
    assert after["score"] == 5


@pytest.mark.parametrize(
    ("variant", "legal"), [("yukon", "t1-t2:1"), ("russian", "t1-t3:1"), ("double", "t1-t2:1")]
)
def test_building_is_by_colour_or_by_suit(variant, legal):
    assert describe(table(variant, "|8H", "|9S", "|9H", "|9D"))["legal"] == legal


def test_only_a_king_fills_a_gap_and_ranks_do_not_wrap():
    moves = describe(table("yukon", "|KH 5C", "|AS 9D", "|QH", "|3C", "|3S", "|7H"))["legal"]
    assert moves == "t1-t7:2"


def test_in_alaska_a_2_lands_on_its_ace_and_a_king_on_its_queen_and_ranks_do_not_wrap():
    state = table("alaska", "|2H 9C", "|AH", "|KS 5D", "|QS", "|KH", "|AS 7C", "|KD")
    assert describe(state)["legal"].split() == ["t1-t2:2", "t2-f", "t3-t4:2"]


def test_in_relaxed_yukon_a_card_taken_back_fills_a_gap():
    state = table("relaxed", "|9S", foundations=(0, 0, 2, 0)).extend(["fH-t2"])
    assert describe(state)["columns"][1] == "|2H"


@pytest.mark.parametrize("key", VARIANTS)
def test_the_tables_follow_the_vectors(key):
    variant = VARIANTS[key]
    pinned = json.loads((Path(__file__).parents[1] / "vectors/tables.json").read_text())[key]
    assert " ".join(map(format_card, variant.gap_fillers)) == pinned["gap_fillers"]
    for name, expected in pinned["cards"].items():
        children = " ".join(map(format_card, variant.children(parse_card(name))))
        heights = list(variant.safe_heights[parse_card(name)])
        assert {"children": children, "safe_heights": heights} == expected


def test_a_double_yukon_card_goes_to_the_first_pile_that_fits():
    state = table("double", "|2H AH AH", "|9C")
    heights = [state.extend(["t1-f"] * n).position.foundations[4:6] for n in (1, 2, 3)]
    assert heights == [(1, 0), (1, 1), (2, 1)]


@pytest.mark.parametrize(("before", "after"), [(40, 25), (10, 0)])
def test_taking_back_costs_15_but_never_goes_below_zero(before, after):
    state = table("yukon", "|3S", foundations=(0, 0, 2, 0), score=before).extend(["fH-t1"])
    assert state.position.score == after
    assert state.extend(["undo"]).position.score == before


def test_double_yukon_has_no_take_backs():
    with pytest.raises(IllegalMove, match="stay on the foundations"):
        table("double", "|3S", foundations=(0, 0, 0, 0, 2, 0, 0, 0)).extend(["fH-t1"])


@pytest.mark.parametrize(("variant", "score"), [("yukon", 625), ("russian", 625), ("double", 1315)])
def test_a_win_scores_every_card_and_every_turn_and_ends_the_log(variant, score):
    state = replay(VARIANTS[variant], WINS[variant].deal, WINS[variant].line)
    assert (state.status, state.position.score) == ("won", score)
    with pytest.raises(GameOver):
        state.extend(["undo"])


def test_resigning_outranks_losing_and_an_undo_reopens_both():
    lost = replay(VARIANTS[LOST.variant], LOST.deal, LOST.line)
    assert lost.status == "lost"
    assert lost.extend(["resign", "hint"]).status == "resigned"
    assert lost.extend(["resign", "undo"]).status == "playing"


def test_a_refusal_names_its_entry():
    with pytest.raises(IllegalMove, match="no move to undo") as refusal:
        replay(VARIANTS["yukon"], 1, ["hint", "undo"])
    assert refusal.value.index == 1


@pytest.mark.parametrize(
    "text",
    ["", "t1-t2", "t0-f", "t11-f", "t01-f", "t1-t2:0", "T1-F", "t1-f\n", "fX-t1", "t\u0661-f"],
)
def test_bad_notation_is_malformed(text):
    with pytest.raises(MalformedNotation):
        parse_entry(text)


@given(
    st.text() | st.from_regex(r"[tf][0-9CDHS]{1,2}-[tf][0-9]{0,2}(:[0-9]{1,4})?", fullmatch=True)
)
def test_any_text_is_malformed_or_has_exactly_that_spelling(text):
    try:
        entry = parse_entry(text)
    except MalformedNotation:
        return
    assert format_entry(entry) == text


@given(st.sampled_from(list(VARIANTS)), st.integers(1, MAX_DEAL), st.integers(0, 80))
def test_a_log_equals_its_line_and_undo_reverses_every_legal_move(variant, deal, length):
    assume(not is_blocked(VARIANTS[variant], deal))
    log = random_log(variant, deal, length, seed=deal)
    state = replay(VARIANTS[variant], deal, log)
    line = map(format_entry, state.line)
    assert replay(VARIANTS[variant], deal, line).position == state.position
    assert digest(log[5:], digest(log[:5])) == digest(log)
    for move in legal_moves(state.position):
        undone = state.apply(move).apply("undo")
        assert (undone.position, undone.undo_records) == (state.position, state.undo_records)
