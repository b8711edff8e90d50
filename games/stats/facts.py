"""Extracts from a game the facts that the statistics depend on."""

import datetime as dt
from dataclasses import dataclass
from functools import cache
from typing import Literal, NamedTuple, Protocol, TypeAlias
from uuid import UUID

ALL = "all"
DEALS = ("random", "winnable", "daily", "numbered")

# The clock is the device's, so a time counts only if a person could have played it.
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
    """The games that one tally covers: a variant or `ALL`, and one of `DEALS` or `ALL`."""

    variant: str
    deals: str


@cache
def scopes_of(variant: str, kind: str) -> tuple[TallyScope, ...]:
    deals = "daily" if kind == "archive" else kind
    return (
        TallyScope(variant, deals),
        TallyScope(variant, ALL),
        TallyScope(ALL, deals),
        TallyScope(ALL, ALL),
    )


@dataclass(frozen=True, slots=True)
class Win:
    """A win's candidates for the records. A field is None if the win cannot set that record."""

    clean: bool = False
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
    """It decides between the lines of one game."""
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
    if game.peeks:
        return Win()
    shortest = max(SHORTEST_WIN_MS, SHORTEST_MOVE_MS * game.moves)
    is_plausible_time = shortest <= game.elapsed_ms <= LONGEST_WIN_MS
    return Win(
        # A game that continues a full log had its undos in that log.
        clean=not (game.undos or game.hints or game.continues),
        score=game.score,
        moves=game.moves,
        time_ms=game.elapsed_ms if is_plausible_time else None,
    )
