"""The positions that a pass has met, and whether it may meet more."""

from games.solver.kernel.native import (
    Bits,
    BitsBuffer,
    Bool,
    Int,
    Seconds,
    Void,
    clock_seconds,
    fetch_soon,
    free,
    native,
    new_bits,
)
from games.solver.kernel.places import MOST_MOVES


@native
class Seen:
    """A set of 64-bit keys, in memory of a fixed size."""

    keys: BitsBuffer
    size: Int
    count: Int
    budget: Int
    deadline: Seconds
    next_glance: Int  # the count at which to read the clock again

    def __init__(self, budget: Int, seconds: Seconds) -> None:
        self.budget = budget
        self.deadline = clock_seconds() + seconds
        self.size = 2 * (budget + MOST_MOVES)  # the budget is looked at between positions
        self.keys = new_bits(self.size)

    def __dealloc__(self) -> None:
        free(self.keys)

    @native
    def add(self, key: Bits) -> Bool:
        """Whether the key is new."""
        index = self._first_slot(key)
        key |= 1
        while self.keys[index]:
            if self.keys[index] == key:
                return False
            index = index + 1 if index + 1 < self.size else 0
        self.keys[index] = key
        self.count += 1
        return True

    @native
    def expect(self, key: Bits) -> Void:
        """Start the wait for memory that adding this key would otherwise bring."""
        fetch_soon(self.keys, self._first_slot(key))

    @native
    def _first_slot(self, key: Bits) -> Int:
        return (key >> 32) * self.size >> 32

    @native
    def is_spent(self) -> Bool:
        if self.count >= self.next_glance:
            if clock_seconds() > self.deadline:
                return True
            self.next_glance = self.count + 512
        return self.count >= self.budget
