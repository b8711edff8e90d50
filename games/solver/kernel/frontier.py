"""The nodes that are waiting to be expanded.

There is a priority queue for each level, and `pop` takes from the levels in rotation. A level is a
number of unsorted cards, so each rotation advances the best position at every stage of the game,
like a beam search that keeps widening. With one level this is a plain priority queue.
"""

from games.solver.kernel.native import Int, IntBuffer, IntRow, Void, free, native, new_ints


@native
class Frontier:
    """Each queue is a skew heap. Nodes are numbered from 1, and 0 means none."""

    roots: IntRow  # by level
    costs: IntBuffer
    branches: IntBuffer  # the left of node n at 2n, and its right at 2n + 1
    level: Int  # the level that `pop` last took from
    highest: Int  # the highest level that has ever had a node

    def __init__(self, capacity: Int) -> None:
        self.costs = new_ints(capacity)
        self.branches = new_ints(2 * capacity)

    def __dealloc__(self) -> None:
        free(self.costs)
        free(self.branches)

    @native
    def push(self, node: Int, level: Int, cost: Int) -> Void:
        self.costs[node] = cost
        self.highest = max(self.highest, level)
        self.roots[level] = self._merge(node, self.roots[level])

    @native
    def pop(self) -> Int:
        """The cheapest node of the next level down that has one, or 0."""
        _: Int
        for _ in range(self.highest + 1):
            self.level = self.level - 1 if self.level else self.highest
            node = self.roots[self.level]
            if node:
                left, right = self.branches[2 * node], self.branches[2 * node + 1]
                self.roots[self.level] = self._merge(left, right)
                return node
        return 0

    @native
    def _merge(self, one: Int, other: Int) -> Int:
        """Merge two heaps, and return the new root.

        Each turn of the loop hangs the cheaper root on the left of `tail`, and goes on to merge
        that root's right branch. Its left branch moves to the right, which keeps the paths short.
        """
        tail: Int = 0  # the unused node 0 holds the result as its left branch
        while one and other:
            if self.costs[other] < self.costs[one]:
                one, other = other, one
            self.branches[2 * tail] = one
            tail = one
            one = self.branches[2 * tail + 1]
            self.branches[2 * tail + 1] = self.branches[2 * tail]
        self.branches[2 * tail] = one | other  # at most one of the heaps is left
        return self.branches[0]
