"""One pass of search for a win."""

from games.solver.kernel.board import LONGEST_LINE, Board
from games.solver.kernel.forecast import Forecast
from games.solver.kernel.frontier import Frontier
from games.solver.kernel.moves import MoveList
from games.solver.kernel.native import (
    Bits,
    Bool,
    Int,
    IntBuffer,
    IntRow,
    Seconds,
    Void,
    clock_seconds,
    count_bits,
    declare,
    free,
    lowest_bit,
    native,
    new_ints,
    scramble,
)
from games.solver.kernel.outline import Outline
from games.solver.kernel.places import ALL_FACES
from games.solver.kernel.table import Table

UNDECIDED = declare(Int, 0)
WON = declare(Int, 1)
LOST = declare(Int, 2)


@native
class Search:
    board: Board
    outline: Outline
    choices: MoveList
    forecast: Forecast
    seen: Table
    crowds: Table
    frontier: Frontier
    w: IntRow
    thorough: Bool
    complete: Bool
    budget: Int
    seed: Bits
    weight: IntRow

    parents: IntBuffer
    moves: IntBuffer
    lengths: IntBuffer
    path: IntBuffer
    nodes: Int
    current: Int

    def __init__(self, board: Board, budget: Int, thorough: Bool, seed: Int, w: list[int]) -> None:
        self.board, self.outline = board, board.outline
        self.choices = MoveList(board)
        self.forecast = Forecast(board.outline)
        self.budget, self.thorough, self.complete = budget, thorough, thorough
        capacity = budget + 256
        self.seen = Table(capacity)
        self.crowds = Table(capacity)
        self.frontier = Frontier(capacity)
        self.parents = new_ints(capacity)
        self.moves = new_ints(capacity)
        self.lengths = new_ints(capacity)
        self.path = new_ints(LONGEST_LINE + 1)
        self.seed = scramble(seed)
        for i, value in enumerate(w):
            self.w[i] = value
        for i in range(128):
            self.weight[i] = scramble(self.seed + i) % (self.w[8] + 1)

    def __dealloc__(self) -> None:
        free(self.parents)
        free(self.moves)
        free(self.lengths)
        free(self.path)

    @native
    def run(self, deadline: Seconds) -> Int:
        """After a win, the board's history is the line."""
        turns: Int = 0
        self.board.settle()
        if self.outline.is_sorted():
            return WON
        self._consider(0, False)
        self.current = 1
        while self.seen.count < self.budget:
            node = self.frontier.pop()
            if not node:
                return LOST if self.complete else UNDECIDED
            self._go_to(node)
            if self._expand():
                return WON
            turns += 1
            if turns & 255 == 0 and clock_seconds() > deadline:
                break
        return UNDECIDED

    @native
    def _go_to(self, node: Int) -> Void:
        """Undo to the common ancestor and play on from there, so that no position is stored."""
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
        index: Int
        length = self.board.length
        if length >= LONGEST_LINE:
            self.complete = False
            return False
        self.choices.fill()
        for index in range(self.choices.count):
            move = self.choices.moves[index]
            swap = self.choices.is_swap(move)
            if swap and not self.thorough and not self.choices.has_purpose(move):
                continue
            self.board.play(move)
            self.board.settle()
            if self.outline.is_sorted():
                return True
            self._consider(move, swap and self.board.length == length + 1)
            self.board.rewind(length)
        return False

    @native
    def _consider(self, move: Int, swap: Bool) -> Void:
        key = self.board.key() if swap or self.thorough else self.outline.key
        known = self.seen.count
        self.seen.slot(key)
        if self.seen.count == known or not self.forecast.frees_every_card():
            return
        self.nodes += 1
        self.parents[self.nodes] = self.current
        self.moves[self.nodes] = move
        self.lengths[self.nodes] = self.board.length
        stuck = count_bits(self.outline.stuck[0]) + count_bits(self.outline.stuck[1])
        hidden = count_bits(self.outline.hidden(0)) + count_bits(self.outline.hidden(1))
        away = 104 - count_bits(self.outline.home[0]) - count_bits(self.outline.home[1])
        cost = self.w[0] * hidden + self.w[1] * stuck + self.w[2] * away
        cost += self.w[3] * self.forecast.waiting + self.w[4] * self.forecast.rounds
        cost += self.w[5] * self.board.length
        cost += self.w[7] * swap
        cost -= self.w[10] * count_bits(self.outline.roomy & ALL_FACES)
        cost -= self.w[11] * self.outline.room[52]
        for deck in range(2):
            cards = self.outline.stuck[deck]
            while cards:
                cost += self.weight[lowest_bit(cards) + 64 * deck]
                cards &= cards - 1
        crowd: Int = self.crowds.slot(
            scramble(scramble(self.outline.hidden(0)) + self.outline.hidden(1))
        )
        self.crowds.values[crowd] = self.crowds.values[crowd] + 1
        cost += self.w[6] * self.crowds.values[crowd] >> 4
        level = (
            stuck
            if self.w[9] == 0
            else hidden
            if self.w[9] == 1
            else 0
            if self.w[9] == 2
            else (stuck + away) >> 1
        )
        self.frontier.push(self.nodes, level, cost)
