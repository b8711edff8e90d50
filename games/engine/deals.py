"""From a deal number to its opening position. Single-deck deal N is PySolFC's game "msN"."""

from games.engine.cards import Card
from games.engine.moves import has_move, legal_moves, play
from games.engine.position import Column, Position
from games.engine.variants import Variant

MAX_DEAL = 2**31 - 1
MAX_OPENING_POSITIONS = 500


def deal_position(variant: Variant, deal: int) -> Position:
    """The opening position, even if it has no legal move. `new_game` refuses such a deal."""
    if not 1 <= deal <= MAX_DEAL:
        raise ValueError(f"A deal number runs from 1 to {MAX_DEAL}, so {deal} is not one.")
    deck = _shuffled(variant.decks, deal)
    piles: list[list[Card]] = [[] for _ in variant.face_down]
    for row in range(max(variant.face_down)):
        for pile, down in zip(piles, variant.face_down, strict=True):
            if row < down:
                pile.append(deck.pop())
    for first in variant.face_up_passes:
        for pile in piles[first:]:
            pile.append(deck.pop())
    columns = tuple(map(Column, map(tuple, piles), variant.face_down))
    return Position(variant, columns, foundations=(0,) * 4 * variant.decks)


def is_blocked(variant: Variant, deal: int) -> bool:
    """Whether the deal has no legal first move."""
    return not has_move(deal_position(variant, deal))


def can_turn_a_card(variant: Variant, deal: int) -> bool:
    """Whether a short breadth-first search from the deal finds a way to turn a card over."""
    start = deal_position(variant, deal)
    reached, seen = [start], {start.columns}
    for position in reached:  # the list grows as it is read
        if len(reached) > MAX_OPENING_POSITIONS:
            break
        for move in legal_moves(position):
            after = play(position, move)
            if after.hidden < start.hidden:
                return True
            if after.columns not in seen:
                seen.add(after.columns)
                reached.append(after)
    return False


def _shuffled(decks: int, seed: int) -> list[Card]:
    """The shuffle of Microsoft FreeCell, with its linear congruential generator."""
    deck = list(range(52)) * decks
    for i in range(len(deck) - 1, 0, -1):
        seed = (seed * 214013 + 2531011) % 2**31
        j = (seed >> 16) % (i + 1)
        deck[i], deck[j] = deck[j], deck[i]
    return deck
