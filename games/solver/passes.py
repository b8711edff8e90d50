"""Runs the kernel's passes on one position, within one budget of positions, time and memory."""

import time
from collections.abc import Iterator
from contextlib import contextmanager
from typing import Literal, TypeAlias, cast

from games.engine import Move, Position
from games.solver.bridge import load, winning_moves
from games.solver.monitor import SearchMonitor
from games.solver.rules import rules_of
from games.solver.strategies import Strategy

Verdict: TypeAlias = Literal["winnable", "unwinnable", "unknown"]

# A search pass allocates 40 bytes a position and a proof pass 16, so neither exceeds 200 MB.
LARGEST_SEARCH = 5_000_000
LARGEST_PROOF = 12_000_000


class PassRunner:
    """A *pass* is one search or one attempt at a proof. Its `size` is its budget of positions."""

    def __init__(
        self,
        position: Position,
        positions: float,
        seconds: float,
        monitor: SearchMonitor | None = None,
    ) -> None:
        self._deadline = time.monotonic() + seconds
        self.rules = rules_of(position.variant)
        self._position = position
        self._positions = positions
        self._kernel = load(position)
        self._pass_count = 0
        self._monitor = monitor or SearchMonitor()

    @property
    def visited(self) -> int:
        return self._kernel.visited

    @property
    def is_spent(self) -> bool:
        return self.visited >= self._positions or time.monotonic() >= self._deadline

    def search(self, strategy: Strategy, size: int) -> Verdict:
        """One pass of at most `size` positions. Each pass gets a new seed for its noise."""
        self._pass_count += 1
        limits = self._limits(min(size, LARGEST_SEARCH))
        with self._monitored():
            return cast(Verdict, self._kernel.search(strategy, self._pass_count, *limits))

    def prove(self, unlimited: int, size: int) -> tuple[Verdict, list[int]]:
        """See `Kernel.prove`. Only its verdict `unwinnable` holds for the real position."""
        with self._monitored():
            verdict, groups = self._kernel.prove(unlimited, *self._limits(min(size, LARGEST_PROOF)))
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
        """The positions and the seconds that the next pass may use."""
        left = max(0, self._positions - self.visited)
        return int(min(size, left)), self._deadline - time.monotonic()
