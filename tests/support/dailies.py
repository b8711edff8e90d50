from games.engine import VARIANTS, format_entry
from games.solver import catalogue
from tests.support.games import KnownGame


def daily_win(variant, date):
    """That date's deal, with the catalogue's win."""
    deal = catalogue.daily_deal(VARIANTS[variant], date).deal
    line = catalogue.winning_line(VARIANTS[variant], deal)
    return KnownGame(variant, deal, [format_entry(move) for move in line])
