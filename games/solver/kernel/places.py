"""How the kernel numbers places and moves. A place is whatever a card can lie on.

A card's *face* is the engine's number for it, `4 * (rank - 1) + suit`. The card itself is its face,
plus 64 for the second copy, so a set of cards is two 64-bit words, one for each deck. The floors of
the columns take the spare numbers of the first word. A move is a card and its target, in seven bits
each.
"""

from games.solver.kernel.native import Bits, Bool, CardSet, Int, Void, bit, declare, native

FLOOR = declare(Int, 52)
FOUNDATION = declare(Int, 127)
ALL_FACES = declare(Bits, 0xFFFFFFFFFFFFF)
# An upper bound: two decks into a gap, and for each of 10 tops, 12 cards onto it and a move home.
MAX_MOVES = declare(Int, 256)


@native
def holds(cards: CardSet, card: Int) -> Bool:
    return cards[card >> 6] & bit(card) != 0


@native
def toggle(cards: CardSet, card: Int) -> Void:
    cards[card >> 6] ^= bit(card)


@native
def is_floor(place: Int) -> Bool:
    return FLOOR <= place < 64


@native
def successors(faces: Bits) -> Bits:
    """The Aces, and the next rank in its suit of each of `faces`."""
    return (faces << 4 | 15) & ALL_FACES


@native
def make_move(card: Int, target: Int) -> Int:
    return card | target << 7


@native
def card_of(move: Int) -> Int:
    return move & 127


@native
def target_of(move: Int) -> Int:
    return move >> 7 & 127
