"""A number for each 64-bit key, in memory of a fixed size."""

from games.solver.kernel.native import (
    Bits,
    BitsBuffer,
    Int,
    IntBuffer,
    free,
    native,
    new_bits,
    new_ints,
)


@native
class Table:
    """Its user sees to it that no more than `capacity` keys go in."""

    keys: BitsBuffer
    values: IntBuffer
    size: Int
    count: Int

    def __init__(self, capacity: Int) -> None:
        self.size = capacity + capacity // 3 + 1
        self.keys = new_bits(self.size)
        self.values = new_ints(self.size)

    def __dealloc__(self) -> None:
        free(self.keys)
        free(self.values)

    @native
    def slot(self, key: Bits) -> Int:
        """The key's index into `values`. A new key has the value 0."""
        index: Int = (key >> 32) * self.size >> 32
        key |= 1
        while self.keys[index] != key:
            if self.keys[index] == 0:
                self.keys[index] = key
                self.count += 1
                break
            index = index + 1 if index + 1 < self.size else 0
        return index
