"""Makes a winning line shorter, by dropping or redirecting one move and playing on regardless."""

from games.solver.kernel.board import Board
from games.solver.kernel.native import (
    Bool,
    CardSet,
    Int,
    IntBuffer,
    Void,
    bit,
    free,
    lowest_bit,
    native,
    new_ints,
)
from games.solver.kernel.places import FOUNDATION, card_of, holds, make_move, target_of


@native
class Shortener:
    board: Board
    script: IntBuffer  # the best line so far
    length: Int
    due: CardSet  # cards that the script has sent home, and that go as soon as they can

    def __init__(self, board: Board) -> None:
        """The board's history must be a win."""
        self.board = board
        self.script = new_ints(board.length + 1)
        self._adopt()

    def __dealloc__(self) -> None:
        free(self.script)

    @native
    def run(self) -> Void:
        """Leave the board with the shortest line found as its history."""
        before: Int = self.length + 1
        while self.length < before:
            before = self.length
            self._sweep()
        self._go_to(self.length)

    @native
    def _sweep(self) -> Void:
        index = self.length - 1
        while index >= 0:
            if target_of(self.script[index]) != FOUNDATION:
                self._vary(index)
            index = min(index, self.length) - 1

    @native
    def _vary(self, index: Int) -> Void:
        move = self.script[index]
        self._go_to(index)
        if self._improves(index + 1):
            return
        self._go_to(index)
        other = self._other_landing(card_of(move), target_of(move))
        if other >= 0:
            self.board.play(make_move(card_of(move), other))
            self._improves(index + 1)

    @native
    def _improves(self, start: Int) -> Bool:
        """Play the script from `start` as far as it applies, and adopt a shorter win."""
        index: Int
        self.due[0] = self.due[1] = 0
        for index in range(start, self.length):
            self._attempt(card_of(self.script[index]), target_of(self.script[index]))
            self._send_due()
        self.board.play_out()
        if not self.board.outline.is_sorted() or self.board.length >= self.length:
            return False
        self._adopt()
        return True

    @native
    def _attempt(self, card: Int, target: Int) -> Void:
        if target == FOUNDATION:
            self.due[card >> 6] |= bit(card)
            return
        self.due[card >> 6] &= ~bit(card)
        if not self.board.outline.movable(card >> 6) & bit(card):
            return
        if not self._can_land(card, target):
            target = -1 if self.board.under[card] == target else self._other_landing(card, target)
        if target >= 0:
            self.board.play(make_move(card, target))

    @native
    def _send_due(self) -> Void:
        while True:
            self.board.settle()
            wanted = self.board.outline.wanted()
            first = self.due[0] & self.board.bare[0] & wanted
            second = self.due[1] & self.board.bare[1] & wanted
            if not first | second:
                return
            card = lowest_bit(first) if first else lowest_bit(second) + 64
            self.board.play(make_move(card, FOUNDATION))

    @native
    def _can_land(self, card: Int, target: Int) -> Bool:
        return holds(self.board.bare, target) and not self.board.carries(card, target)

    @native
    def _other_landing(self, card: Int, target: Int) -> Int:
        """A place other than `target` that takes the card now, or -1."""
        deck: Int
        for deck in range(2):
            places = self.board.bare[deck] & self.board.outline.parents[card]
            while places:
                place = lowest_bit(places) + 64 * deck
                places &= places - 1
                if place != target and self._can_land(card, place):
                    return place
        return -1

    @native
    def _go_to(self, length: Int) -> Void:
        """Stand after the script's first `length` moves."""
        shared: Int = 0
        while shared < min(length, self.board.length):
            if self.board.move_at(shared) != self.script[shared]:
                break
            shared += 1
        self.board.rewind(shared)
        while self.board.length < length:
            self.board.play(self.script[self.board.length])

    @native
    def _adopt(self) -> Void:
        index: Int
        self.length = self.board.length
        for index in range(self.length):
            self.script[index] = self.board.move_at(index)
