"""A game is a variant, a deal number and a log. This module derives everything else."""

import zlib
from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Literal, Self, TypeAlias

from games.engine import undo_stack
from games.engine.deals import deal_position
from games.engine.errors import BlockedDeal, GameOver, IllegalMove, RuleError
from games.engine.moves import Move, has_move, play
from games.engine.notation import Entry, parse_entry
from games.engine.position import Position
from games.engine.variants import Variant

Status: TypeAlias = Literal["won", "resigned", "lost", "playing"]


@dataclass(frozen=True, slots=True)
class GameState:
    """The state after a log, with everything needed to apply more entries."""

    position: Position
    undo_records: bytes = b""
    """The moves that have not been undone, in the format of `undo_stack`."""
    revision: int = 0
    """The length of the log."""
    resigned: bool = False
    undos: int = 0
    hints: int = 0
    peeks: int = 0

    @property
    def moves(self) -> int:
        return undo_stack.length(self.undo_records)

    @property
    def line(self) -> list[Move]:
        """The moves that have not been undone."""
        return undo_stack.line(self.undo_records)

    @property
    def played(self) -> bool:
        """Whether a move was ever made, even if it was then undone."""
        return bool(self.undo_records or self.undos)

    @property
    def status(self) -> Status:
        if self.position.is_won:
            return "won"
        if self.resigned:
            return "resigned"
        return "playing" if has_move(self.position) else "lost"

    def extend(self, entries: Iterable[str]) -> Self:
        """The state after more entries. A `RuleError` carries the `index` of the one refused."""
        state = self
        for index, text in enumerate(entries):
            try:
                state = state.apply(parse_entry(text))
            except RuleError as error:
                error.index = index
                raise
        return state

    def apply(self, entry: Entry) -> Self:
        if self.position.is_won:
            raise GameOver("This game is won, and nothing follows the winning move.")
        revision = self.revision + 1
        match entry:
            case "hint":
                return replace(self, revision=revision, hints=self.hints + 1)
            case "peek":
                return replace(self, revision=revision, peeks=self.peeks + 1)
            case "resign":
                return replace(self, revision=revision, resigned=True)
            case "undo":
                if not self.undo_records:
                    raise IllegalMove("There is no move to undo.")
                position, records = undo_stack.pop(self.position, self.undo_records)
                undos = self.undos + 1
            case move:
                position = play(self.position, move)
                records = self.undo_records + undo_stack.record(self.position, move, position)
                undos = self.undos
        return replace(
            self,
            position=position,
            undo_records=records,
            revision=revision,
            resigned=False,
            undos=undos,
        )


def new_game(variant: Variant, deal: int) -> GameState:
    position = deal_position(variant, deal)
    if not has_move(position):
        raise BlockedDeal(f"Deal {deal} of {variant.title} has no first move, so it is not dealt.")
    return GameState(position)


def replay(variant: Variant, deal: int, log: Iterable[str]) -> GameState:
    return new_game(variant, deal).extend(log)


def digest(entries: Iterable[str], before: str = "00000000") -> str:
    """A log's checksum: the CRC-32, in hex, of its entries, each followed by a space.

    Pass the digest of the log so far as `before` to extend it without reading that log.
    """
    text = "".join(f"{entry} " for entry in entries)
    return f"{zlib.crc32(text.encode(), int(before, 16)):08x}"
