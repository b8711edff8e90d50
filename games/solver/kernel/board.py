"""A position as what each card lies on, so that a move of any size changes one link."""

from games.engine import Variant
from games.solver.kernel.native import (
    Bits,
    Bool,
    CardSet,
    Int,
    IntBuffer,
    IntRow,
    Void,
    declare,
    free,
    lowest_bit,
    native,
    new_ints,
    scramble,
)
from games.solver.kernel.outline import HOME, LOOSE, STUCK, Outline
from games.solver.kernel.places import (
    FLOOR,
    FOUNDATION,
    card_of,
    holds,
    is_floor,
    make_move,
    target_of,
    toggle,
)

LONGEST_LINE = declare(Int, 1500)


@native
class Board:
    outline: Outline
    under: IntRow
    bare: CardSet  # the top cards, and the floors of empty columns
    links: Bits  # a checksum of what the loose cards lie on, whatever the order of the columns
    history: IntBuffer  # the moves played, each with the card's earlier place and state above it
    length: Int

    def __init__(self, variant: Variant, piles: list[list[int]], downs: list[int]) -> None:
        self.outline = Outline(variant)
        self.history = new_ints(2 * LONGEST_LINE + 512)
        for card in range(128):
            self.under[card] = FOUNDATION
        for column, pile in enumerate(piles):
            self._lay(FLOOR + column, pile, downs[column])

    def __dealloc__(self) -> None:
        free(self.history)

    def _lay(self, place: Int, pile: list[int], down: Int) -> None:
        card: Int
        toggle(self.bare, place)
        for card in pile:
            fits = self.outline.lands_on[card] == self.outline.group[place]
            if down > 0:
                toggle(self.outline.face_down, card)
                down -= 1
            self.outline.stuck_on[card] = place
            loose = fits and not holds(self.outline.face_down, place)
            self._relink(card, place, HOME, LOOSE if loose else STUCK)
            place = card

    @native
    def key(self) -> Bits:
        return self.outline.key ^ self.links

    @native
    def move_at(self, index: Int) -> Int:
        return self.history[index] & 0x3FFF

    @native
    def play(self, move: Int) -> Void:
        card, target = card_of(move), target_of(move)
        state = self.outline.state_of(card)
        self.history[self.length] = make_move(card, target) | self.under[card] << 14 | state << 21
        self.length += 1
        self._relink(card, target, state, HOME if target == FOUNDATION else LOOSE)

    @native
    def rewind(self, length: Int) -> Void:
        while self.length > length:
            self.length -= 1
            step = self.history[self.length]
            state = HOME if target_of(step) == FOUNDATION else LOOSE
            self._relink(card_of(step), step >> 14 & 127, state, step >> 21)

    @native
    def settle(self) -> Void:
        """Send home every card that is safe there."""
        while self.send_one_home(True):
            pass

    @native
    def send_one_home(self, only_safe: Bool) -> Bool:
        """Send home the lowest card that can go, if there is one."""
        faces = (self.bare[0] | self.bare[1]) & self.outline.wanted()
        while faces:
            face = lowest_bit(faces)
            faces &= faces - 1
            if not only_safe or self.outline.is_safe(face):
                self.play(make_move(face if holds(self.bare, face) else face + 64, FOUNDATION))
                return True
        return False

    @native
    def carries(self, card: Int, top: Int) -> Bool:
        """Whether `top` would move along with `card`."""
        while top != card and not is_floor(top):
            top = self.under[top]
        return top == card

    @native
    def _relink(self, card: Int, target: Int, before: Int, after: Int) -> Void:
        source = self.under[card]
        toggle(self.bare, card if before == HOME else source)
        toggle(self.bare, card if after == HOME else target)
        if before == LOOSE:
            self.links ^= link_salt(card, source)
        if after == LOOSE:
            self.links ^= link_salt(card, target)
        self.under[card] = target
        self.outline.change(card, before, after)


@native
def link_salt(card: Int, place: Int) -> Bits:
    return scramble(256 + make_move(card, FLOOR if is_floor(place) else place))
