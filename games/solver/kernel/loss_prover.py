"""Proves that a position is lost, by a depth-first search of abstract positions.

In this *abstract game* a card may move whenever one of its parent groups has room, wherever the
cards really lie. Every real win is a win here too, so a loss here is a real loss. A win here proves
nothing.

A *step* is a move in the abstract game. Making parent groups unlimited makes the game easier still,
and the search much smaller: a step onto such a group costs nothing, so it is taken at once and is
no longer a choice. abstract_position.py defines the other terms.
"""

from games.solver.kernel.abstract_position import HOME, AbstractPosition
from games.solver.kernel.native import (
    Bits,
    Bool,
    Int,
    IntBuffer,
    IntRow,
    Void,
    bit,
    free,
    lowest_bit,
    native,
    new_ints,
)
from games.solver.kernel.places import FLOOR, card_in, holds, is_floor, successors
from games.solver.kernel.reachability import Reachability
from games.solver.kernel.search import LOST, UNDECIDED, WON
from games.solver.kernel.visited_set import VisitedSet


@native
class LossProver:
    """The search keeps its own stack of steps, each packed as a card and a location.

    A positive item is a step that is still to be tried. A negative item undoes a step that was
    taken: it holds the card's former location.
    """

    abstract: AbstractPosition
    reachability: Reachability
    visited: VisitedSet
    stack: IntBuffer
    height: Int
    max_height: Int
    groups_on_path: Bits  # the groups that `_is_grounded` has been through
    tried: IntRow  # by parent group: how many steps took room from it and reached a new position
    fatal: IntRow  # by parent group: how many of the `tried` steps lost the game at once

    def __init__(self, abstract: AbstractPosition, visited: VisitedSet) -> None:
        self.abstract = abstract
        self.reachability = Reachability(abstract)
        self.visited = visited
        self.max_height = min(8 * visited.budget + 1024, 1_000_000)
        # The height is checked once a position, so the margin holds the steps of one position.
        self.stack = new_ints(self.max_height + 2048)

    def __dealloc__(self) -> None:
        free(self.stack)

    def groups_by_harm(self) -> list[int]:
        """The parent groups that steps took room from, each as the set of its members.

        The groups whose steps least often lost the game come first.
        """
        used = [group for group in range(FLOOR + 1) if self.tried[group]]
        harms = [((self.fatal[group] + 1.0) / (self.tried[group] + 1), group) for group in used]
        return [self.abstract.members[group] for _, group in sorted(harms)]

    @native
    def run(self, unlimited: Bits) -> Int:
        """Returns `WON`, `LOST` or `UNDECIDED`, and leaves the abstract position as it was."""
        self.abstract.set_unlimited(unlimited)
        outcome = self._explore()
        while self.height:
            self._undo_to_next_step()
        self.abstract.set_unlimited(0)
        return outcome

    @native
    def _explore(self) -> Int:
        # The parent group that the last step took room from. At first there is none, and `HOME`
        # serves as a group without members.
        group: Int = HOME
        while self.height < self.max_height and not self.visited.is_spent():
            while self._take_free_step():
                pass
            if self.abstract.is_sorted():
                return WON
            if self.visited.add(self.abstract.key):
                self.tried[group] += 1
                if self._may_still_win(group):
                    self._push_steps()
                else:
                    self.fatal[group] += 1
            step = self._undo_to_next_step()
            if not step:
                return LOST
            card, location = card_of_step(step), location_of_step(step)
            group = self.abstract.group[card] if location == HOME else location
            self._take(card, location)
        return UNDECIDED

    @native
    def _take(self, card: Int, location: Int) -> Void:
        self._push(-make_step(card, self.abstract.location[card]))
        self.abstract.change(card, location)

    @native
    def _undo_to_next_step(self) -> Int:
        """Backtrack to the next step that is still to be tried. Returns it, or 0 if none is."""
        while self.height:
            self.height -= 1
            step = self.stack[self.height]
            if step > 0:
                return step
            self.abstract.change(card_of_step(-step), location_of_step(-step))
        return 0

    @native
    def _take_free_step(self) -> Bool:
        """Take a step that can cost nothing, if there is one.

        A card goes home for free if it is safe or a member of an unlimited group. A card is built
        for free on an unlimited group.
        """
        deck: Int
        twice = self.abstract.home[0] & self.abstract.home[1]
        # Both copies of the next lower card must be home, so that neither copy of this card takes
        # the other's turn. Its own parent group must have room, or it could not be uncovered.
        wanted = successors(twice) & self.abstract.with_room
        unlimited_room = self.abstract.unlimited & self.abstract.with_room
        for deck in range(2):
            cards = self.abstract.open[deck] & wanted
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.abstract.unlimited & bit(face) or self.abstract.is_safe(face):
                    self._take(card_in(deck, face), HOME)
                    return True
            cards = (
                self.abstract.can_change_group(deck)
                & self.abstract.movable(deck)
                & self.abstract.fitting
            )
            while cards and unlimited_room:
                face = lowest_bit(cards)
                cards &= cards - 1
                places = self.abstract.parents[face] & unlimited_room
                if places:
                    self._take(card_in(deck, face), self.abstract.group[lowest_bit(places)])
                    return True
        return False

    @native
    def _push_steps(self) -> Void:
        """Push every possible step. The last pushed is tried first, so in each deck the order is:
        building an unbuilt card, going home, changing parent group, and taking a card back.
        """
        deck: Int
        wanted = self.abstract.wanted() & self.abstract.with_room
        for deck in range(2):
            movable = self.abstract.movable(deck) & self.abstract.fitting
            self._push_landings(movable & self.abstract.home[deck], deck)
            self._push_landings(
                movable & self.abstract.built[deck] & self.abstract.multi_group, deck
            )
            cards = self.abstract.open[deck] & wanted
            while cards:
                self._push_step(card_in(deck, lowest_bit(cards)), HOME)
                cards &= cards - 1
            self._push_landings(movable & self.abstract.unbuilt[deck], deck)

    @native
    def _push_landings(self, cards: Bits, deck: Int) -> Void:
        """Push a step for each of these cards onto each of its parent groups that has room."""
        while cards:
            card = card_in(deck, lowest_bit(cards))
            cards &= cards - 1
            places = self.abstract.parents[card] & self.abstract.with_room
            while places:
                group = lowest_bit(places)
                places &= ~self.abstract.members[group]
                if group != self.abstract.location[card]:
                    self._push_step(card, group)

    @native
    def _push_step(self, card: Int, location: Int) -> Void:
        self.visited.prefetch_slot(self.abstract.key_after(card, location))
        self._push(make_step(card, location))

    @native
    def _push(self, step: Int) -> Void:
        self.stack[self.height] = step
        self.height += 1

    @native
    def _may_still_win(self, group: Int) -> Bool:
        """False if the last step, which took room from `group`, has certainly lost the game."""
        members = self.abstract.members[group]
        if members & (self.abstract.open[0] | self.abstract.open[1]):
            self.groups_on_path = 0
            if not self._is_grounded(group):
                return False
        # The position before the step passed this test, so it is enough that the room comes back.
        return self.reachability.regains_room(members)

    @native
    def _is_grounded(self, group: Int) -> Bool:
        """False if every open card of the group is in a pile that rests, through other piles, on
        that same group. Real piles all rest on a floor, so no real position has such a cycle.
        """
        deck: Int
        members = self.abstract.members[group]
        if group == FLOOR or members & self.abstract.unlimited:
            return True
        if members & self.groups_on_path:
            return False
        self.groups_on_path |= members
        for deck in range(2):
            cards = self.abstract.open[deck] & members
            while cards:
                place = card_in(deck, lowest_bit(cards))
                cards &= cards - 1
                while holds(self.abstract.unbuilt, place):
                    place = self.abstract.dealt_on[place]
                if is_floor(place) or self._is_grounded(self.abstract.location[place]):
                    return True
        return False


@native
def make_step(card: Int, location: Int) -> Int:
    """Seven bits each. Bit 14 is always set, so that a step is never 0 and can be negated."""
    return card | location << 7 | 1 << 14


@native
def card_of_step(step: Int) -> Int:
    return step & 127


@native
def location_of_step(step: Int) -> Int:
    return step >> 7 & 127
