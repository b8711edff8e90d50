"""What Python calls. The compiled kernel takes this module's name, and so its place."""

from games.engine import Variant
from games.solver.kernel.board import Board
from games.solver.kernel.native import Bool, Int, Seconds, clock_seconds, native, nogil
from games.solver.kernel.places import FLOOR, FOUNDATION, card_of, target_of
from games.solver.kernel.search import WON, Search
from games.solver.kernel.shortener import Shortener

FIRST_FLOOR: int = FLOOR
TO_FOUNDATION: int = FOUNDATION
SECOND_COPY: int = 64


@native
class Kernel:
    board: Board
    _visited: Int

    def __init__(self, variant: Variant, piles: list[list[int]], downs: list[int]) -> None:
        self.board = Board(variant, piles, downs)

    def search(self, budget: Int, seconds: Seconds, thorough: Bool, seed: Int, w: list[int]) -> int:
        self.board.rewind(0)
        search = Search(self.board, budget, thorough, seed, w)
        with nogil:
            outcome = search.run(clock_seconds() + seconds)
        self._visited += search.seen.count
        if outcome == WON:
            self.board.settle()
        return outcome

    @property
    def visited(self) -> int:
        return self._visited

    def shorten(self) -> None:
        shortener = Shortener(self.board)
        with nogil:
            shortener.run()

    def line(self) -> list[tuple[int, int]]:
        return [
            (card_of(self.board.history[i]), target_of(self.board.history[i]))
            for i in range(self.board.length)
        ]
