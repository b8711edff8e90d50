import random

import pytest

from games.engine import (
    VARIANTS,
    FromFoundation,
    IllegalMove,
    Shift,
    deal_position,
    legal_moves,
    parse_move,
    play,
)
from games.solver import SearchMonitor, analyse, analysis, solve
from games.solver.catalogue import winnable_deals, winning_line
from tests.solver.small_positions import wins
from tests.support.games import WINS

YUKON, RUSSIAN = VARIANTS["yukon"], VARIANTS["russian"]


def careless_game(variant, deal):
    """A line of random moves, and the positions along it."""
    rng = random.Random(deal)
    line, positions = [], [deal_position(variant, deal)]
    while len(line) < 40 and (moves := list(legal_moves(positions[-1]))):
        line.append(rng.choice(moves))
        positions.append(play(positions[-1], line[-1]))
    return line, positions


@pytest.mark.parametrize("known", WINS.values(), ids=WINS)
def test_a_game_that_can_be_won_gets_a_win_from_where_it_stands(known):
    variant, line = VARIANTS[known.variant], [parse_move(text) for text in known.line[:20]]
    found = analyse(variant, known.deal, line)
    assert (found.verdict, found.last_winnable, found.first_lost) == ("winnable", 20, None)
    assert wins(deal_position(variant, known.deal), line + found.line)


def test_a_won_game_is_winnable_with_no_more_moves():
    line = [parse_move(text) for text in WINS["yukon"].line]
    assert analyse(YUKON, WINS["yukon"].deal, line) == ("winnable", [], len(line), [], None)


@pytest.mark.parametrize("variant", [YUKON, RUSSIAN], ids=["yukon", "russian"])
def test_the_move_that_threw_a_game_away_is_found(variant):
    thrown = 0
    for deal in winnable_deals(variant, "hard")[:4]:
        line, positions = careless_game(variant, deal)
        found = analyse(variant, deal, line)
        assert wins(positions[found.last_winnable], found.last_winnable_line)
        if found.verdict == "unwinnable":
            thrown += 1
            assert found.line == []
            assert found.first_lost == found.last_winnable + 1
            assert solve(positions[found.first_lost]).verdict == "unwinnable"
    assert thrown


def test_a_deal_that_could_never_be_won_is_lost_from_the_start():
    line, _ = careless_game(RUSSIAN, 1)
    assert analyse(RUSSIAN, 1, line) == ("unwinnable", [], None, [], 0)


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_a_catalogue_deal_gets_its_win_even_with_no_search(variant, monkeypatch):
    monkeypatch.setattr(analysis, "POSITIONS_AT_THE_END", 0)
    monkeypatch.setattr(analysis, "POSITIONS_LOOKING_BACK", 0)
    deal = winnable_deals(variant, "hard")[0]
    stored = winning_line(variant, deal)
    assert analyse(variant, deal, [])[:3] == ("winnable", stored, 0)
    assert analyse(variant, deal, stored[:9])[:3] == ("winnable", stored[9:], 9)


def test_a_spent_budget_claims_nothing(monkeypatch):
    monkeypatch.setattr(analysis, "POSITIONS_AT_THE_END", 0)
    monkeypatch.setattr(analysis, "POSITIONS_LOOKING_BACK", 8)
    line = [parse_move(text) for text in WINS["double"].line[:20]]
    assert analyse(VARIANTS["double"], WINS["double"].deal, line) == ("unknown", [], None, [], None)


def test_an_illegal_line_is_refused_with_its_index():
    line = [parse_move(WINS["yukon"].line[0]), Shift(0, 0, 1)]
    with pytest.raises(IllegalMove) as refusal:
        analyse(YUKON, WINS["yukon"].deal, line)
    assert refusal.value.index == 1


def test_a_monitor_counts_every_pass_and_changes_no_answer():
    line, _ = careless_game(YUKON, 3)
    monitor = SearchMonitor()
    assert analyse(YUKON, 3, line, monitor) == analyse(YUKON, 3, line)
    assert monitor.visited > 0


def test_a_monitor_can_stop_a_long_search_between_passes():
    class Impatient(SearchMonitor):
        def before_pass(self):
            if self.visited >= 50_000:
                raise TimeoutError

    monitor = Impatient()
    with pytest.raises(TimeoutError):
        analyse(YUKON, 1882, [], monitor)
    assert monitor.visited < 250_000


def test_a_stored_win_that_takes_a_card_back_is_not_given_when_that_is_forbidden():
    yukon = VARIANTS["yukon"]
    deal = next(
        deal
        for deal in winnable_deals(yukon, "hard")
        if any(isinstance(move, FromFoundation) for move in winning_line(yukon, deal))
    )
    assert analyse(yukon, deal, []).line == winning_line(yukon, deal)
    strict = analyse(yukon.without_take_backs, deal, [])
    start = deal_position(yukon.without_take_backs, deal)
    assert wins(start, strict.line) == (strict.verdict == "winnable")
    assert strict.verdict == solve(start).verdict
