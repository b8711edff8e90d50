"""Proves a position lost by searching outlines, each of which stands for many positions.

Seated cards may change between equal parents freely, so every real win is a win here too, and a
loss here is a real loss. A win here proves nothing.

The game can be made easier still, by making groups *lax*: their room is never used up. A step that
takes room from a lax group then costs nothing, so it is taken at once and is no longer a choice.
"""

from games.solver.kernel.forecast import Forecast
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
from games.solver.kernel.outline import HOME, Outline
from games.solver.kernel.places import FLOOR, holds, is_floor, successors
from games.solver.kernel.search import LOST, UNDECIDED, WON
from games.solver.kernel.seen import Seen


@native
class Prover:
    """Depth first. A step is a card and its next seat; once taken, its former seat."""

    outline: Outline
    forecast: Forecast
    seen: Seen
    stack: IntBuffer  # steps to take, and (negated) steps to undo
    height: Int
    tallest: Int
    climbed: Bits  # the groups that `_is_grounded` has been through
    tried: IntRow  # by group: the steps that used up its room
    fatal: IntRow  # by group: those of them that lost the game

    def __init__(self, outline: Outline, seen: Seen) -> None:
        self.outline = outline
        self.forecast = Forecast(outline)
        self.seen = seen
        self.tallest = min(8 * seen.budget + 1024, 1_000_000)
        self.stack = new_ints(self.tallest + 2048)

    def __dealloc__(self) -> None:
        free(self.stack)

    def groups_by_harm(self) -> list[int]:
        used = [group for group in range(FLOOR + 1) if self.tried[group]]
        harms = [((self.fatal[group] + 1.0) / (self.tried[group] + 1), group) for group in used]
        return [self.outline.members[group] for _, group in sorted(harms)]

    @native
    def run(self, lax: Bits) -> Int:
        self.outline.relax(lax)
        outcome = self._explore()
        while self.height:
            self._undo_to_next_step()
        self.outline.relax(0)
        return outcome

    @native
    def _explore(self) -> Int:
        group: Int = HOME  # no group
        while self.height < self.tallest and not self.seen.is_spent():
            while self._take_free_step():
                pass
            if self.outline.is_sorted():
                return WON
            if self.seen.add(self.outline.key):
                self.tried[group] += 1
                if self._survives(group):
                    self._push_steps()
                else:
                    self.fatal[group] += 1
            step = self._undo_to_next_step()
            if not step:
                return LOST
            card, seat = step & 127, step >> 7 & 127
            group = self.outline.group[card] if seat == HOME else seat
            self._take(card, seat)
        return UNDECIDED

    @native
    def _take(self, card: Int, seat: Int) -> Void:
        self._push(-make_step(card, self.outline.seat[card]))
        self.outline.change(card, seat)

    @native
    def _undo_to_next_step(self) -> Int:
        while self.height:
            self.height -= 1
            step = self.stack[self.height]
            if step > 0:
                return step
            self.outline.change(-step & 127, -step >> 7 & 127)
        return 0

    @native
    def _take_free_step(self) -> Bool:
        """Take a step that can cost nothing, if there is one."""
        deck: Int
        twice = self.outline.home[0] & self.outline.home[1]
        wanted = successors(twice) & self.outline.roomy  # so neither copy takes the other's turn
        lax_room = self.outline.lax & self.outline.roomy
        for deck in range(2):
            cards = self.outline.open[deck] & wanted
            while cards:
                face = lowest_bit(cards)
                cards &= cards - 1
                if self.outline.lax & bit(face) or self.outline.is_safe(face):
                    self._take(face + 64 * deck, HOME)
                    return True
            cards = self.outline.restless(deck) & self.outline.movable(deck) & self.outline.fitting
            while cards and lax_room:
                face = lowest_bit(cards)
                cards &= cards - 1
                places = self.outline.parents[face] & lax_room
                if places:
                    self._take(face + 64 * deck, self.outline.group[lowest_bit(places)])
                    return True
        return False

    @native
    def _push_steps(self) -> Void:
        deck: Int
        wanted = self.outline.wanted() & self.outline.roomy
        for deck in range(2):
            movable = self.outline.movable(deck) & self.outline.fitting
            self._push_landings(movable & self.outline.home[deck], deck)
            self._push_landings(movable & self.outline.seated[deck] & self.outline.roaming, deck)
            cards = self.outline.open[deck] & wanted
            while cards:
                self._push_step(lowest_bit(cards) + 64 * deck, HOME)
                cards &= cards - 1
            self._push_landings(movable & self.outline.unseated[deck], deck)

    @native
    def _push_landings(self, cards: Bits, deck: Int) -> Void:
        while cards:
            card = lowest_bit(cards) + 64 * deck
            cards &= cards - 1
            places = self.outline.parents[card] & self.outline.roomy
            while places:
                group = lowest_bit(places)
                places &= ~self.outline.members[group]
                if group != self.outline.seat[card]:
                    self._push_step(card, group)

    @native
    def _push_step(self, card: Int, seat: Int) -> Void:
        self.seen.expect(self.outline.key_after(card, seat))
        self._push(make_step(card, seat))

    @native
    def _push(self, step: Int) -> Void:
        self.stack[self.height] = step
        self.height += 1

    @native
    def _survives(self, group: Int) -> Bool:
        """False if the last step, which took room from `group`, has plainly lost the game."""
        members = self.outline.members[group]
        if members & (self.outline.open[0] | self.outline.open[1]):
            self.climbed = 0
            if not self._is_grounded(group):
                return False
        return self.forecast.regains_room(members)

    @native
    def _is_grounded(self, group: Int) -> Bool:
        """False if the group's open cards could only lie on piles that lie on them, in a ring."""
        deck: Int
        members = self.outline.members[group]
        if group == FLOOR or members & self.outline.lax:
            return True
        if members & self.climbed:
            return False
        self.climbed |= members
        for deck in range(2):
            cards = self.outline.open[deck] & members
            while cards:
                place = lowest_bit(cards) + 64 * deck
                cards &= cards - 1
                while holds(self.outline.unseated, place):
                    place = self.outline.dealt_on[place]
                if is_floor(place) or self._is_grounded(self.outline.seat[place]):
                    return True
        return False


@native
def make_step(card: Int, seat: Int) -> Int:
    """Never 0, so that it can be negated."""
    return card | seat << 7 | 1 << 14
