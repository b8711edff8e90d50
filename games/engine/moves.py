"""Which moves are legal, and what they do. Columns count from 0 here and from 1 in notation."""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import TypeAlias

from games.engine.cards import Card, format_card, make_card, rank_of, suit_of
from games.engine.errors import IllegalMove
from games.engine.position import Column, Position

FOUNDATION_POINTS = 10
TURN_POINTS = 5
TAKE_BACK_POINTS = -15


@dataclass(frozen=True, slots=True)
class Shift:
    """The top `count` cards of one column go to another."""

    source: int
    target: int
    count: int


@dataclass(frozen=True, slots=True)
class ToFoundation:
    source: int


@dataclass(frozen=True, slots=True)
class FromFoundation:
    suit: int
    target: int


Move: TypeAlias = Shift | ToFoundation | FromFoundation


def legal_moves(position: Position) -> Iterator[Move]:
    """Every legal move. The order is fixed, because stored data refers to moves by it."""
    targets = _target_columns(position)
    for source, column in enumerate(position.columns):
        if column.cards and _foundation_for(position, column.cards[-1]) is not None:
            yield ToFoundation(source)
        for count, card in enumerate(reversed(column.up), start=1):
            for target in targets.get(card, ()):
                if target != source:
                    yield Shift(source, target, count)
    if position.variant.allows_take_back:
        # Only one-deck games allow take-backs, so a foundation's index is its suit.
        for suit, height in enumerate(position.foundations):
            if height:
                for target in targets.get(make_card(height, suit), ()):
                    yield FromFoundation(suit, target)


def has_move(position: Position) -> bool:
    return next(legal_moves(position), None) is not None


def play(position: Position, move: Move) -> Position:
    """The position after `move`. Raises `IllegalMove`, saying why, if the rules forbid it."""
    columns = list(position.columns)
    foundations = list(position.foundations)
    match move:
        case Shift(source, target, count):
            if source == target:
                raise IllegalMove("Cards cannot move to the column that they are in.")
            group, points = _lift(columns, source, count)
            _land(position, columns, target, group)
        case ToFoundation(source):
            (card,), points = _lift(columns, source, 1)
            pile = _foundation_for(position, card)
            if pile is None:
                raise IllegalMove(f"{format_card(card)} is not next on its foundation.")
            foundations[pile] += 1
            points += FOUNDATION_POINTS
        case FromFoundation(suit, target):
            if not position.variant.allows_take_back:
                raise IllegalMove(f"In {position.variant.title} cards stay on the foundations.")
            if not foundations[suit]:
                raise IllegalMove("That foundation is empty.")
            _land(position, columns, target, (make_card(foundations[suit], suit),))
            foundations[suit] -= 1
            points = TAKE_BACK_POINTS
    score = max(0, position.score + points)
    return Position(position.variant, tuple(columns), tuple(foundations), score)


def _foundation_for(position: Position, card: Card) -> int | None:
    """The index of the foundation that would take `card` now, if any would."""
    for pile in position.piles_of(suit_of(card)):
        if position.foundations[pile] == rank_of(card) - 1:
            return pile
    return None


def _accepted_cards(position: Position, column: Column) -> tuple[Card, ...]:
    variant = position.variant
    return variant.children(column.cards[-1]) if column.cards else variant.gap_fillers


def _target_columns(position: Position) -> dict[Card, list[int]]:
    """For each card that some column would take, those columns."""
    targets: dict[Card, list[int]] = {}
    for index, column in enumerate(position.columns):
        for card in _accepted_cards(position, column):
            targets.setdefault(card, []).append(index)
    return targets


def _column(columns: list[Column], index: int) -> Column:
    if not 0 <= index < len(columns):
        raise IllegalMove(f"This game has no column {index + 1}.")
    return columns[index]


def _lift(columns: list[Column], source: int, count: int) -> tuple[tuple[Card, ...], int]:
    """Take cards off a column and turn over what that uncovers. Returns the cards and points."""
    cards, down = _column(columns, source)
    left = len(cards) - count
    if count < 1 or left < down:
        raise IllegalMove(f"Column {source + 1} has {len(cards) - down} face up, not {count}.")
    turns = down > 0 and left == down
    columns[source] = Column(cards[:left], down - turns)
    return cards[left:], TURN_POINTS * turns


def _land(position: Position, columns: list[Column], target: int, group: tuple[Card, ...]) -> None:
    column = _column(columns, target)
    if group[0] not in _accepted_cards(position, column):
        place = format_card(column.cards[-1]) if column.cards else "an empty column"
        raise IllegalMove(f"{format_card(group[0])} does not fit on {place}.")
    columns[target] = Column(column.cards + group, column.down)
