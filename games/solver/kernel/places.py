"""How the kernel numbers whatever a card can lie on.

A card's *face* is the engine's number for it. The card itself is its face, plus 64 for the second
copy, so a set of cards is two words with a bit for each face. The floors of the columns take the
spare numbers of the first word.
"""

from games.solver.kernel.native import Bits, Bool, CardSet, Int, Void, bit, declare, native

FLOOR = declare(Int, 52)
FOUNDATION = declare(Int, 127)
ALL_FACES = declare(Bits, 0xFFFFFFFFFFFFF)
# Two decks into a gap, and on each of 10 tops 12 cards and a way home, come to less.
MOST_MOVES = declare(Int, 256)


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
