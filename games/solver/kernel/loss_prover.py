"""Proves that a position is lost, by a depth-first search of abstract positions.

In this *abstract game* a card may move whenever one of its parent groups has room, wherever the
cards really lie. Every real win is a win here too, so a loss here is a real loss. A win here proves
nothing.

Making groups unlimited makes the game easier still, and the search much smaller: a step into such a
group costs nothing, so it is taken at once and is no longer a choice.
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
from games.solver.kernel.places import FLOOR, holds, is_floor, successors
from games.solver.kernel.reachability import Reachability
from games.solver.kernel.search import LOST, UNDECIDED, WON
from games.solver.kernel.visited_set import VisitedSet


@native
class LossProver:
    """A step is a card and its next location. To undo it, the stack holds its former location."""

    abstract: AbstractPosition
    reachability: Reachability
    visited: VisitedSet
    stack: IntBuffer  # steps to take, and (negated) steps to undo
    height: Int
    max_height: Int
    groups_on_path: Bits  # the groups that `_is_grounded` has been through
    tried: IntRow  # by group: the steps that used up its room
    fatal: IntRow  # by group: those of them that lost the game

    def __init__(self, abstract: AbstractPosition, visited: VisitedSet) -> None:
        self.abstract = abstract
        self.reachability = Reachability(abstract)
        self.visited = visited
        self.max_height = min(8 * visited.budget + 1024, 1_000_000)
        self.stack = new_ints(self.max_height + 2048)

    def __dealloc__(self) -> None:
        free(self.stack)

    def groups_by_harm(self) -> list[int]:
        used = [group for group in range(FLOOR + 1) if self.tried[group]]
        harms = [((self.fatal[group] + 1.0) / (self.tried[group] + 1), group) for group in used]
        return [self.abstract.members[group] for _, group in sorted(harms)]

    @native
    def run(self, unlimited: Bits) -> Int:
        self.abstract.set_unlimited(unlimited)
        outcome = self._explore()
        while self.height:
            self._undo_to_next_step()
        self.abstract.set_unlimited(0)
        return outcome

    @native
    def _explore(self) -> Int:
        group: Int = HOME  # no group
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
            card, location = step & 127, step >> 7 & 127
            group = self.abstract.group[card] if location == HOME else location
            self._take(card, location)
        return UNDECIDED

    @native
    def _take(self, card: Int, location: Int) -> Void:
        self._push(-make_step(card, self.abstract.location[card]))
        self.abstract.change(card, location)

    @native
    def _undo_to_next_step(self) -> Int:
        while self.height:
            self.height -= 1
            step = self.stack[self.height]
            if step > 0:
                return step
            self.abstract.change(-step & 127, -step >> 7 & 127)
        return 0

    @native
    def _take_free_step(self) -> Bool:
        """Take a step that can cost nothing, if there is one."""
        deck: Int
        twice = self.abstract.home[0] & self.abstract.home[1]
        wanted = (
            successors(twice) & self.abstract.with_room
        )  # so neither copy takes the other's turn
        unlimited_room = self.abstract.unlimited & self.abstract.with_room
        for deck in range(2):
            cards = self.abstract.open[deck] & wanted
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.abstract.unlimited & bit(face) or self.abstract.is_safe(face):
                    self._take(face + 64 * deck, HOME)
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
                    self._take(face + 64 * deck, self.abstract.group[lowest_bit(places)])
                    return True
        return False

    @native
    def _push_steps(self) -> Void:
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
                self._push_step(lowest_bit(cards) + 64 * deck, HOME)
                cards &= cards - 1
            self._push_landings(movable & self.abstract.unbuilt[deck], deck)

    @native
    def _push_landings(self, cards: Bits, deck: Int) -> Void:
        while cards:
            card = lowest_bit(cards) + 64 * deck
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
                place = lowest_bit(cards) + 64 * deck
                cards &= cards - 1
                while holds(self.abstract.unbuilt, place):
                    place = self.abstract.dealt_on[place]
                if is_floor(place) or self._is_grounded(self.abstract.location[place]):
                    return True
        return False


@native
def make_step(card: Int, location: Int) -> Int:
    """Never 0, so that it can be negated."""
    return card | location << 7 | 1 << 14
