"""One position from text, in any form that `games.boards` reads."""

from games.boards import BoardError, read_boards, split_lines
from games.engine import Position, Variant


def read_position(variant: Variant, text: str) -> Position:
    """Raises `ValueError` with a sentence that names what is wrong."""
    positions = [reading.position() for reading in read_boards(variant, split_lines(text))]
    if not positions:
        raise BoardError("empty")
    if len(positions) > 1:
        raise ValueError(f"This text holds {len(positions)} boards, not one.")
    return positions[0]
