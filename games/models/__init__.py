"""Players, their browsers' sessions, their games as logs, and aggregate statistics."""

from games.models.game import MAX_LOG, Game, Kind
from games.models.player import SESSION_LIFETIME, Ending, Player, Session
from games.models.stats import Reset, Statistics

__all__ = [
    "MAX_LOG",
    "SESSION_LIFETIME",
    "Ending",
    "Game",
    "Kind",
    "Player",
    "Reset",
    "Session",
    "Statistics",
]
