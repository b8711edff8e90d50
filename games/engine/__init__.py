"""The rules of the Yukon family, in plain Python.

Saved games are replayed through these rules, so their behaviour never changes.
"""

from games.engine.cards import Card, format_card, parse_card
from games.engine.deals import MAX_DEAL, can_turn_a_card, deal_position, is_blocked
from games.engine.errors import BlockedDeal, GameOver, IllegalMove, MalformedNotation, RuleError
from games.engine.log import GameState, Status, digest, new_game, replay
from games.engine.moves import (
    FromFoundation,
    Move,
    Shift,
    ToFoundation,
    has_move,
    legal_moves,
    play,
)
from games.engine.notation import Entry, format_entry, parse_entry, parse_move
from games.engine.position import Column, Position
from games.engine.variants import DAILY_VARIANTS, VARIANTS, Variant

__all__ = [
    "DAILY_VARIANTS",
    "MAX_DEAL",
    "VARIANTS",
    "BlockedDeal",
    "Card",
    "Column",
    "Entry",
    "FromFoundation",
    "GameOver",
    "GameState",
    "IllegalMove",
    "MalformedNotation",
    "Move",
    "Position",
    "RuleError",
    "Shift",
    "Status",
    "ToFoundation",
    "Variant",
    "can_turn_a_card",
    "deal_position",
    "digest",
    "format_card",
    "format_entry",
    "has_move",
    "is_blocked",
    "legal_moves",
    "new_game",
    "parse_card",
    "parse_entry",
    "parse_move",
    "play",
    "replay",
]
