"""How the kernel numbers places and moves. A place is whatever a card can lie on.

A card's *face* is its rank and suit, numbered as in the engine: `4 * (rank - 1) + suit`. With two
decks each face has two *copies*. The *floor* of a column is the place under its bottom card.

    0 to 51     the cards of deck 0, each numbered as its face
    52 to 63    the floors
    64 to 115   the cards of deck 1, each numbered as its face plus 64
    127         the foundations, as the target of a move

So a set of faces and floors is one 64-bit word (`Bits`), and a set of cards is a word for each deck
(`CardSet`). Shifting a set by 4 bits changes every rank by one. The kernel loops over a set by
reading its `lowest_bit`, and then clearing that bit with `cards &= cards - 1`.

A move is a card and its target, in seven bits each.
"""

from games.solver.kernel.native import Bits, Bool, CardSet, Int, Void, bit, declare, native

PLACES = declare(Int, 128)  # every place has a number below this
FLOOR = declare(Int, 52)  # the first column's floor
FOUNDATION = declare(Int, 127)
ALL_FACES = declare(Bits, 0xFFFFFFFFFFFFF)
# No position has more moves than this. At most 104 cards can go to an empty column, and each of 10
# top cards can take 12 cards or go home.
MAX_MOVES = declare(Int, 256)


@native
def card_in(deck: Int, face: Int) -> Int:
    return face + 64 * deck


@native
def face_of(card: Int) -> Int:
    return card & 63


@native
def deck_of(card: Int) -> Int:
    return card >> 6


@native
def other_copy(card: Int) -> Int:
    return card ^ 64


@native
def holds(cards: CardSet, card: Int) -> Bool:
    return cards[deck_of(card)] & bit(card) != 0


@native
def toggle(cards: CardSet, card: Int) -> Void:
    cards[deck_of(card)] ^= bit(card)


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
