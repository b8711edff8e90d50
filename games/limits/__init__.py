"""How much one player, and one network address, may ask of the server."""

from games.limits.allowances import charge_new_player, charge_search, charge_storage

__all__ = ["charge_new_player", "charge_search", "charge_storage"]
