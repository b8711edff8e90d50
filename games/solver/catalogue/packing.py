"""Packs a winning line into a short text.

The line becomes one number with a digit for each move. The digit is the move's index among the
legal moves of its position, so the base changes from digit to digit. The number is written in
URL-safe base 64. Stored lines therefore depend on the order of the engine's `legal_moves`.
"""

import base64

from games.engine import Move, Position, legal_moves, play


def pack_line(position: Position, line: list[Move]) -> str:
    number, place_value = 0, 1
    for move in line:
        choices = list(legal_moves(position))
        number += place_value * choices.index(move)
        place_value *= len(choices)
        position = play(position, move)
    data = number.to_bytes(number.bit_length() // 8 + 1, "little")
    return base64.urlsafe_b64encode(data).decode().rstrip("=")


def unpack_line(position: Position, text: str) -> list[Move]:
    # `pack_line` strips the padding. The decoder needs it, and ignores any that is left over.
    number = int.from_bytes(base64.urlsafe_b64decode(text + "=="), "little")
    line: list[Move] = []
    while not position.is_won:
        choices = list(legal_moves(position))
        # Damaged text could wander for ever, and no stored win comes near this length.
        if not choices or len(line) > 1000:
            raise ValueError("The catalogue is damaged: a stored line does not win.")
        number, digit = divmod(number, len(choices))
        line.append(choices[digit])
        position = play(position, line[-1])
    return line
