"""A position without the detail of which of several equal parents each card lies on.

The terms are the same as in the page's searches (frontend/src/search/core/rules.ts).

A *place* is a card or the floor of a column. It is a *parent* of the cards that it accepts, and
they are its *children*. A *parent group* is a set of places that accept the same cards, such as
Yukon's two black 8s, or the floors. In the solver `group` always means a parent group, and never
cards that move together. places.py defines faces, copies and decks, and how they are numbered.

A card is *built* if it lies on a face-up parent. Any other card in a column is *unbuilt*: it still
lies where it was dealt, and once it leaves it can never be put back there. A card is *unsorted* if
it is unbuilt, or built on a lower card. A card on a foundation is *home*.

A place is *open* when no unbuilt card lies on it, and a parent group has *room* when it has more
open places than cards built on them. In an *unlimited* parent group, room is never used up.

An *abstract position* gives each card's *location*: home, unbuilt, or the parent group that it is
built on. One abstract position stands for many real ones, which differ only by *swaps*: moves of a
built card from one member of a parent group to another.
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
    PLACES,
    card_in,
    face_of,
    holds,
    make_move,
    other_copy,
    successors,
    toggle,
)
from games.solver.rules import SearchRules

# A card's location is the number of a parent group, or one of these.
UNBUILT = declare(Int, 126)
HOME = declare(Int, 127)


@native
class AbstractPosition:
    # `SearchRules` describes these tables. A parent group has the number of its first member.
    group: IntRow  # by place: the parent group that it is a member of
    members: BitsRow  # by parent group
    children: BitsRow  # by parent group
    parents: BitsRow  # by card
    safe_after: BitsRow  # by face
    multi_group: Bits
    takes_back: Bool

    dealt_on: IntRow  # by unbuilt card: the place that it lies on
    face_down: CardSet  # the cards that were face down at the start; each turns once it is open
    unbuilt_hash: BitsRow  # by card: its share of `key` while it is unbuilt
    home_hash: BitsRow  # likewise for a card at home (see `_hash`)

    location: IntRow  # by card
    unbuilt: CardSet
    built: CardSet  # leaves out the cards built on unlimited groups, which use no room
    inverted: CardSet  # the cards in `built` that lie on a lower card
    open: CardSet
    home: CardSet  # in a one-deck game, all of the unused deck 1 counts as home
    room: IntRow  # by parent group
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
        # Each kind of hash scrambles its own range of numbers, so that no two hashes are equal.
        # The other kinds are in `_hash` (negative numbers) and board.py (from 256 up).
        for place in range(PLACES):
            self.location[place] = HOME
            self.unbuilt_hash[place] = scramble(place)
            self.home_hash[place] = scramble(place + PLACES)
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
        """Two decks have 104 cards. This holds for one deck too, since deck 1 is then home."""
        return 104 - count_bits(self.home[0]) - count_bits(self.home[1])

    @native
    def hidden(self, deck: Int) -> Bits:
        return self.face_down[deck] & ~(self.open[deck] | self.home[deck])

    @native
    def wanted(self) -> Bits:
        """The faces that the foundations take next."""
        once = self.home[0] | self.home[1]  # the faces with at least one copy home
        twice = self.home[0] & self.home[1]  # the faces with both copies home
        return successors(once) & ~once | successors(twice) & ~twice

    @native
    def is_safe(self, face: Int) -> Bool:
        """Whether sending this face home can cost nothing."""
        return self.safe_after[face] & ~(self.home[0] & self.home[1]) == 0

    @native
    def movable(self, deck: Int) -> Bits:
        """The cards that may go to a column, given a place there."""
        face_up = ~(self.home[deck] | self.hidden(deck))
        if deck:
            # Only one-deck games allow take-backs, so no card of deck 1 ever leaves home.
            return face_up
        returnable: Bits = self.returnable()
        under_a_higher_card: Bits = returnable >> 4
        return face_up | (returnable & ~under_a_higher_card)

    @native
    def can_change_group(self, deck: Int) -> Bits:
        """The cards whose move to another column could change the abstract position."""
        return self.unbuilt[deck] | (self.built[deck] & self.multi_group)

    @native
    def returnable(self) -> Bits:
        """The cards at home that may be taken back, now or after the cards above them.

        A take-back serves to give the card's own parent group room. Members of unlimited groups
        are left out, because such a group keeps that room while the card is home.
        """
        return self.home[0] & ~self.unlimited if self.takes_back else 0

    @native
    def set_unlimited(self, unlimited: Bits) -> Void:
        """Make unlimited exactly the parent groups whose members are in `unlimited`.

        Such a group takes any number of cards once a member is open, even after it goes home.
        """
        self._count_built_and_home_cards(-1)
        self.unlimited = unlimited
        self._count_built_and_home_cards(1)

    @native
    def _count_built_and_home_cards(self, sign: Int) -> Void:
        """Add (`sign` 1) or remove (-1) the part of the counts that depends on `unlimited`."""
        card: Int
        for card in range(PLACES):
            if self.location[card] < UNBUILT:
                self._count(card, sign)
            elif self.takes_back and card < FLOOR and self.home[0] & self.unlimited & bit(card):
                # This card went home before its group became unlimited, and took its room along.
                # It could be taken back, so the group gets that room without the move being made.
                # A card that goes home later simply leaves its room behind (see `_count`).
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
            if location < face_of(card):  # the parent group's members are of a lower rank
                toggle(self.inverted, card)
            self._add_room(location, -sign)

    @native
    def _hash(self, card: Int, location: Int) -> Bits:
        """The share of `key` that the card has at this location."""
        if location == UNBUILT:
            return self.unbuilt_hash[card]
        if location == HOME:
            # Whichever copy goes home first takes the hash of deck 0, and the other that of deck 1.
            # So the key tells how many copies of a face are home, but not which.
            copies_before: Int = holds(self.home, other_copy(card))
            return self.home_hash[card_in(copies_before, face_of(card))]
        # A built card needs a hash only to tell which of several parent groups it takes room from.
        if self.multi_group & bit(card) and not self.unlimited & bit(location):
            return scramble(-1 - make_move(card, location))
        return 0

    @native
    def _count_open(self, place: Int, sign: Int) -> Void:
        """Count the place as open (`sign` 1) or as no longer open (-1)."""
        toggle(self.open, place)
        self._add_room(self.group[place], sign)

    @native
    def _add_room(self, group: Int, amount: Int) -> Void:
        """Change a parent group's room, and keep `with_room` and `fitting` up to date."""
        self.room[group] += amount
        if self.room[group] > 0:
            self.with_room |= self.members[group]
            self.fitting |= self.children[group]
        elif self.with_room & bit(group):
            self.with_room &= ~self.members[group]
            self.fitting &= ~self.children[group]
            # The group has just run out of room, but some children may still fit on another group.
            cards = self.children[group] & self.multi_group
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.parents[face] & self.with_room:
                    self.fitting |= bit(face)
