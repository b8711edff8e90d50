"""One best-first pass in search of a win."""

from games.solver.kernel.board import LONGEST_LINE, Board
from games.solver.kernel.costing import Costing
from games.solver.kernel.forecast import Forecast
from games.solver.kernel.frontier import Frontier
from games.solver.kernel.moves import MoveList
from games.solver.kernel.native import Bool, Int, IntBuffer, Void, declare, free, native, new_ints
from games.solver.kernel.places import MOST_MOVES
from games.solver.kernel.seen import Seen
from games.solver.styles import Style

UNDECIDED = declare(Int, 0)
WON = declare(Int, 1)
LOST = declare(Int, 2)


@native
class Search:
    board: Board
    seen: Seen
    choices: MoveList
    forecast: Forecast
    costing: Costing
    frontier: Frontier
    broad: Bool
    thorough: Bool
    longest: Int  # no longer win is wanted
    complete: Bool  # nothing that could matter has been left out

    # The tree, by node. It holds no positions: the one board walks from node to node.
    parents: IntBuffer
    moves: IntBuffer
    lengths: IntBuffer  # of the board's history
    nodes: Int
    current: Int
    path: IntBuffer

    def __init__(self, board: Board, seen: Seen, style: Style, seed: Int, longest: Int) -> None:
        capacity = seen.budget + MOST_MOVES
        self.board, self.seen = board, seen
        self.choices = MoveList(board)
        self.forecast = Forecast(board.outline)
        self.costing = Costing(style, seed)
        self.frontier = Frontier(capacity)
        self.broad, self.thorough, self.complete = style.broad, style.thorough, style.thorough
        self.longest = longest
        self.parents = new_ints(capacity)
        self.moves = new_ints(capacity)
        self.lengths = new_ints(capacity)
        self.path = new_ints(LONGEST_LINE)

    def __dealloc__(self) -> None:
        free(self.parents)
        free(self.moves)
        free(self.lengths)
        free(self.path)

    @native
    def run(self) -> Int:
        """After a win, the board's history is the line."""
        self.board.settle()
        if self._consider(0, False):
            return WON
        self.current = 1
        while True:
            node = self.frontier.pop()
            if not node:
                return LOST if self.complete else UNDECIDED
            if self.seen.is_spent():
                return UNDECIDED
            self._go_to(node)
            if self._expand():
                return WON

    @native
    def _go_to(self, node: Int) -> Void:
        """Undo to the common ancestor, and play on from there."""
        steps: Int = 0
        here, self.current = self.current, node
        while here != node:
            if here > node:
                here = self.parents[here]
            else:
                self.path[steps] = self.moves[node]
                steps += 1
                node = self.parents[node]
        self.board.rewind(self.lengths[here])
        while steps:
            steps -= 1
            self.board.play(self.path[steps])
            self.board.settle()

    @native
    def _expand(self) -> Bool:
        """Try each move. True at a win."""
        index: Int
        length = self.board.length
        self.choices.fill()
        for index in range(self.choices.count):
            move = self.choices.moves[index]
            swap = self.choices.is_swap(move)
            if swap and not self.thorough and not self.choices.has_purpose(move):
                continue
            self.board.play(move)
            self.board.settle()
            if self._consider(move, swap and self.board.length == length + 1):
                return True
            self.board.rewind(length)
        return False

    @native
    def _consider(self, move: Int, same_outline: Bool) -> Bool:
        """Queue the position, if it is new and not plainly lost. True at a win."""
        if self.board.length + self.board.outline.count_away() > self.longest:
            self.complete = False
            return False
        if self.board.outline.is_sorted():
            return True
        # A quick pass takes the first position that it meets of each outline for them all.
        key = self.board.key() if self.thorough or same_outline else self.board.outline.key
        if self.seen.add(key) and self.forecast.frees_every_card():
            self.nodes += 1
            self.parents[self.nodes] = self.current
            self.moves[self.nodes] = move
            self.lengths[self.nodes] = self.board.length
            level = self.board.outline.count_unsorted() if self.broad else 0
            self.frontier.push(self.nodes, level, self.costing.of(self.board, self.forecast))
        return False
