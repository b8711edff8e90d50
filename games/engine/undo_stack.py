"""The undo stack: a record of five bytes for each move that has not been undone.

It is stored beside its position, so neither a move nor an undo has to replay the log.
"""

import operator
import struct

from games.engine.cards import Card, make_card
from games.engine.moves import FromFoundation, Move, Shift, ToFoundation
from games.engine.position import Column, Position

# A record holds the source pile, the target pile, the number of cards moved (plus _TURNED, if that
# applies), and the score before the move.
_RECORD = struct.Struct(">BBBH")
_FOUNDATION = 16  # a column is stored as its index, and a foundation as this plus its index
_TURNED = 128  # set if the move turned a card over


def length(records: bytes) -> int:
    return len(records) // _RECORD.size


def record(before: Position, move: Move, after: Position) -> bytes:
    """The record to append for `move`."""
    match move:
        case Shift(source, target, count):
            pass
        case ToFoundation(source):
            # The move does not name its foundation, so find the one whose height changed.
            risen = list(map(operator.ne, before.foundations, after.foundations)).index(True)
            target, count = _FOUNDATION + risen, 1
        case FromFoundation(suit, target):
            source, count = _FOUNDATION + suit, 1
    turned = source < _FOUNDATION and after.columns[source].down < before.columns[source].down
    return _RECORD.pack(source, target, count + _TURNED * turned, before.score)


def line(records: bytes) -> list[Move]:
    moves: list[Move] = []
    for source, target, count, _ in _RECORD.iter_unpack(records):
        if source >= _FOUNDATION:
            moves.append(FromFoundation(source - _FOUNDATION, target))
        elif target >= _FOUNDATION:
            moves.append(ToFoundation(source))
        else:
            moves.append(Shift(source, target, count % _TURNED))
    return moves


def pop(position: Position, records: bytes) -> tuple[Position, bytes]:
    """The position and the stack as they were before the last move."""
    source, target, marked_count, score = _RECORD.unpack(records[-_RECORD.size :])
    turned, count = divmod(marked_count, _TURNED)
    columns = list(position.columns)
    foundations = list(position.foundations)

    if target >= _FOUNDATION:
        pile = target - _FOUNDATION
        group: tuple[Card, ...] = (make_card(foundations[pile], pile // position.variant.decks),)
        foundations[pile] -= 1
    else:
        cards, down = columns[target]
        columns[target], group = Column(cards[:-count], down), cards[-count:]

    if source >= _FOUNDATION:
        foundations[source - _FOUNDATION] += 1
    else:
        cards, down = columns[source]
        columns[source] = Column(cards + group, down + turned)
    earlier = Position(position.variant, tuple(columns), tuple(foundations), score)
    return earlier, records[: -_RECORD.size]
