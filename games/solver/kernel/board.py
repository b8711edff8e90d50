"""A position as what each card lies on, so that a move of any size changes one link."""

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
from games.solver.kernel.outline import HOME, UNSEATED, Outline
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
from games.solver.tables import Tables

LONGEST_LINE = declare(Int, 1500)


@native
class Board:
    outline: Outline
    under: IntRow
    bare: CardSet  # the top cards, and the floors of empty columns
    links: Bits  # a checksum of what the seated cards lie on, whatever the order of the columns
    history: IntBuffer  # the moves played, each with the card's earlier place and seat above it
    length: Int

    def __init__(self, tables: Tables, piles: list[list[int]], downs: list[int]) -> None:
        self.outline = Outline(tables)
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
            fits: Bool = self.outline.parents[card] & bit(place) != 0
            if down > 0:
                toggle(self.outline.face_down, card)
                down -= 1
            self.outline.dealt_on[card] = place
            seated = fits and not holds(self.outline.face_down, place)
            self._relink(card, place, self.outline.group[place] if seated else UNSEATED)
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
        seat = self.outline.seat[card]
        self.history[self.length] = make_move(card, target) | self.under[card] << 14 | seat << 21
        self.length += 1
        self._relink(card, target, self.outline.seat_on(target))

    @native
    def rewind(self, length: Int) -> Void:
        while self.length > length:
            self.length -= 1
            step = self.history[self.length]
            self._relink(card_of(step), step >> 14 & 127, step >> 21)

    @native
    def settle(self) -> Void:
        """Send home every card that is safe there."""
        while self._send_one_home(True):
            pass

    @native
    def play_out(self) -> Void:
        """Send home every card that can go."""
        while self._send_one_home(False):
            pass

    @native
    def _send_one_home(self, only_safe: Bool) -> Bool:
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
    def _relink(self, card: Int, target: Int, after: Int) -> Void:
        source, before = self.under[card], self.outline.seat[card]
        toggle(self.bare, card if before == HOME else source)
        toggle(self.bare, card if after == HOME else target)
        if before < UNSEATED:
            self.links ^= link_salt(card, source)
        if after < UNSEATED:
            self.links ^= link_salt(card, target)
        self.under[card] = target
        self.outline.change(card, after)


@native
def link_salt(card: Int, place: Int) -> Bits:
    return scramble(256 + make_move(card, FLOOR if is_floor(place) else place))
