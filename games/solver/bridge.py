"""Converts the engine's positions to the kernel's form, and the kernel's lines back to moves."""

from collections.abc import Iterable

from games.engine import FromFoundation, Move, Position, Shift, ToFoundation, play
from games.engine.cards import suit_of
from games.solver.kernel.entry import FIRST_FLOOR, SECOND_COPY, TO_FOUNDATION, Kernel
from games.solver.rules import rules_of


def load(position: Position) -> Kernel:
    downs = [column.down for column in position.columns]
    return Kernel(rules_of(position.variant), _numbered_piles(position), downs)


def winning_moves(position: Position, kernel_moves: Iterable[tuple[int, int]]) -> list[Move]:
    """The kernel's line as moves, once the engine has replayed it to a win."""
    piles = [[FIRST_FLOOR + i, *pile] for i, pile in enumerate(_numbered_piles(position))]
    line = [_apply(piles, card, place) for card, place in kernel_moves]
    for move in line:
        position = play(position, move)
    if not position.is_won:
        raise RuntimeError("The solver's line does not win.")
    return line


def _numbered_piles(position: Position) -> list[list[int]]:
    """The columns in the kernel's numbering, which tells the two copies of a card apart."""
    seen: set[int] = set()
    piles: list[list[int]] = [[] for _ in position.columns]
    for pile, column in zip(piles, position.columns, strict=True):
        for face in column.cards:
            pile.append(face + SECOND_COPY * (face in seen))
            seen.add(face)
    return piles


def _apply(piles: list[list[int]], card: int, place: int) -> Move:
    """Put `card` on `place` in `piles`, and return the engine's move for that."""
    source = next((i for i, pile in enumerate(piles) if card in pile), None)
    if source is not None and place == TO_FOUNDATION:
        piles[source].pop()
        return ToFoundation(source)
    target = [pile[-1] for pile in piles].index(place)
    if source is None:
        piles[target].append(card)
        return FromFoundation(suit_of(card), target)
    moved = piles[source][piles[source].index(card) :]
    del piles[source][-len(moved) :]
    piles[target] += moved
    return Shift(source, target, len(moved))
