"""A position, less the detail of which of two equal parents each card lies on.

A card is *stuck* while it lies where it could not be put back: on a face-down card, or on one that
it does not fit. Once moved it is *loose* or *home*, and never stuck again. A place is *open* when
no stuck card lies on it. Places that take the same cards form a *group*, such as the black 8s or
the floors, and a group has *room* when it has more open places than loose cards lying on them.
"""

from games.engine import Variant
from games.solver.kernel.native import (
    Bits,
    BitsRow,
    Bool,
    CardSet,
    Int,
    IntRow,
    Void,
    bit,
    count_bits,
    declare,
    native,
    scramble,
)
from games.solver.kernel.places import ALL_FACES, FLOOR, holds, successors, toggle

STUCK = declare(Int, 0)
LOOSE = declare(Int, 1)
HOME = declare(Int, 2)


@native
class Outline:
    takes_back: Bool
    group: IntRow  # by place; a group is named after its first member
    lands_on: IntRow  # by card: the group that takes it
    members: BitsRow  # by group
    children: BitsRow  # by group: the faces that it takes
    safe_after: BitsRow  # by face: what must be home before it is of no use in the columns
    stuck_on: IntRow  # by card
    face_down: CardSet  # at the start; such a card is face up once it is open
    stuck_salt: BitsRow
    home_salt: BitsRow

    stuck: CardSet
    open: CardSet
    home: CardSet  # with one deck, every second copy counts as home
    room: IntRow  # by group
    roomy: Bits  # the members of the groups with room
    fitting: Bits  # the children of the groups with room
    key: Bits
    lax: Bits  # the members of the groups whose room is never used up; see `relax`

    def __init__(self, variant: Variant) -> None:
        """Start with every card home."""
        self.takes_back = variant.allows_take_back and not variant.builds_by_suit
        for place in range(128):
            face = place & 63
            colour_leader = face if variant.builds_by_suit else min(face, face ^ 3)
            self.group[place] = min(colour_leader, FLOOR)
            self.members[self.group[place]] |= bit(face)
            self.stuck_salt[place] = scramble(place)
            self.home_salt[place] = scramble(place + 128)
        for face in range(FLOOR):
            parent = face + 4 if variant.builds_by_suit else (face + 4) ^ 1
            self.lands_on[face] = self.lands_on[face + 64] = self.group[parent]
            self.children[self.group[parent]] |= bit(face)
        for face in range(FLOOR):
            # Its twin must be able to follow it, and a child taken back could carry a grandchild.
            self.safe_after[face] = self.children[self.group[face]] | bit(face) >> 4
            if self.takes_back:
                self.safe_after[face] |= self.members[self.group[face]] >> 8
        self.home[0] = self.home[1] = ALL_FACES
        for floor in range(FLOOR, FLOOR + variant.width):
            self._count_open(floor, 1)

    @native
    def state_of(self, card: Int) -> Int:
        if holds(self.stuck, card):
            return STUCK
        return HOME if holds(self.home, card) else LOOSE

    @native
    def change(self, card: Int, before: Int, after: Int) -> Void:
        if before != after:
            self._count(card, before, -1)
            self._count(card, after, 1)

    @native
    def key_after(self, card: Int, state: Int) -> Bits:
        """The key once a card has changed to another state."""
        key = self.key ^ self.stuck_salt[card] if holds(self.stuck, card) else self.key
        return key ^ self._home_salt(card) if state == HOME or holds(self.home, card) else key

    @native
    def is_sorted(self) -> Bool:
        """With nothing stuck the lowest card is always on top, so the game plays itself out."""
        return self.stuck[0] | self.stuck[1] == 0

    @native
    def count_stuck(self) -> Int:
        return count_bits(self.stuck[0]) + count_bits(self.stuck[1])

    @native
    def count_away(self) -> Int:
        return 104 - count_bits(self.home[0]) - count_bits(self.home[1])

    @native
    def hidden(self, deck: Int) -> Bits:
        return self.face_down[deck] & ~(self.open[deck] | self.home[deck])

    @native
    def wanted(self) -> Bits:
        """The faces that the foundations take next."""
        once = self.home[0] | self.home[1]
        twice = self.home[0] & self.home[1]
        return successors(once) & ~once | successors(twice) & ~twice

    @native
    def is_safe(self, face: Int) -> Bool:
        """Whether sending this face home can cost nothing."""
        return self.safe_after[face] & ~(self.home[0] & self.home[1]) == 0

    @native
    def parents(self, card: Int) -> Bits:
        return self.members[self.lands_on[card]]

    @native
    def movable(self, deck: Int) -> Bits:
        """The cards that may go to a column, given a place there."""
        face_up = ~(self.home[deck] | self.hidden(deck))
        return face_up if deck else face_up | self.returnable() & ~(self.returnable() >> 4)

    @native
    def returnable(self) -> Bits:
        """The cards at home that could come back, top first. A lax card has no need to."""
        return self.home[0] & ~self.lax if self.takes_back else 0

    @native
    def relax(self, lax: Bits) -> Void:
        """Let these groups take any number of cards once a member is open, even after it leaves."""
        place: Int
        self.lax = lax
        for place in range(FLOOR + 1):
            self._add_room(place, -self.room[place])
        for place in range(128):
            if holds(self.open, place):
                self._add_room(self.group[place], 1)
            if place & 63 < FLOOR and self.state_of(place) == LOOSE:
                self._count(place, LOOSE, 1)
            if self.takes_back and place < FLOOR and self.home[0] & lax & bit(place):
                self._add_room(self.group[place], 1)

    @native
    def _count(self, card: Int, state: Int, sign: Int) -> Void:
        if state == LOOSE:
            if not self.lax & self.parents(card):
                self._add_room(self.lands_on[card], -sign)
        elif state == STUCK:
            toggle(self.stuck, card)
            self._count_open(self.stuck_on[card], -sign)
            self.key ^= self.stuck_salt[card]
        else:
            toggle(self.home, card)
            toggle(self.open, card)
            if not self.lax & bit(card):
                self._add_room(self.group[card], -sign)
            self.key ^= self._home_salt(card)

    @native
    def _home_salt(self, card: Int) -> Bits:
        """The key tells how many copies of a face are home, but not which."""
        return self.home_salt[card & 63 | 64 * holds(self.home, card ^ 64)]

    @native
    def _count_open(self, place: Int, sign: Int) -> Void:
        toggle(self.open, place)
        self._add_room(self.group[place], sign)

    @native
    def _add_room(self, group: Int, amount: Int) -> Void:
        self.room[group] += amount
        if self.room[group] > 0:
            self.roomy |= self.members[group]
            self.fitting |= self.children[group]
        else:
            self.roomy &= ~self.members[group]
            self.fitting &= ~self.children[group]
