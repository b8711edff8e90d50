"""How much one player, and one network address, may ask of the server."""

from games.limits.allowances import admit_player, admit_search, admit_storage

__all__ = ["admit_player", "admit_search", "admit_storage"]
