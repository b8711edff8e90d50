"""The kernel's interface to Python. The compiled kernel replaces this module."""

from games.solver.kernel.board import LONGEST_LINE, Board
from games.solver.kernel.loss_prover import LossProver
from games.solver.kernel.native import Bits, Int, Seconds, native, nogil
from games.solver.kernel.places import FLOOR, FOUNDATION, card_of, target_of
from games.solver.kernel.search import WON, Search
from games.solver.kernel.shortener import Shortener
from games.solver.kernel.visited_set import VisitedSet
from games.solver.rules import SearchRules
from games.solver.strategies import Strategy

# Python cannot read the C constants of places.py, so bridge.py uses these copies.
FIRST_FLOOR: int = FLOOR
TO_FOUNDATION: int = FOUNDATION
SECOND_COPY: int = 64
VERDICTS = ("unknown", "winnable", "unwinnable")  # indexed by the outcomes in search.py


@native
class Kernel:
    """One position, and the passes that can be run on it. Each pass releases the GIL."""

    _board: Board
    _visited: Int
    _line: list[tuple[int, int]] | None

    def __init__(self, rules: SearchRules, piles: list[list[int]], downs: list[int]) -> None:
        self._board = Board(rules, piles, downs)
        self._line = None

    @property
    def visited(self) -> int:
        """How many positions the passes have looked at."""
        return self._visited

    @property
    def line(self) -> list[tuple[int, int]]:
        """The shortest win found: each move's card, and the place where it lands."""
        return self._line or []

    def search(self, strategy: Strategy, seed: Int, positions: Int, seconds: Seconds) -> str:
        """Look for a win, or once there is one, for a shorter one."""
        longest = LONGEST_LINE if self._line is None else len(self._line) - 1
        search = Search(self._board, VisitedSet(positions, seconds), strategy, seed, longest)
        with nogil:
            outcome = search.run()
        self._visited += search.visited.count
        if outcome == WON:
            self._keep_line()
        self._board.rewind(0)
        return VERDICTS[outcome]

    def prove(self, unlimited: Bits, positions: Int, seconds: Seconds) -> tuple[str, list[int]]:
        """Search the abstract game, with the parent groups in `unlimited` made unlimited.

        Returns the verdict and `LossProver.groups_by_harm`. Here a parent group is given as the set
        of its members.
        """
        prover = LossProver(self._board.abstract, VisitedSet(positions, seconds))
        with nogil:
            outcome = prover.run(unlimited)
        self._visited += prover.visited.count
        return VERDICTS[outcome], prover.groups_by_harm()

    def _keep_line(self) -> None:
        self._board.send_all_home()
        shortener = Shortener(self._board)
        with nogil:
            shortener.run()
        moves = [self._board.move_at(index) for index in range(self._board.length)]
        self._line = [(card_of(move), target_of(move)) for move in moves]
