import math
import random
import sys
import threading
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace

import pytest

from games.engine import VARIANTS, Column, ToFoundation, deal_position, legal_moves, play
from games.solver import finish, solve
from games.solver.bridge import load
from games.solver.catalogue import winnable_deals, winning_line
from tests.boards.formats import only_position
from tests.solver.small_positions import layout, small_position, wins

YUKON = VARIANTS["yukon"]
each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
LONG_PROOF = deal_position(YUKON, 1_000_856)


def face_up(position):
    return replace(position, columns=tuple(Column(cards, 0) for cards, _ in position.columns))


def fewest_shifts(position):
    """Breadth first, with the moves to the foundations free, and none taken back."""
    level, seen = [position], set()
    for shifts in range(100):
        following = []
        for position in level:
            if position.is_won:
                return shifts
            if (key := tuple(sorted(position.columns))) not in seen:
                seen.add(key)
                for move in legal_moves(position):
                    queue = level if isinstance(move, ToFoundation) else following
                    queue.append(play(position, move))
        level = following
    return None


@each_variant
def test_full_deals_are_decided_and_their_lines_win(variant):
    for deal in range(1, 31):
        position = deal_position(variant, deal)
        verdict, line, _ = solve(position)
        assert verdict != "unknown"
        assert wins(position, line) == (verdict == "winnable")


def test_a_search_that_runs_out_of_positions_says_unknown():
    result = solve(LONG_PROOF, positions=20_000)
    assert result[:2] == ("unknown", [])
    assert 20_000 <= result.visited < 20_200


def test_a_search_that_runs_out_of_time_says_unknown():
    assert solve(LONG_PROOF, seconds=0)[:2] == ("unknown", [])


def test_unlimited_groups_shorten_a_proof_that_would_take_half_a_million_positions():
    assert solve(deal_position(YUKON, 1_000_144), positions=20_000).verdict == "unwinnable"


def test_the_same_position_always_gets_the_same_line():
    position = deal_position(VARIANTS["double"], 7)
    assert solve(position) == solve(position)


def test_a_won_position_needs_no_moves():
    assert solve(only_position(YUKON, layout()))[:2] == ("winnable", [])


def test_threads_can_search_at_once():
    positions = [deal_position(VARIANTS["double"], deal) for deal in range(1, 9)]
    with ThreadPoolExecutor(4) as pool:
        assert list(pool.map(solve, positions)) == list(map(solve, positions))


def test_other_threads_run_during_a_search():
    kernel = load(LONG_PROOF)
    search = threading.Thread(target=kernel.prove, args=(0, 400_000, math.inf))
    interval = sys.getswitchinterval()
    # Now no thread is made to give way, so this one goes on only if the search lets go.
    sys.setswitchinterval(1000)
    try:
        search.start()
        visited_meanwhile = kernel.visited
    finally:
        sys.setswitchinterval(interval)
    search.join()
    assert (visited_meanwhile, kernel.visited) == (0, 400_000)


def test_a_sorted_table_finishes_lowest_card_first():
    position = only_position(YUKON, layout("KC QD JC", "KD QC", "KH QS", "KS QH"))
    assert finish(position) == [ToFoundation(column) for column in (0, 1, 0, 3, 2, 0, 1, 2, 3)]


def test_a_blocked_table_has_no_finish():
    # The Jack covers the 10 and carries the Queen, whose King is under them all.
    position = only_position(VARIANTS["russian"], layout("KC TC JC QC"))
    assert finish(position) is None


@each_variant
def test_a_game_can_be_finished_as_soon_as_its_last_card_is_turned(variant):
    for deal in winnable_deals(variant, "hard")[:5]:
        position, line = deal_position(variant, deal), iter(winning_line(variant, deal))
        while position.hidden:
            position = play(position, next(line))
        assert wins(position, finish(position))


@each_variant
def test_a_finish_has_as_few_moves_as_any(variant):
    rng = random.Random(variant.key)
    variant = replace(variant, allows_take_back=False)
    needed_shifts = 0
    while needed_shifts < 30 // variant.decks**2:
        position = face_up(small_position(variant, rng))
        if line := finish(position):
            shifts = sum(not isinstance(move, ToFoundation) for move in line)
            assert shifts == fewest_shifts(position), position
            needed_shifts += shifts
