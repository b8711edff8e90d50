"""How much one player, and one network address, may ask of the server."""

from games.limits.allowances import charge_new_player, charge_search, charge_storage
from games.limits.malformed import charge_malformed, refuse_large_body_if_blocked

__all__ = [
    "charge_malformed",
    "charge_new_player",
    "charge_search",
    "charge_storage",
    "refuse_large_body_if_blocked",
]
