"""Players, their browsers' sessions, their games as logs, and aggregate statistics."""

from games.models.game import MAX_LOG, DealKind, Game
from games.models.player import SESSION_LIFETIME, Player, Session, SessionEndReason
from games.models.stats import Reset, Statistics

__all__ = [
    "MAX_LOG",
    "SESSION_LIFETIME",
    "DealKind",
    "Game",
    "Player",
    "Reset",
    "Session",
    "SessionEndReason",
    "Statistics",
]
