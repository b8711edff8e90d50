"""No rule that cuts the search short may change a verdict."""

import math
import random
from collections import Counter

import pytest

from games.engine import VARIANTS, deal_position, legal_moves, play
from games.solver import solve
from games.solver.bridge import load
from games.solver.styles import THOROUGH
from tests.solver.exhaustive import exhaustive_verdict, state_of, successors
from tests.solver.small import small_position, wins

POSITIONS = 2000
each_variant = pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)


def judged_positions(variant, rng, total):
    while total:
        position = small_position(variant, rng)
        if truth := exhaustive_verdict(position, limit=400):
            total -= 1
            yield position, truth


def outline_verdicts(position, rng):
    """The prover's verdicts with no group lax, and with a random choice of them."""
    kernel = load(position)
    exact, groups = kernel.prove(0, 2000, math.inf)
    lax = sum(group for group in groups if rng.random() < 0.5)
    return {exact, kernel.prove(lax, 2000, math.inf)[0]}


@each_variant
def test_the_exhaustive_search_tries_exactly_the_legal_moves(variant):
    rng = random.Random(variant.key)
    for _ in range(200):
        position = small_position(variant, rng)
        tried = {state for state, _ in successors(variant, state_of(position))}
        assert tried == {state_of(play(position, move)) for move in legal_moves(position)}


@each_variant
def test_every_pass_agrees_with_an_exhaustive_search(variant):
    rng = random.Random(variant.key)
    tally = Counter()
    for position, truth in judged_positions(variant, rng, POSITIONS):
        assert load(position).search(THOROUGH, 0, 2000, math.inf) == truth, position
        result = solve(position)
        assert result.verdict == truth, position
        assert wins(position, result.line) == (truth == "winnable")
        if "unwinnable" in outline_verdicts(position, rng):
            assert truth == "unwinnable", position
            tally["proved"] += 1
        tally[truth] += 1
    print(tally)
    assert min(tally["winnable"], tally["unwinnable"], tally["proved"]) > POSITIONS // 10


@each_variant
def test_no_position_on_the_way_to_a_win_is_called_lost(variant):
    rng = random.Random(variant.key)
    checked, deal = 0, 0
    while checked < 1000:
        deal += 1
        position = deal_position(variant, deal)
        for move in solve(position, positions=5000).line:
            assert "unwinnable" not in outline_verdicts(position, rng), (deal, position)
            assert load(position).search(THOROUGH, 0, 300, math.inf) != "unwinnable"
            position = play(position, move)
            checked += 1
