"""How unpromising a position looks."""

from games.solver.kernel.board import Board
from games.solver.kernel.forecast import Forecast
from games.solver.kernel.native import Int, IntRow, count_bits, lowest_bit, native, scramble
from games.solver.styles import Style


@native
class Costing:
    per_hidden: Int
    per_away: Int
    per_waiting: Int
    per_round: Int
    per_move: Int
    per_unsorted: IntRow  # by card

    def __init__(self, style: Style, seed: Int) -> None:
        card: Int
        base: Int = style.unsorted
        spread: Int = style.noise + 1
        self.per_hidden, self.per_away, self.per_move = style.hidden, style.away, style.moves
        self.per_waiting, self.per_round = style.waiting, style.rounds
        for card in range(128):
            self.per_unsorted[card] = base + scramble(scramble(seed) + card) % spread

    @native
    def of(self, board: Board, forecast: Forecast) -> Int:
        deck: Int
        cost = self.per_waiting * forecast.waiting + self.per_round * forecast.rounds
        cost += self.per_move * board.length + self.per_away * board.outline.count_away()
        for deck in range(2):
            cost += self.per_hidden * count_bits(board.outline.hidden(deck))
            cards = board.outline.unsorted(deck)
            while cards:
                cost += self.per_unsorted[lowest_bit(cards) + 64 * deck]
                cards &= cards - 1
        return cost
