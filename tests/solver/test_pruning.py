"""No rule that cuts the search short may change a verdict."""

import math
import random
from collections import Counter
from dataclasses import replace
from itertools import islice, product

import pytest

from games.engine import VARIANTS, ToFoundation, deal_position, legal_moves, play
from games.solver import solve
from games.solver.bridge import load
from games.solver.strategies import EXHAUSTIVE
from tests.solver.exhaustive_search import search, state_of, successors
from tests.solver.late_positions import (
    GAMES_WHERE_TAKE_BACKS_HELP,
    MOST_STATES_BY_OTHER_RULE,
    late_positions,
)
from tests.solver.small_positions import small_position, wins

RULE_SETS = VARIANTS | {
    f"{key} without take-backs": variant.without_take_backs
    for key, variant in VARIANTS.items()
    if variant.allows_take_back
}
each_variant = pytest.mark.parametrize("variant", RULE_SETS.values(), ids=RULE_SETS)

RULES = {
    "parent_suit": ["same", "other colour", "any other"],
    "parent_ranks": [(1,), (1, -1)],
    "gap_takes": ["king", "any"],
}
BASES = [VARIANTS["yukon"], VARIANTS["yukon"].without_take_backs, VARIANTS["double"]]
MIXTURES = [
    replace(base, **dict(zip(RULES, rules, strict=True)))
    for base, *rules in product(BASES, *RULES.values())
]


def judged_positions(variant, rng):
    while True:
        position = small_position(variant, rng)
        if truth := search(position, limit=100)[0]:
            yield position, truth


def abstract_verdicts(position, rng):
    """The prover's verdicts with no group unlimited, and with a random choice of them."""
    kernel = load(position)
    exact, groups = kernel.prove(0, 2000, math.inf)
    unlimited = sum(group for group in groups if rng.random() < 0.5)
    return {exact, kernel.prove(unlimited, 2000, math.inf)[0]}


def check_every_pass(judged, rng):
    """Counts the verdicts, and the losses that the prover found too."""
    tally = Counter()
    for position, truth in judged:
        exhaustive = load(position).search(EXHAUSTIVE, 0, 2000, math.inf)
        assert (exhaustive == "unwinnable") == (truth == "unwinnable"), position
        result = solve(position)
        assert result.verdict == truth, position
        assert wins(position, result.line) == (truth == "winnable")
        if "unwinnable" in abstract_verdicts(position, rng):
            assert truth == "unwinnable", position
            tally["proved"] += 1
        tally[truth] += 1
    return tally


def safe_moves(position):
    variant = position.variant
    for move in legal_moves(position):
        if isinstance(move, ToFoundation):
            heights = variant.safe_heights[position.columns[move.source].cards[-1]]
            piles = enumerate(position.foundations)
            if all(height >= heights[pile // variant.decks] for pile, height in piles):
                yield move


@each_variant
def test_the_exhaustive_search_tries_exactly_the_legal_moves(variant):
    rng = random.Random(variant.key)
    small = [small_position(variant, rng) for _ in range(100)]
    for position in small + [position for position, _ in late_positions(variant)]:
        tried = set(successors(variant, state_of(position)))
        assert tried == {state_of(play(position, move)) for move in legal_moves(position)}


@each_variant
def test_the_stored_verdicts_are_those_of_the_exhaustive_search(variant):
    for position, truth in islice(late_positions(variant), 0, None, 20):
        assert search(position, limit=MOST_STATES_BY_OTHER_RULE)[0] == truth


@pytest.mark.parametrize("variant", VARIANTS.values(), ids=VARIANTS)
def test_take_backs_decide_many_late_positions_but_only_in_games_where_they_can_help(variant):
    pairs = zip(late_positions(variant), late_positions(variant.without_take_backs), strict=True)
    differing = [(usual, strict) for (_, usual), (_, strict) in pairs if usual != strict]
    if variant.key in GAMES_WHERE_TAKE_BACKS_HELP:
        assert len(differing) >= 40
        assert set(differing) == {("winnable", "unwinnable")}
    else:
        assert differing == []


@each_variant
def test_every_pass_agrees_on_late_positions_of_real_deals(variant):
    tally = check_every_pass(late_positions(variant), random.Random(variant.key))
    assert min(tally["winnable"], tally["unwinnable"], tally["proved"]) >= 30


@each_variant
def test_every_pass_agrees_on_small_positions(variant):
    rng = random.Random(variant.key)
    tally = check_every_pass(islice(judged_positions(variant, rng), 500), rng)
    assert min(tally["winnable"], tally["unwinnable"], tally["proved"]) > 25


def test_every_pass_agrees_under_any_mixture_of_the_rules():
    rng = random.Random(0)
    tally = Counter()
    for variant in MIXTURES:
        tally += check_every_pass(islice(judged_positions(variant, rng), 40), rng)
    assert min(tally["winnable"], tally["unwinnable"], tally["proved"]) > 100


@each_variant
def test_sending_a_safe_card_home_never_loses_a_win(variant):
    rng = random.Random(variant.key)
    positions = [position for position, _ in late_positions(variant)]
    positions += [small_position(variant, rng) for _ in range(1000)]
    offers = [(position, move) for position in positions for move in safe_moves(position)][:300]
    assert offers
    for position, move in offers:
        if search(play(position, move), limit=40)[0] == "unwinnable":
            assert search(position, limit=200)[0] != "winnable", (position, move)


@each_variant
def test_no_position_on_the_way_to_a_win_is_called_lost(variant):
    rng = random.Random(variant.key)
    checked, deal = 0, 0
    while checked < 500:
        deal += 1
        position = deal_position(variant, deal)
        for move in solve(position, positions=5000).line:
            assert "unwinnable" not in abstract_verdicts(position, rng), (deal, position)
            assert load(position).search(EXHAUSTIVE, 0, 300, math.inf) != "unwinnable"
            position = play(position, move)
            checked += 1
