"""A position without the detail of which of several equal parents each card lies on.

The terms are the same as in the page's searches (frontend/src/search/core/rules.ts).

A *place* is a card or the floor of a column. It is a *parent* of the cards that it accepts, and
they are its *children*. A *group* is a set of places that accept the same cards, such as Yukon's
two black 8s, or the floors.

A card is *built* if it lies on a face-up parent. Any other card in a column is *unbuilt*: it still
lies where it was dealt, and once it leaves it can never be put back there. A card is *unsorted* if
it is unbuilt, or built on a lower card. A card on a foundation is *home*.

A place is *open* when no unbuilt card lies on it, and a group has *room* when it has more open
places than cards built on them. In an *unlimited* group, room is never used up.

An *abstract position* gives each card's *location*: home, unbuilt, or the group that it is built
on. One abstract position stands for many real ones, which differ only by *swaps*: moves of a built
card to another member of its group.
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
from games.solver.rules import SearchRules

# A card's location is a group, or one of these.
UNBUILT = declare(Int, 126)
HOME = declare(Int, 127)


@native
class AbstractPosition:
    # These are as in `SearchRules`. A group is numbered after its first member.
    group: IntRow  # by place
    members: BitsRow  # by group
    children: BitsRow  # by group
    parents: BitsRow  # by card
    safe_after: BitsRow  # by face
    multi_group: Bits
    takes_back: Bool

    dealt_on: IntRow  # by unbuilt card: the place that it lies on
    face_down: CardSet  # at the start; such a card is face up once it is open
    unbuilt_hash: BitsRow
    home_hash: BitsRow

    location: IntRow  # by card
    unbuilt: CardSet
    built: CardSet  # except on unlimited groups, where a card uses no room
    inverted: CardSet  # those of them that lie on a lower card
    open: CardSet
    home: CardSet  # with one deck, every second copy counts as home
    room: IntRow  # by group
    with_room: Bits  # the members of the groups with room
    fitting: Bits  # the children of the groups with room
    key: Bits  # a Zobrist hash: the XOR of a random number for each card's location
    unlimited: Bits  # the members of the unlimited groups

    def __init__(self, rules: SearchRules) -> None:
        """Start with every card home."""
        place: Int
        self.multi_group, self.takes_back = rules.multi_group, rules.takes_back
        for place, members in enumerate(rules.members):
            self.members[place] = members
            self.group[place] = self.group[place + 64] = lowest_bit(self.members[place])
        for place, children in enumerate(rules.children):
            self.children[place] = children
        for place, parents in enumerate(rules.parents):
            self.parents[place] = self.parents[place + 64] = parents
        for place, awaited in enumerate(rules.safe_after):
            self.safe_after[place] = awaited
        for place in range(128):
            self.location[place] = HOME
            self.unbuilt_hash[place] = scramble(place)
            self.home_hash[place] = scramble(place + 128)
        self.home[0] = self.home[1] = ALL_FACES
        for place in range(FLOOR, FLOOR + rules.width):
            self._count_open(place, 1)

    @native
    def location_on(self, place: Int) -> Int:
        """The location of a card that has been moved to this place, or to a foundation."""
        return HOME if place == FOUNDATION else self.group[place]

    @native
    def change(self, card: Int, location: Int) -> Void:
        if location != self.location[card]:
            self._count(card, -1)
            self.location[card] = location
            self._count(card, 1)

    @native
    def key_after(self, card: Int, location: Int) -> Bits:
        return self.key ^ self._hash(card, self.location[card]) ^ self._hash(card, location)

    @native
    def unsorted(self, deck: Int) -> Bits:
        return self.unbuilt[deck] | self.inverted[deck]

    @native
    def is_sorted(self) -> Bool:
        """If every card lies on a higher one, the lowest is always free, so the game is won."""
        return self.unsorted(0) | self.unsorted(1) == 0

    @native
    def count_unsorted(self) -> Int:
        return count_bits(self.unsorted(0)) + count_bits(self.unsorted(1))

    @native
    def count_not_home(self) -> Int:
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
    def can_change_group(self, deck: Int) -> Bits:
        """The cards whose move to another column could change the abstract position."""
        return self.unbuilt[deck] | self.built[deck] & self.multi_group

    @native
    def returnable(self) -> Bits:
        """The cards at home that could be taken back. One of an unlimited group never needs to."""
        return self.home[0] & ~self.unlimited if self.takes_back else 0

    @native
    def set_unlimited(self, unlimited: Bits) -> Void:
        """Let these groups take any number of cards once a member is open, even after it leaves."""
        self._count_what_unlimited_changes(-1)
        self.unlimited = unlimited
        self._count_what_unlimited_changes(1)

    @native
    def _count_what_unlimited_changes(self, sign: Int) -> Void:
        card: Int
        for card in range(128):
            if self.location[card] < UNBUILT:
                self._count(card, sign)
            elif self.takes_back and card < FLOOR and self.home[0] & self.unlimited & bit(card):
                self._add_room(self.group[card], sign)

    @native
    def _count(self, card: Int, sign: Int) -> Void:
        """Add (`sign` 1) or remove (-1) the card's location in the sets, the rooms and the key."""
        location = self.location[card]
        self.key ^= self._hash(card, location)
        if location == UNBUILT:
            toggle(self.unbuilt, card)
            self._count_open(self.dealt_on[card], -sign)
        elif location == HOME:
            toggle(self.home, card)
            toggle(self.open, card)
            if not self.unlimited & bit(card):
                self._add_room(self.group[card], -sign)
        elif not self.unlimited & bit(location):
            toggle(self.built, card)
            if location < card & 63:
                toggle(self.inverted, card)
            self._add_room(location, -sign)

    @native
    def _hash(self, card: Int, location: Int) -> Bits:
        if location == UNBUILT:
            return self.unbuilt_hash[card]
        if location == HOME:  # the key tells how many copies of a face are home, but not which
            return self.home_hash[card & 63 | 64 * holds(self.home, card ^ 64)]
        if self.multi_group & bit(card) and not self.unlimited & bit(location):
            return scramble(-1 - make_move(card, location))
        return 0

    @native
    def _count_open(self, place: Int, sign: Int) -> Void:
        toggle(self.open, place)
        self._add_room(self.group[place], sign)

    @native
    def _add_room(self, group: Int, amount: Int) -> Void:
        self.room[group] += amount
        if self.room[group] > 0:
            self.with_room |= self.members[group]
            self.fitting |= self.children[group]
        elif self.with_room & bit(group):
            self.with_room &= ~self.members[group]
            self.fitting &= ~self.children[group]
            cards = self.children[group] & self.multi_group
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.parents[face] & self.with_room:
                    self.fitting |= bit(face)
