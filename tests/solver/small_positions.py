"""Small random positions."""

import json
import random
from dataclasses import replace
from functools import cache

from games.engine import VARIANTS, Column, Position, play
from games.engine.cards import KING, make_card


def small_position(variant, rng: random.Random):
    """The last few cards of a game. Fewer columns make for more losses, and for harder wins."""
    width = rng.choice([2, 2, 3, 3, 4, variant.width])
    heights = [KING] * 4 * variant.decks
    deck = []
    for _ in range(rng.randint(8, 11 + 4 * variant.decks)):
        pile = rng.choice([pile for pile, height in enumerate(heights) if height])
        deck.append(make_card(heights[pile], pile // variant.decks))
        heights[pile] -= 1
    rng.shuffle(deck)
    piles = [[] for _ in range(width)]
    for card in deck:
        rng.choice(piles).append(card)
    columns = [Column(tuple(pile), rng.randrange(len(pile)) if pile else 0) for pile in piles]
    suits = [heights[i : i + variant.decks] for i in range(0, len(heights), variant.decks)]
    foundations = [height for suit in suits for height in sorted(suit, reverse=True)]
    return Position(narrowed(variant, width), tuple(columns), tuple(foundations))


@cache
def narrowed(variant, width):
    """Kept, because a variant works its tables out on first use."""
    return replace(variant, face_down=(0,) * width)


def wins(position, line):
    for move in line:
        position = play(position, move)
    return position.is_won


def layout(*columns, variant="yukon"):
    """JSON from columns such as "9C 2D / KH": face down, then face up. Other cards are home."""
    columns += ("",) * (VARIANTS[variant].width - len(columns))
    halves = [column.rpartition("/") for column in columns]
    return json.dumps({"columns": [{"down": d.split(), "up": u.split()} for d, _, u in halves]})
