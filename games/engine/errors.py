"""The errors that the rules raise. Every message is a sentence fit to show a player."""


class RuleError(ValueError):
    """Base of the engine's refusals. `index` is the entry at fault, when a list was given."""

    index: int | None = None


class MalformedNotation(RuleError):
    """The text is not a card or an entry at all."""


class IllegalMove(RuleError):
    """The entry is well written, but the rules forbid it here."""


class GameOver(RuleError):
    """Nothing follows the winning move."""


class BlockedDeal(RuleError):
    """The deal has no first move."""
