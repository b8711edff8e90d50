"""An easier game, played out without search: room in a group, once there, is never used up.

A card that stays unsorted even so is there for good, which proves the position lost. Otherwise the
rounds that the cards wait measure how far off a win is.
"""

from games.solver.kernel.native import Bits, Bool, CardSet, Int, Void, bit, lowest_bit, native
from games.solver.kernel.outline import Outline
from games.solver.kernel.places import successors


@native
class Forecast:
    outline: Outline
    rounds: Int
    waiting: Int  # the sum over the unseated cards of the round in which each leaves

    unsorted: CardSet
    unmoved: CardSet  # the cards that still cover a place or take up room
    open: CardSet
    home: CardSet
    roomy: Bits
    fitting: Bits
    twice: Bits  # the faces with both copies home
    unreturned: Bits  # the cards on the foundations that could not yet be taken back

    def __init__(self, outline: Outline) -> None:
        self.outline = outline

    @native
    def frees_every_card(self) -> Bool:
        return self.regains_room(0)

    @native
    def regains_room(self, members: Bits) -> Bool:
        """Whether this group gets room, or else every card is freed without."""
        self._start()
        while self.unsorted[0] | self.unsorted[1] and not self.roomy & members:
            if not self._play_round():
                return False
        return True

    @native
    def _start(self) -> Void:
        deck: Int
        for deck in range(2):
            self.unsorted[deck] = self.outline.unsorted(deck)
            self.unmoved[deck] = self.outline.unseated[deck] | self.outline.seated[deck]
            self.open[deck] = self.outline.open[deck]
            self.home[deck] = self.outline.home[deck]
        self.roomy, self.fitting = self.outline.roomy, self.outline.fitting
        self.twice = self.home[0] & self.home[1]
        self.unreturned = self.outline.returnable()
        self.rounds = self.waiting = 0

    @native
    def _play_round(self) -> Bool:
        """Make every move that is possible now, at once. False if there is none."""
        self.rounds += 1
        # Either copy may be the first to go home, unless one already is.
        first = successors(self.home[0] | self.home[1])
        second = successors(self.twice)
        wanted = (first & ~(self.outline.home[0] | self.outline.home[1]) | second) & self.roomy
        fitting, twice = self.fitting, self.twice
        moved = self._take_back(self.unreturned & ~(self.unreturned >> 4) & fitting)
        second_open = self.open[1]
        moved |= self._play_deck(0, self.open[0], wanted, fitting)
        moved |= self._play_deck(1, second_open, wanted, fitting)
        self.twice |= self.home[0] & self.home[1] & second
        return moved != 0 or self.twice != twice

    @native
    def _play_deck(self, deck: Int, opened: Bits, wanted: Bits, fitting: Bits) -> Bits:
        homing = opened & wanted & ~self.home[deck]
        face_up = opened | ~self.outline.face_down[deck]
        leaving = self.unmoved[deck] & (homing | face_up & fitting & self.outline.restless(deck))
        self.home[deck] |= homing
        self.unmoved[deck] ^= leaving

        cards = leaving & self.outline.seated[deck]
        while cards:
            self._give_room(self.outline.seat[lowest_bit(cards) + 64 * deck])
            cards &= cards - 1
        cards = leaving & self.outline.unseated[deck]
        while cards:
            place = self.outline.dealt_on[lowest_bit(cards) + 64 * deck]
            cards &= cards - 1
            self.open[place >> 6] |= bit(place)
            self._give_room(self.outline.group[place])
            self.waiting += self.rounds
        self.unsorted[deck] &= ~leaving
        return homing | leaving

    @native
    def _take_back(self, returning: Bits) -> Bits:
        self.unreturned ^= returning
        cards = returning
        while cards:
            self._give_room(self.outline.group[lowest_bit(cards)])
            cards &= cards - 1
        return returning

    @native
    def _give_room(self, group: Int) -> Void:
        self.roomy |= self.outline.members[group]
        self.fitting |= self.outline.children[group]
