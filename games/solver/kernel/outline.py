"""A position, less the detail of which of two equal parents each card lies on.

Places that take the same cards form a *group*, such as Yukon's black 8s or the floors. A card is
*seated* in a group when it lies on a face-up member that takes it. Any other card in a column is
*unseated*: it lies where it was dealt, and can never be put back. A place is *open* when no
unseated card lies on it, and a group has *room* when it has more open places than seated cards.
"""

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
    lowest_bit,
    native,
    scramble,
)
from games.solver.kernel.places import (
    ALL_FACES,
    FLOOR,
    FOUNDATION,
    holds,
    make_move,
    successors,
    toggle,
)
from games.solver.tables import Tables

# A card's *seat* is a group, or one of these.
UNSEATED = declare(Int, 126)
HOME = declare(Int, 127)


@native
class Outline:
    # As in `Tables`. A group is named after its first member.
    group: IntRow  # by place
    members: BitsRow  # by group
    children: BitsRow  # by group
    parents: BitsRow  # by card
    safe_after: BitsRow  # by face
    roaming: Bits
    takes_back: Bool

    dealt_on: IntRow  # by unseated card
    face_down: CardSet  # at the start; such a card is face up once it is open
    unseated_salt: BitsRow
    home_salt: BitsRow

    seat: IntRow  # by card
    unseated: CardSet
    seated: CardSet  # leaves out those in lax groups, which take up no room
    inverted: CardSet  # those of them that lie on a lower card
    open: CardSet
    home: CardSet  # with one deck, every second copy counts as home
    room: IntRow  # by group
    roomy: Bits  # the members of the groups with room
    fitting: Bits  # the children of the groups with room
    key: Bits
    lax: Bits  # the members of the groups whose room is never used up; see `relax`

    def __init__(self, tables: Tables) -> None:
        """Start with every card home."""
        place: Int
        self.roaming, self.takes_back = tables.roaming, tables.takes_back
        for place, members in enumerate(tables.members):
            self.members[place] = members
            self.group[place] = self.group[place + 64] = lowest_bit(self.members[place])
        for place, children in enumerate(tables.children):
            self.children[place] = children
        for place, parents in enumerate(tables.parents):
            self.parents[place] = self.parents[place + 64] = parents
        for place, awaited in enumerate(tables.safe_after):
            self.safe_after[place] = awaited
        for place in range(128):
            self.seat[place] = HOME
            self.unseated_salt[place] = scramble(place)
            self.home_salt[place] = scramble(place + 128)
        self.home[0] = self.home[1] = ALL_FACES
        for place in range(FLOOR, FLOOR + tables.width):
            self._count_open(place, 1)

    @native
    def seat_on(self, place: Int) -> Int:
        """The seat of a card that has been moved to this place, or to the foundations."""
        return HOME if place == FOUNDATION else self.group[place]

    @native
    def change(self, card: Int, seat: Int) -> Void:
        if seat != self.seat[card]:
            self._count(card, -1)
            self.seat[card] = seat
            self._count(card, 1)

    @native
    def key_after(self, card: Int, seat: Int) -> Bits:
        return self.key ^ self._salt(card, self.seat[card]) ^ self._salt(card, seat)

    @native
    def unsorted(self, deck: Int) -> Bits:
        return self.unseated[deck] | self.inverted[deck]

    @native
    def is_sorted(self) -> Bool:
        """With every card on a higher one the lowest is on top, so the game plays itself out."""
        return self.unsorted(0) | self.unsorted(1) == 0

    @native
    def count_unsorted(self) -> Int:
        return count_bits(self.unsorted(0)) + count_bits(self.unsorted(1))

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
    def movable(self, deck: Int) -> Bits:
        """The cards that may go to a column, given a place there."""
        face_up = ~(self.home[deck] | self.hidden(deck))
        return face_up if deck else face_up | self.returnable() & ~(self.returnable() >> 4)

    @native
    def restless(self, deck: Int) -> Bits:
        """The cards in the columns whose move to another column could change the outline."""
        return self.unseated[deck] | self.seated[deck] & self.roaming

    @native
    def returnable(self) -> Bits:
        """The cards at home that could come back, top first. A lax card has no need to."""
        return self.home[0] & ~self.lax if self.takes_back else 0

    @native
    def relax(self, lax: Bits) -> Void:
        """Let these groups take any number of cards once a member is open, even after it leaves."""
        self._count_what_lax_changes(-1)
        self.lax = lax
        self._count_what_lax_changes(1)

    @native
    def _count_what_lax_changes(self, sign: Int) -> Void:
        card: Int
        for card in range(128):
            if self.seat[card] < UNSEATED:
                self._count(card, sign)
            elif self.takes_back and card < FLOOR and self.home[0] & self.lax & bit(card):
                self._add_room(self.group[card], sign)

    @native
    def _count(self, card: Int, sign: Int) -> Void:
        seat = self.seat[card]
        self.key ^= self._salt(card, seat)
        if seat == UNSEATED:
            toggle(self.unseated, card)
            self._count_open(self.dealt_on[card], -sign)
        elif seat == HOME:
            toggle(self.home, card)
            toggle(self.open, card)
            if not self.lax & bit(card):
                self._add_room(self.group[card], -sign)
        elif not self.lax & bit(seat):
            toggle(self.seated, card)
            if seat < card & 63:
                toggle(self.inverted, card)
            self._add_room(seat, -sign)

    @native
    def _salt(self, card: Int, seat: Int) -> Bits:
        if seat == UNSEATED:
            return self.unseated_salt[card]
        if seat == HOME:  # the key tells how many copies of a face are home, but not which
            return self.home_salt[card & 63 | 64 * holds(self.home, card ^ 64)]
        if self.roaming & bit(card) and not self.lax & bit(seat):
            return scramble(-1 - make_move(card, seat))
        return 0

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
        elif self.roomy & bit(group):
            self.roomy &= ~self.members[group]
            self.fitting &= ~self.children[group]
            cards = self.children[group] & self.roaming
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.parents[face] & self.roomy:
                    self.fitting |= bit(face)
