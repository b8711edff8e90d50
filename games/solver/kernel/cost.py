"""The cost of a position, by which the best-first search orders its work. Lower is better."""

from games.solver.kernel.board import Board
from games.solver.kernel.native import Int, IntRow, count_bits, lowest_bit, native, scramble
from games.solver.kernel.places import PLACES, card_in
from games.solver.kernel.reachability import Reachability
from games.solver.strategies import Strategy


@native
class CostFunction:
    """The weights of a `Strategy` as C fields, with the noise drawn from `seed`."""

    per_hidden: Int
    per_not_home: Int
    per_waiting: Int
    per_round: Int
    per_move: Int
    per_unsorted: IntRow  # by card

    def __init__(self, strategy: Strategy, seed: Int) -> None:
        card: Int
        base: Int = strategy.unsorted
        spread: Int = strategy.noise + 1
        self.per_hidden, self.per_not_home, self.per_move = (
            strategy.hidden,
            strategy.not_home,
            strategy.moves,
        )
        self.per_waiting, self.per_round = strategy.waiting, strategy.rounds
        for card in range(PLACES):
            self.per_unsorted[card] = base + scramble(scramble(seed) + card) % spread

    @native
    def of(self, board: Board, reachability: Reachability) -> Int:
        """`reachability` must just have been run on this board."""
        deck: Int
        cost = self.per_waiting * reachability.waiting + self.per_round * reachability.rounds
        cost += self.per_move * board.length + self.per_not_home * board.abstract.count_not_home()
        for deck in range(2):
            cost += self.per_hidden * count_bits(board.abstract.hidden(deck))
            cards = board.abstract.unsorted(deck)
            while cards:
                cost += self.per_unsorted[card_in(deck, lowest_bit(cards))]
                cards &= cards - 1
        return cost
