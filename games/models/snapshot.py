"""A position and its undo stack as bytes, stored so that no write has to replay a log.

Version 1: the version, the score (two bytes) and the foundations' heights; for each column its
length, how many are face down and its cards; then the undo stack.
"""

import struct

from games.engine import Column, Position, Variant

VERSION = 1
_HEAD = struct.Struct(">BH")  # The version and the score.


def pack(position: Position, undo_records: bytes) -> bytes:
    numbers = list(position.foundations)
    for cards, down in position.columns:
        numbers += (len(cards), down, *cards)
    return _HEAD.pack(VERSION, position.score) + bytes(numbers) + undo_records


def unpack(variant: Variant, data: bytes) -> tuple[Position, bytes]:
    version, score = _HEAD.unpack_from(data)
    if version != VERSION:
        raise ValueError(f"This game was saved by a later release (snapshot version {version}).")
    at = _HEAD.size + 4 * variant.decks
    foundations = tuple(data[_HEAD.size : at])
    columns = []
    for _ in range(variant.width):
        length, down = data[at], data[at + 1]
        first_card = at + 2
        at = first_card + length
        columns.append(Column(tuple(data[first_card:at]), down))
    return Position(variant, tuple(columns), foundations, score), data[at:]
