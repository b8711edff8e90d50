"""Finds which cards could ever move, without searching.

It plays the abstract game (loss_prover.py) with every parent group unlimited, so that room, once
there, is never used up. No move can then do harm, and each round simply makes every move that is
possible. A card that is still unsorted at the end can never move in real play either, which proves
the position lost. Otherwise the number of rounds that the cards had to wait estimates how far away
a win is. abstract_position.py defines the terms.
"""

from games.solver.kernel.abstract_position import AbstractPosition
from games.solver.kernel.native import Bits, Bool, CardSet, Int, Void, bit, lowest_bit, native
from games.solver.kernel.places import card_in, deck_of, successors


@native
class Reachability:
    abstract: AbstractPosition
    rounds: Int
    waiting: Int  # the sum, over the unbuilt cards, of the round in which each moves

    # The state of the game being played. It starts as a copy of the abstract position's sets.
    unsorted: CardSet
    unmoved: CardSet  # the cards that still cover a place or take up room
    open: CardSet
    home: CardSet
    with_room: Bits
    fitting: Bits
    twice: Bits  # the faces with both copies home
    unreturned: Bits  # the cards on the foundations that could not yet be taken back

    def __init__(self, abstract: AbstractPosition) -> None:
        self.abstract = abstract

    @native
    def frees_every_card(self) -> Bool:
        return self.regains_room(0)

    @native
    def regains_room(self, members: Bits) -> Bool:
        """Play until the parent group with these members has room, or no card is unsorted.

        Returns False if the moves run out first.
        """
        self._start()
        while self.unsorted[0] | self.unsorted[1] and not self.with_room & members:
            if not self._play_round():
                return False
        return True

    @native
    def _start(self) -> Void:
        deck: Int
        for deck in range(2):
            self.unsorted[deck] = self.abstract.unsorted(deck)
            self.unmoved[deck] = self.abstract.unbuilt[deck] | self.abstract.built[deck]
            self.open[deck] = self.abstract.open[deck]
            self.home[deck] = self.abstract.home[deck]
        self.with_room, self.fitting = self.abstract.with_room, self.abstract.fitting
        self.twice = self.home[0] & self.home[1]
        self.unreturned = self.abstract.returnable()
        self.rounds = self.waiting = 0

    @native
    def _play_round(self) -> Bool:
        """Make all the moves that are possible now. False if there are none."""
        self.rounds += 1
        # Either copy of a face might be the first to go home, so both may go once one copy of the
        # next lower card is home. But if a copy was home at the start, the other must be second,
        # and waits for both copies of the lower card.
        first = successors(self.home[0] | self.home[1])
        second = successors(self.twice)
        home_at_start: Bits = self.abstract.home[0] | self.abstract.home[1]
        wanted = ((first & ~home_at_start) | second) & self.with_room
        # Every move is judged by the state at the start of the round, so parts of that are copied.
        fitting, twice = self.fitting, self.twice
        foundation_tops: Bits = self.unreturned & ~(self.unreturned >> 4)
        moved = self._take_back(foundation_tops & fitting)
        second_open = self.open[1]
        moved |= self._play_deck(0, self.open[0], wanted, fitting)
        moved |= self._play_deck(1, second_open, wanted, fitting)
        self.twice |= self.home[0] & self.home[1] & second
        return moved != 0 or self.twice != twice

    @native
    def _play_deck(self, deck: Int, opened: Bits, wanted: Bits, fitting: Bits) -> Bits:
        """Move the cards of one deck that can go home or be built, and return them."""
        going_home = opened & wanted & ~self.home[deck]
        face_up = opened | ~self.abstract.face_down[deck]
        building: Bits = face_up & fitting & self.abstract.can_change_group(deck)
        leaving = self.unmoved[deck] & (going_home | building)
        self.home[deck] |= going_home
        self.unmoved[deck] ^= leaving

        # A built card that leaves gives back the room that it used.
        cards = leaving & self.abstract.built[deck]
        while cards:
            self._give_room(self.abstract.location[card_in(deck, lowest_bit(cards))])
            cards &= cards - 1
        # An unbuilt card that leaves opens the place that it was dealt on.
        cards = leaving & self.abstract.unbuilt[deck]
        while cards:
            place = self.abstract.dealt_on[card_in(deck, lowest_bit(cards))]
            cards &= cards - 1
            self.open[deck_of(place)] |= bit(place)
            self._give_room(self.abstract.group[place])
            self.waiting += self.rounds
        self.unsorted[deck] &= ~leaving
        return going_home | leaving

    @native
    def _take_back(self, returning: Bits) -> Bits:
        self.unreturned ^= returning
        cards = returning
        while cards:
            self._give_room(self.abstract.group[lowest_bit(cards)])
            cards &= cards - 1
        return returning

    @native
    def _give_room(self, group: Int) -> Void:
        self.with_room |= self.abstract.members[group]
        self.fitting |= self.abstract.children[group]
