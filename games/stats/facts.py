"""Extracts from a game the facts that the statistics depend on.

docs/statistics.md says what each figure counts.
"""

import datetime as dt
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, Protocol, TypeAlias
from uuid import UUID

ALL = "all"
DEAL_KINDS = ("random", "winnable", "daily", "numbered")
"""The kinds of deal that have figures of their own. A game of kind "archive" counts as "daily"."""

# The device reports the playing time, so a time counts only if a person could have achieved it.
SHORTEST_WIN_MS = 10_000
SHORTEST_MOVE_MS = 100
LONGEST_WIN_MS = 24 * 60 * 60 * 1000

GameOutcome: TypeAlias = Literal["open", "won", "lost"]
_OUTCOMES: dict[str, GameOutcome] = {
    "playing": "open",
    "won": "won",
    "lost": "lost",
    "resigned": "lost",
}


class TallyScope(NamedTuple):
    """The games that one tally covers: a variant or `ALL`, and one of `DEAL_KINDS` or `ALL`."""

    variant: str
    deal_kind: str


@cache
def scopes_of(variant: str, kind: str) -> tuple[TallyScope, ...]:
    """The four tallies in which a game of this variant and kind of deal is counted."""
    deal_kind = "daily" if kind == "archive" else kind
    return (
        TallyScope(variant, deal_kind),
        TallyScope(variant, ALL),
        TallyScope(ALL, deal_kind),
        TallyScope(ALL, ALL),
    )


@dataclass(frozen=True, slots=True)
class Win:
    """A win's candidates for the records. A field is None if the win cannot set that record."""

    clean: bool = False
    """Whether the game was won with no undo, hint or peek."""
    score: int | None = None
    moves: int | None = None
    time_ms: int | None = None


@dataclass(frozen=True, slots=True)
class GameFacts:
    """If these are equal before and after a change to a game, the statistics need no update."""

    started_at: dt.datetime
    uuid: UUID
    scopes: tuple[TallyScope, ...]
    outcome: GameOutcome
    ended_at: dt.datetime | None
    """Only compared, never read: a change to it may change which branch of the game counts."""
    win: Win | None
    streak_day: dt.date | None
    """The date that this game adds to the daily streak."""


class CountableGame(Protocol):
    """The columns of a game that counting reads."""

    uuid: UUID
    variant: str
    deal: int
    kind: str
    date: dt.date | None
    continues: UUID | None
    started_at: dt.datetime
    played_at: dt.datetime
    elapsed_ms: int
    status: str
    played: bool
    moves: int
    score: int
    undos: int
    hints: int
    peeks: int


def facts_of(game: CountableGame) -> GameFacts | None:
    """None until the first move, which is when a game starts to count."""
    if not game.played:
        return None
    won = game.status == "won"
    return GameFacts(
        started_at=game.started_at,
        uuid=game.uuid,
        scopes=scopes_of(game.variant, game.kind),
        outcome=_OUTCOMES[game.status],
        ended_at=None if game.status == "playing" else game.played_at,
        win=_win_of(game) if won else None,
        streak_day=game.date if won and game.kind == "daily" else None,
    )


def _win_of(game: CountableGame) -> Win:
    if game.peeks:  # A win with help from face-down cards counts as won, but sets no record.
        return Win()
    shortest = max(SHORTEST_WIN_MS, SHORTEST_MOVE_MS * game.moves)
    is_plausible_time = shortest <= game.elapsed_ms <= LONGEST_WIN_MS
    return Win(
        # When a log is nearly full, its line is carried over to a new game, which `continues` the
        # old one. Any undos stay behind in the old log, so such a win is never clean.
        clean=not (game.undos or game.hints or game.continues),
        score=game.score,
        moves=game.moves,
        time_ms=game.elapsed_ms if is_plausible_time else None,
    )
