"""A game is its variant, deal and log. The other columns are times, labels, or derived data."""

import zlib
from collections.abc import Iterable
from datetime import datetime
from uuid import UUID

from django.db import models

from games import engine
from games.models import snapshot
from games.models.player import Player

MAX_LOG = 20_000
"""The most entries that one game's log may hold."""
DERIVED = (
    *("revision", "status", "played", "moves", "score"),
    *("undos", "hints", "peeks", "digest", "snapshot"),
)
"""The columns that are computed by replaying the log."""


class DealKind(models.TextChoices):
    """How the deal was chosen."""

    RANDOM = "random"
    WINNABLE = "winnable"
    NUMBERED = "numbered"
    DAILY = "daily"
    ARCHIVE = "archive"  # A daily deal that was started after its date.


class Game(models.Model):
    # This needs no index of its own, since the unique constraint below starts with the player.
    player = models.ForeignKey(Player, models.CASCADE, related_name="games", db_index=False)
    # The API's `id`. Clients choose it, so it is unique only within a player.
    uuid = models.UUIDField()
    variant = models.CharField(max_length=16)
    deal = models.IntegerField()
    kind = models.CharField(max_length=16, choices=DealKind)
    # The date of the daily deal, for the kinds "daily" and "archive" only.
    date = models.DateField(null=True)
    # The `uuid` of a game whose log was full, and whose moves this game continues. That game may be
    # uploaded later, so this is not a foreign key.
    continues = models.UUIDField(null=True)

    # These times come from the device's clock, which may be wrong.
    started_at = models.DateTimeField()
    played_at = models.DateTimeField()
    elapsed_ms = models.BigIntegerField(default=0)

    # A version number for optimistic locking: every write increases it.
    writes = models.BigIntegerField(default=0)

    # Derived from the log.
    revision = models.IntegerField(default=0)  # The number of entries.
    status = models.CharField(max_length=16, default="playing")
    played = models.BooleanField(default=False)  # Whether a move was ever made, even if undone.
    moves = models.IntegerField(default=0)  # The number of moves that have not been undone.
    score = models.IntegerField(default=0)
    undos = models.IntegerField(default=0)
    hints = models.IntegerField(default=0)
    peeks = models.IntegerField(default=0)
    digest = models.CharField(max_length=8, default=engine.digest([]))
    snapshot = models.BinaryField()  # The position and the undo stack; see snapshot.py.

    # Each entry followed by a space. This long column is the last, because SQLite reads a row from
    # its start, and most queries do not need the log.
    log = models.TextField(default="")

    class Meta:
        constraints = [models.UniqueConstraint(fields=["player", "uuid"], name="game_id")]
        indexes = [
            models.Index(fields=["player", "played_at", "uuid"], name="game_history"),
            # Finds the other branches of a game.
            models.Index(fields=["player", "deal", "started_at"], name="game_lines"),
            models.Index(
                fields=["player", "started_at", "uuid"],
                condition=~models.Q(status="playing"),
                name="game_ended",
            ),
            models.Index(
                fields=["date", "variant"],
                condition=models.Q(date__isnull=False),
                name="game_daily",
            ),
        ]

    def __str__(self) -> str:
        return f"{self.variant} {self.deal} ({self.uuid})"

    @property
    def entries(self) -> list[str]:
        return self.log.split()

    @property
    def ended_at(self) -> datetime | None:
        return None if self.status == "playing" else self.played_at

    @property
    def fingerprint(self) -> int:
        return fingerprint(self.uuid, self.digest)

    @property
    def state(self) -> engine.GameState:
        position, undo_records = snapshot.unpack(
            engine.VARIANTS[self.variant], bytes(self.snapshot)
        )
        resigned = self.status == "resigned"
        return engine.GameState(
            position, undo_records, self.revision, resigned, self.undos, self.hints, self.peeks
        )

    @state.setter
    def state(self, state: engine.GameState) -> None:
        self.snapshot = snapshot.pack(state.position, state.undo_records)
        self.revision = state.revision
        self.status = state.status
        self.played = state.played
        self.moves = state.moves
        self.score = state.position.score
        self.undos = state.undos
        self.hints = state.hints
        self.peeks = state.peeks

    def set_log(self, entries: list[str]) -> None:
        """Replace the log, and derive the other columns afresh by replaying it."""
        self.state = engine.replay(engine.VARIANTS[self.variant], self.deal, entries)
        self.digest = engine.digest(entries)
        self.log = log_text(entries)


def fingerprint(game_id: UUID, digest: str) -> int:
    """A game's contribution to its player's checksum, which is the sum over all their games."""
    return zlib.crc32(f"{game_id}:{digest}".encode())


def log_text(entries: Iterable[str]) -> str:
    return "".join(f"{entry} " for entry in entries)
