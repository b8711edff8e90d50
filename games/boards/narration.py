"""Describes moves in English sentences that name the cards, for `yukon solve --readable`."""

from collections.abc import Iterable, Iterator

from games.engine import Card, FromFoundation, Move, Position, Shift, ToFoundation, play
from games.engine.cards import make_card, rank_of, suit_of

_RANKS = ["Ace", *map(str, range(2, 11)), "Jack", "Queen", "King"]
_SUITS = ["clubs", "diamonds", "hearts", "spades"]


def describe_line(position: Position, line: Iterable[Move]) -> Iterator[str]:
    for move in line:
        after = play(position, move)
        turned = [
            f", turning over the {_name(now.up[0])}"
            for before, now in zip(position.columns, after.columns, strict=True)
            if now.down < before.down
        ]
        yield _describe(position, move) + "".join(turned)
        position = after


def _describe(position: Position, move: Move) -> str:
    match move:
        case ToFoundation(source):
            return f"{_source_phrase(position, source, 1)} to its foundation"
        case Shift(source, target, count):
            return f"{_source_phrase(position, source, count)} {_target_phrase(position, target)}"
        case FromFoundation(suit, target):
            card = make_card(position.foundations[suit], suit)
            return f"{_name(card)} from its foundation {_target_phrase(position, target)}"


def _source_phrase(position: Position, source: int, count: int) -> str:
    return f"{_name(position.columns[source].cards[-count])} from column {source + 1}"


def _target_phrase(position: Position, target: int) -> str:
    cards = position.columns[target].cards
    if not cards:
        return f"to empty column {target + 1}"
    return f"onto the {_name(cards[-1])} in column {target + 1}"


def _name(card: Card) -> str:
    return f"{_RANKS[rank_of(card) - 1]} of {_SUITS[suit_of(card)]}"
