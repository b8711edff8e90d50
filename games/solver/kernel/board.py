"""A real position, stored as what each card lies on, so that a move of any size changes one link.

It keeps its abstract position up to date, and a history from which moves are undone. The terms
are defined in abstract_position.py and places.py.
"""

from games.solver.kernel.abstract_position import HOME, UNBUILT, AbstractPosition
from games.solver.kernel.native import (
    Bits,
    Bool,
    CardSet,
    Int,
    IntBuffer,
    IntRow,
    Void,
    bit,
    declare,
    free,
    lowest_bit,
    native,
    new_ints,
    scramble,
)
from games.solver.kernel.places import (
    FLOOR,
    FOUNDATION,
    PLACES,
    card_in,
    card_of,
    holds,
    is_floor,
    make_move,
    target_of,
    toggle,
)
from games.solver.rules import SearchRules

LONGEST_LINE = declare(Int, 1500)


@native
class Board:
    abstract: AbstractPosition
    under: IntRow  # by card: the place that it lies on
    exposed: CardSet  # the top cards, and the floors of empty columns
    links: Bits  # a hash of what the built cards lie on, whatever the order of the columns
    # An item for each move played. Bits 0 to 13 hold the move, bits 14 to 20 the place that the
    # card left, and the bits from 21 up its former location.
    history: IntBuffer
    length: Int  # the number of moves in `history`

    def __init__(self, rules: SearchRules, piles: list[list[int]], downs: list[int]) -> None:
        """`downs` tells how many cards of each column are face down."""
        self.abstract = AbstractPosition(rules)
        # The history needs a margin, because moves are played before a line's length is checked.
        self.history = new_ints(2 * LONGEST_LINE + 512)
        for card in range(PLACES):
            self.under[card] = FOUNDATION
        for column, pile in enumerate(piles):
            self._deal_column(FLOOR + column, pile, downs[column])

    def __dealloc__(self) -> None:
        free(self.history)

    def _deal_column(self, place: Int, pile: list[int], down: Int) -> None:
        card: Int
        toggle(self.exposed, place)
        for card in pile:
            fits: Bool = self.abstract.parents[card] & bit(place) != 0
            if down > 0:
                toggle(self.abstract.face_down, card)
                down -= 1
            self.abstract.dealt_on[card] = place
            built = fits and not holds(self.abstract.face_down, place)
            self._relink(card, place, self.abstract.group[place] if built else UNBUILT)
            place = card

    @native
    def key(self) -> Bits:
        """A hash of the real position."""
        return self.abstract.key ^ self.links

    @native
    def move_at(self, index: Int) -> Int:
        return self.history[index] & 0x3FFF

    @native
    def play(self, move: Int) -> Void:
        card, target = card_of(move), target_of(move)
        location = self.abstract.location[card]
        self.history[self.length] = (
            make_move(card, target) | self.under[card] << 14 | location << 21
        )
        self.length += 1
        self._relink(card, target, self.abstract.location_on(target))

    @native
    def rewind(self, length: Int) -> Void:
        """Undo moves until only the first `length` remain."""
        while self.length > length:
            self.length -= 1
            step = self.history[self.length]
            self._relink(card_of(step), step >> 14 & 127, step >> 21)

    @native
    def send_safe_cards_home(self) -> Void:
        """Send home every card that can go and can never be needed in the columns."""
        while self._send_one_home(True):
            pass

    @native
    def send_all_home(self) -> Void:
        """Send home every card that can go."""
        while self._send_one_home(False):
            pass

    @native
    def _send_one_home(self, only_safe: Bool) -> Bool:
        """Send home the lowest card that can go, if there is one."""
        faces = (self.exposed[0] | self.exposed[1]) & self.abstract.wanted()
        while faces:
            face = lowest_bit(faces)
            faces &= faces - 1
            if not only_safe or self.abstract.is_safe(face):
                card: Int = face if holds(self.exposed, face) else card_in(1, face)
                self.play(make_move(card, FOUNDATION))
                return True
        return False

    @native
    def carries(self, card: Int, top: Int) -> Bool:
        """Whether `top` would move along with `card`."""
        while top != card and not is_floor(top):
            top = self.under[top]
        return top == card

    @native
    def _relink(self, card: Int, target: Int, after: Int) -> Void:
        """Move a card to `target`, where its location in the abstract position is `after`."""
        source, before = self.under[card], self.abstract.location[card]
        # A move uncovers its source and covers its target. A foundation is not in `exposed`, so
        # for a move from or to one, it is the card itself that joins or leaves the top cards.
        toggle(self.exposed, card if before == HOME else source)
        toggle(self.exposed, card if after == HOME else target)
        if before < UNBUILT:  # the location is a parent group, so the card was built
            self.links ^= link_hash(card, source)
        if after < UNBUILT:
            self.links ^= link_hash(card, target)
        self.under[card] = target
        self.abstract.change(card, after)


@native
def link_hash(card: Int, place: Int) -> Bits:
    """All floors hash alike. `AbstractPosition` uses the numbers below 256 for its own hashes."""
    return scramble(256 + make_move(card, FLOOR if is_floor(place) else place))
