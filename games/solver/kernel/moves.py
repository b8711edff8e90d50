"""The moves worth trying in a position. abstract_position.py defines the terms."""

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
    MAX_MOVES,
    card_in,
    card_of,
    deck_of,
    holds,
    is_floor,
    make_move,
    target_of,
)


@native
class MoveList:
    """Every legal move, except those that only reorder the columns."""

    board: Board
    moves: IntBuffer
    count: Int
    # An unbuilt card cannot land on a parent that is the top card of its own column. These are the
    # cards that lie above such an unbuilt card, the parent included.
    obstructing: CardSet

    def __init__(self, board: Board) -> None:
        self.board = board
        self.moves = new_ints(MAX_MOVES)

    def __dealloc__(self) -> None:
        free(self.moves)

    @native
    def fill(self) -> Void:
        deck: Int
        self.count = 0
        self.obstructing[0] = self.obstructing[1] = 0
        floors = self.board.exposed[0] & ~ALL_FACES
        if floors:  # all empty columns are alike, so one of them is enough
            self._add_landings(lowest_bit(floors))
        wanted = self.board.abstract.wanted()
        for deck in range(2):
            tops = self.board.exposed[deck] & ALL_FACES
            while tops:
                top = card_in(deck, lowest_bit(tops))
                tops &= tops - 1
                self._add_landings(top)
                if wanted & bit(top):
                    self._add(top, FOUNDATION)

    @native
    def is_swap(self, move: Int) -> Bool:
        """Whether the move only takes a built card to another member of the same parent group."""
        return self.board.abstract.location[card_of(move)] == self.board.abstract.location_on(
            target_of(move)
        )

    @native
    def is_useful_swap(self, swap: Int) -> Bool:
        """Whether a swap uncovers a card that can go home, or parts an unbuilt card from a parent
        that lies above it. Other swaps seldom matter.
        """
        if self.board.abstract.wanted() & bit(self.board.under[card_of(swap)]):
            return True
        return holds(self.obstructing, card_of(swap)) or holds(self.obstructing, target_of(swap))

    @native
    def _add_landings(self, top: Int) -> Void:
        """Add the moves onto `top`, which is a top card or the floor of an empty column."""
        deck: Int
        faces = self.board.abstract.children[self.board.abstract.group[top]]
        for deck in range(2):
            cards = faces & self.board.abstract.movable(deck)
            while cards:
                card = card_in(deck, lowest_bit(cards))
                cards &= cards - 1
                if self.board.carries(card, top):
                    self._note_obstruction(card, top)
                elif not (is_floor(top) and is_floor(self.board.under[card])):
                    self._add(card, top)

    @native
    def _note_obstruction(self, card: Int, top: Int) -> Void:
        if holds(self.board.abstract.unbuilt, card):
            while top != card:
                self.obstructing[deck_of(top)] |= bit(top)
                top = self.board.under[top]

    @native
    def _add(self, card: Int, target: Int) -> Void:
        self.moves[self.count] = make_move(card, target)
        self.count += 1
