"""Shortens a winning line by trial.

It drops one move, or sends it to another parent, and replays the later moves as far as they still
apply. The result is kept if it still wins and is shorter. This repeats until nothing improves.
"""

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
from games.solver.kernel.places import (
    FOUNDATION,
    card_in,
    card_of,
    deck_of,
    holds,
    make_move,
    target_of,
)


@native
class Shortener:
    board: Board
    best_line: IntBuffer  # the shortest win so far
    length: Int  # the number of moves in `best_line`
    due: CardSet  # cards that the line has sent home by now, which go as soon as they can

    def __init__(self, board: Board) -> None:
        """The board's history must be a win."""
        self.board = board
        self.best_line = new_ints(board.length + 1)
        self._keep_line()

    def __dealloc__(self) -> None:
        free(self.best_line)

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
        """Try to change each move that lands in a column, from the last to the first."""
        index = self.length - 1
        while index >= 0:
            if target_of(self.best_line[index]) != FOUNDATION:
                self._try_changing(index)
            index = min(index, self.length) - 1

    @native
    def _try_changing(self, index: Int) -> Void:
        """Try the line without this move, and then with its card sent to another parent."""
        move = self.best_line[index]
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
        """Replay the best line from move `start` as far as it applies, and keep a shorter win."""
        index: Int
        self.due[0] = self.due[1] = 0
        for index in range(start, self.length):
            self._attempt(card_of(self.best_line[index]), target_of(self.best_line[index]))
            self._send_due()
        self.board.send_all_home()
        if not self.board.abstract.is_sorted() or self.board.length >= self.length:
            return False
        self._keep_line()
        return True

    @native
    def _attempt(self, card: Int, target: Int) -> Void:
        """Replay one move as closely as the changed position allows.

        A move home only marks its card as due. If a move's target is not free, the card goes to
        another parent, unless it already lies on the target. An impossible move is skipped.
        """
        if target == FOUNDATION:
            self.due[deck_of(card)] |= bit(card)
            return
        self.due[deck_of(card)] &= ~bit(card)
        if not self.board.abstract.movable(deck_of(card)) & bit(card):
            return
        if not self._can_land(card, target):
            target = -1 if self.board.under[card] == target else self._other_landing(card, target)
        if target >= 0:
            self.board.play(make_move(card, target))

    @native
    def _send_due(self) -> Void:
        """Send home every card that can go and is safe or due."""
        while True:
            self.board.send_safe_cards_home()
            wanted = self.board.abstract.wanted()
            first = self.due[0] & self.board.exposed[0] & wanted
            second = self.due[1] & self.board.exposed[1] & wanted
            if not first | second:
                return
            card = lowest_bit(first) if first else card_in(1, lowest_bit(second))
            self.board.play(make_move(card, FOUNDATION))

    @native
    def _can_land(self, card: Int, target: Int) -> Bool:
        return holds(self.board.exposed, target) and not self.board.carries(card, target)

    @native
    def _other_landing(self, card: Int, target: Int) -> Int:
        """A place other than `target` that takes the card now, or -1."""
        deck: Int
        for deck in range(2):
            places = self.board.exposed[deck] & self.board.abstract.parents[card]
            while places:
                place = card_in(deck, lowest_bit(places))
                places &= places - 1
                if place != target and self._can_land(card, place):
                    return place
        return -1

    @native
    def _go_to(self, length: Int) -> Void:
        """Put the board at the position after the best line's first `length` moves."""
        shared: Int = 0
        while shared < min(length, self.board.length):
            if self.board.move_at(shared) != self.best_line[shared]:
                break
            shared += 1
        self.board.rewind(shared)
        while self.board.length < length:
            self.board.play(self.best_line[self.board.length])

    @native
    def _keep_line(self) -> Void:
        index: Int
        self.length = self.board.length
        for index in range(self.length):
            self.best_line[index] = self.board.move_at(index)
