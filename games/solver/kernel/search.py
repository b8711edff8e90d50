"""One best-first search for a win.

A quick search visits only the first real position that it meets of each abstract position, and
makes a swap only where that looks useful. It finds nearly every win, but proves nothing if it
fails. An exhaustive search visits every real position, so running out of them proves a loss. Both
send safe cards home at once, and drop the positions that `Reachability` shows to be lost.
abstract_position.py defines the terms.
"""

from games.solver.kernel.board import LONGEST_LINE, Board
from games.solver.kernel.cost import CostFunction
from games.solver.kernel.frontier import Frontier
from games.solver.kernel.moves import MoveList
from games.solver.kernel.native import Bool, Int, IntBuffer, Void, declare, free, native, new_ints
from games.solver.kernel.places import MAX_MOVES
from games.solver.kernel.reachability import Reachability
from games.solver.kernel.visited_set import VisitedSet
from games.solver.strategies import Strategy

UNDECIDED = declare(Int, 0)
WON = declare(Int, 1)
LOST = declare(Int, 2)


@native
class Search:
    board: Board
    visited: VisitedSet
    choices: MoveList
    reachability: Reachability
    cost: CostFunction
    frontier: Frontier
    by_level: Bool
    exhaustive: Bool
    longest: Int  # a win with more moves than this is not wanted
    complete: Bool  # whether every position that could matter has been queued so far

    # The tree, by node. It holds no positions: the one board is moved from node to node.
    parents: IntBuffer
    moves: IntBuffer  # the move that leads to the node
    lengths: IntBuffer  # the length of the board's history at the node
    nodes: Int  # how many nodes there are; the root is node 1
    current: Int  # the node that is being expanded
    path: IntBuffer  # working space for `_go_to`

    def __init__(
        self, board: Board, visited: VisitedSet, strategy: Strategy, seed: Int, longest: Int
    ) -> None:
        capacity = visited.budget + MAX_MOVES
        self.board, self.visited = board, visited
        self.choices = MoveList(board)
        self.reachability = Reachability(board.abstract)
        self.cost = CostFunction(strategy, seed)
        self.frontier = Frontier(capacity)
        self.by_level = strategy.by_level
        self.exhaustive = strategy.exhaustive
        self.complete = strategy.exhaustive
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
        """Returns `WON`, `LOST` or `UNDECIDED`. After a win, the board's history is the line."""
        self.board.send_safe_cards_home()
        if self._consider(0, False):
            return WON
        self.current = 1
        while True:
            node = self.frontier.pop()
            if not node:
                return LOST if self.complete else UNDECIDED
            if self.visited.is_spent():
                return UNDECIDED
            self._go_to(node)
            if self._expand():
                return WON

    @native
    def _go_to(self, node: Int) -> Void:
        """Move the board to `node`: undo to the common ancestor, and play on from there."""
        steps: Int = 0
        here, self.current = self.current, node
        while here != node:
            # A node has a higher number than its ancestors, so the higher of the two climbs.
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
            self.board.send_safe_cards_home()

    @native
    def _expand(self) -> Bool:
        """Try each move. True at a win."""
        index: Int
        length = self.board.length
        self.choices.fill()
        for index in range(self.choices.count):
            move = self.choices.moves[index]
            swap = self.choices.is_swap(move)
            if swap and not self.exhaustive and not self.choices.is_useful_swap(move):
                continue
            self.board.play(move)
            self.board.send_safe_cards_home()
            if self._consider(move, swap and self.board.length == length + 1):
                return True
            self.board.rewind(length)
        return False

    @native
    def _consider(self, move: Int, only_swapped: Bool) -> Bool:
        """Queue the position if it is new and not shown to be lost. True at a win."""
        if self.board.length + self.board.abstract.count_not_home() > self.longest:
            self.complete = False
            return False
        if self.board.abstract.is_sorted():
            return True
        # A quick search visits each abstract position only once. A swap does not change the
        # abstract position, so its result is told apart by the key of the real position.
        key = self.board.key() if self.exhaustive or only_swapped else self.board.abstract.key
        if self.visited.add(key) and self.reachability.frees_every_card():
            self.nodes += 1
            self.parents[self.nodes] = self.current
            self.moves[self.nodes] = move
            self.lengths[self.nodes] = self.board.length
            level = self.board.abstract.count_unsorted() if self.by_level else 0
            self.frontier.push(self.nodes, level, self.cost.of(self.board, self.reachability))
        return False
