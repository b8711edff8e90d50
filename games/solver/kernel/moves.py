"""The moves worth trying in a position."""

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
    ALL_FACES,
    FOUNDATION,
    MOST_MOVES,
    card_of,
    holds,
    is_floor,
    make_move,
    target_of,
)


@native
class MoveList:
    """Every legal move, but for those between floors and the choice among empty columns."""

    board: Board
    moves: IntBuffer
    count: Int
    tangle: CardSet  # the cards between an unseated card and a parent that it carries

    def __init__(self, board: Board) -> None:
        self.board = board
        self.moves = new_ints(MOST_MOVES)

    def __dealloc__(self) -> None:
        free(self.moves)

    @native
    def fill(self) -> Void:
        deck: Int
        self.count = 0
        self.tangle[0] = self.tangle[1] = 0
        floors = self.board.bare[0] & ~ALL_FACES
        if floors:
            self._add_landings(lowest_bit(floors))
        wanted = self.board.outline.wanted()
        for deck in range(2):
            tops = self.board.bare[deck] & ALL_FACES
            while tops:
                top = lowest_bit(tops) + 64 * deck
                tops &= tops - 1
                self._add_landings(top)
                if wanted & bit(top):
                    self._add(top, FOUNDATION)

    @native
    def is_swap(self, move: Int) -> Bool:
        """Whether a seated card merely goes to an equal parent."""
        return self.board.outline.seat[card_of(move)] == self.board.outline.seat_on(target_of(move))

    @native
    def has_purpose(self, swap: Int) -> Bool:
        """Whether a swap bares a card that can go home, or untangles an unseated card."""
        if self.board.outline.wanted() & bit(self.board.under[card_of(swap)]):
            return True
        return holds(self.tangle, card_of(swap)) or holds(self.tangle, target_of(swap))

    @native
    def _add_landings(self, top: Int) -> Void:
        deck: Int
        faces = self.board.outline.children[self.board.outline.group[top]]
        for deck in range(2):
            cards = faces & self.board.outline.movable(deck)
            while cards:
                card = lowest_bit(cards) + 64 * deck
                cards &= cards - 1
                if self.board.carries(card, top):
                    self._note_tangle(card, top)
                elif not (is_floor(top) and is_floor(self.board.under[card])):
                    self._add(card, top)

    @native
    def _note_tangle(self, card: Int, top: Int) -> Void:
        if holds(self.board.outline.unseated, card):
            while top != card:
                self.tangle[top >> 6] |= bit(top)
                top = self.board.under[top]

    @native
    def _add(self, card: Int, target: Int) -> Void:
        self.moves[self.count] = make_move(card, target)
        self.count += 1
