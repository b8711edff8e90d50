"""The positions that a pass has visited, and whether its budget of positions or time is spent."""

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
from games.solver.kernel.places import MAX_MOVES


@native
class VisitedSet:
    """A hash set of 64-bit keys, with open addressing and a fixed size."""

    keys: BitsBuffer
    size: Int
    count: Int
    budget: Int
    deadline: Seconds
    next_clock_check: Int  # the count at which to read the clock again

    def __init__(self, budget: Int, seconds: Seconds) -> None:
        self.budget = budget
        self.deadline = clock_seconds() + seconds
        self.size = 2 * (budget + MAX_MOVES)  # one expansion may overshoot the budget
        self.keys = new_bits(self.size)

    def __dealloc__(self) -> None:
        free(self.keys)

    @native
    def add(self, key: Bits) -> Bool:
        """Add a key, and return whether it was new."""
        index = self._first_slot(key)
        key |= 1  # a stored key is never 0, which marks an empty slot
        while self.keys[index]:
            if self.keys[index] == key:
                return False
            index = index + 1 if index + 1 < self.size else 0
        self.keys[index] = key
        self.count += 1
        return True

    @native
    def prefetch_slot(self, key: Bits) -> Void:
        """Start loading the key's slot into the CPU's cache, so that adding it later is quicker."""
        fetch_soon(self.keys, self._first_slot(key))

    @native
    def _first_slot(self, key: Bits) -> Int:
        """Scales the key's top 32 bits to the table's size, which is quicker than a division."""
        return (key >> 32) * self.size >> 32

    @native
    def is_spent(self) -> Bool:
        if self.count >= self.next_clock_check:
            if clock_seconds() > self.deadline:
                return True
            self.next_clock_check = self.count + 512
        return self.count >= self.budget
