"""The kernel's passes on one position, held to one budget of positions, time and memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias, cast

from games.engine import Move, Position
from games.solver.bridge import load, winning_moves
from games.solver.monitor import SearchMonitor
from games.solver.styles import Style
from games.solver.tables import tables_of

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

# A pass sets aside 40 bytes a position when it searches and 16 when it proves: 200 MB at most.
LARGEST_SEARCH = 5_000_000
LARGEST_PROOF = 12_000_000


class Effort:
    def __init__(
        self,
        position: Position,
        positions: float,
        seconds: float,
        monitor: SearchMonitor | None = None,
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self.tables = tables_of(position.variant)
        self._position = position
        self._positions = positions
        self._kernel = load(position)
        self._passes = 0
        self._monitor = monitor or SearchMonitor()

    @property
    def visited(self) -> int:
        return self._kernel.visited

    @property
    def is_spent(self) -> bool:
        return self.visited >= self._positions or time.monotonic() >= self._deadline

    def search(self, style: Style, size: int) -> Verdict:
        self._passes += 1
        limits = self._limits(min(size, LARGEST_SEARCH))
        with self._monitored():
            return cast(Verdict, self._kernel.search(style, self._passes, *limits))

    def prove(self, lax: int, size: int) -> tuple[Verdict, list[int]]:
        """See `Kernel.prove`. Of its verdicts only `unwinnable` holds for the position itself."""
        with self._monitored():
            verdict, groups = self._kernel.prove(lax, *self._limits(min(size, LARGEST_PROOF)))
        return cast(Verdict, verdict), groups

    def winning_line(self) -> list[Move]:
        return winning_moves(self._position, self._kernel.line)

    @contextmanager
    def _monitored(self) -> Iterator[None]:
        self._monitor.before_pass()
        before = self.visited
        yield
        self._monitor.visited += self.visited - before

    def _limits(self, size: int) -> tuple[int, float]:
        left = max(0, self._positions - self.visited)
        return int(min(size, left)), self._deadline - time.monotonic()
